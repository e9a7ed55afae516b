// An OpenXR runtime for Wine, whose headset is on another graphics card. It is built with no
// C library, and gives that answer only to a game that has done all that comes before rightly.
#include <stddef.h>
#include <stdint.h>
#define XR_NO_PROTOTYPES
#include <openxr/openxr.h>

static int same(const char *a, const char *b) {
  while (*a && *a == *b) a++, b++;
  return *a == *b;
}

static XrResult no_extensions(const char *layer, uint32_t capacity, uint32_t *count) { return *count = 0; }

static XrResult create_instance(const XrInstanceCreateInfo *info, uint64_t *instance) {
  *instance = 1;
  return info->enabledExtensionCount == 1 && same(info->enabledExtensionNames[0], "XR_KHR_opengl_enable") ? XR_SUCCESS : XR_ERROR_VALIDATION_FAILURE;
}

static XrResult agree(void) { return XR_SUCCESS; }

static XrResult create_session(uint64_t instance, const XrSessionCreateInfo *info) {
  const struct { XrStructureType type; void *next, *device, *context; } *binding = info->next;
  return instance == 1 && binding->type == XR_TYPE_GRAPHICS_BINDING_OPENGL_WIN32_KHR && binding->device && binding->context
             ? XR_ERROR_GRAPHICS_DEVICE_INVALID : XR_ERROR_VALIDATION_FAILURE;
}

static XrResult find(uint64_t instance, const char *name, void **function) {
  *function = same(name, "xrEnumerateInstanceExtensionProperties") ? (void *)no_extensions
              : same(name, "xrCreateInstance")                     ? (void *)create_instance
              : same(name, "xrCreateSession")                      ? (void *)create_session
                                                                   : (void *)agree;
  return XR_SUCCESS;
}

// The two halves of the greeting, as the loader's specification lays them out.
struct offer { uint32_t type, version; size_t size; uint32_t least_interface, most_interface; XrVersion least_api, most_api; };
struct request { uint32_t type, version; size_t size; uint32_t interface; XrVersion api; void *find; };

XrResult xrNegotiateLoaderRuntimeInterface(const struct offer *offer, struct request *request) {
  if (offer->type != 1 || offer->version != 1 || offer->size != sizeof *offer || offer->least_interface > 1 || offer->most_interface < 1 ||
      offer->least_api > XR_CURRENT_API_VERSION || offer->most_api < XR_CURRENT_API_VERSION ||
      request->type != 3 || request->version != 1 || request->size != sizeof *request) {
    return XR_ERROR_INITIALIZATION_FAILED;
  }
  request->interface = 1, request->api = XR_CURRENT_API_VERSION, request->find = find;
  return XR_SUCCESS;
}
