// The instance, the session and its spaces.
#include "runtime.h"
#include <dlfcn.h>

XrSessionState state; // as the game has last been told
bool running, lost;
XrGraphicsBindingOpenGLXlibKHR graphics;
XrPosef head = {.orientation.w = 1};
XrTime now = 1;

enum { SYSTEM = 77, QUEUE = 32 };
static XrEventDataBuffer events[QUEUE];
static unsigned queued, polled;
static bool asked_requirements, exit_requested;
static char spaces[XR_REFERENCE_SPACE_TYPE_STAGE + 1], the_instance, the_session;
static XrSession session;

void become(XrSessionState next) {
  XrEventDataSessionStateChanged event = {XR_TYPE_EVENT_DATA_SESSION_STATE_CHANGED, NULL, session, next, now};
  memcpy(&events[queued++ % QUEUE], &event, sizeof event);
}

void recentre(void) {
  XrEventDataReferenceSpaceChangePending event = {XR_TYPE_EVENT_DATA_REFERENCE_SPACE_CHANGE_PENDING, NULL, session, XR_REFERENCE_SPACE_TYPE_LOCAL, now};
  memcpy(&events[queued++ % QUEUE], &event, sizeof event);
}

bool is_local(XrSpace space) { return space == (XrSpace)&spaces[XR_REFERENCE_SPACE_TYPE_LOCAL]; }

bool is_unit(XrQuaternionf q) { return fabsf(q.x * q.x + q.y * q.y + q.z * q.z + q.w * q.w - 1) < 1e-4; }

// is_set reports whether a test has asked for a circumstance.
bool is_set(const char *circumstance) { return getenv("RUNTIME_HAS") && !strcmp(getenv("RUNTIME_HAS"), circumstance); }

// The validation layer is older than bare hands, so they are offered only without it.
static const char *const extensions[] = {XR_KHR_OPENGL_ENABLE_EXTENSION_NAME, "XR_EXT_hand_interaction"};

static uint32_t offered(void) { return is_set("no OpenGL") ? 0 : is_set("no loader") ? 2 : 1; }

XrResult xrEnumerateInstanceExtensionProperties(const char *layer, uint32_t capacity, uint32_t *count, XrExtensionProperties *items) {
  *count = offered();
  for (uint32_t i = 0; i < capacity && i < *count; i++) strcpy(items[i].extensionName, extensions[i]), items[i].extensionVersion = 1;
  return XR_SUCCESS;
}

XrResult xrCreateInstance(const XrInstanceCreateInfo *info, XrInstance *instance) {
  VALID(!dlopen("libXrApiLayer_core_validation.so", RTLD_LAZY | RTLD_NOLOAD) == is_set("no loader"));
  VALID(info->applicationInfo.apiVersion >> 32 == XR_MAKE_VERSION(1, 0, 0) >> 32);
  if (info->enabledExtensionCount > offered()) return XR_ERROR_EXTENSION_NOT_PRESENT;
  for (uint32_t i = 0; i < offered(); i++) VALID(i < info->enabledExtensionCount && !strcmp(info->enabledExtensionNames[i], extensions[i]));
  *instance = (XrInstance)&the_instance;
  return XR_SUCCESS;
}

XrResult xrDestroyInstance(XrInstance instance) {
  IN_ORDER(!session);
  dprintf(STDOUT_FILENO, "destroyed\n");
  return XR_SUCCESS;
}

XrResult xrGetSystem(XrInstance instance, const XrSystemGetInfo *info, XrSystemId *system) {
  VALID(info->formFactor == XR_FORM_FACTOR_HEAD_MOUNTED_DISPLAY);
  *system = SYSTEM;
  return is_set("no headset") ? XR_ERROR_FORM_FACTOR_UNAVAILABLE : XR_SUCCESS;
}

XrResult xrEnumerateEnvironmentBlendModes(XrInstance instance, XrSystemId system, XrViewConfigurationType views, uint32_t capacity, uint32_t *count, XrEnvironmentBlendMode *items) {
  VALID(system == SYSTEM && views == XR_VIEW_CONFIGURATION_TYPE_PRIMARY_STEREO);
  return LIST(capacity, count, items, XR_ENVIRONMENT_BLEND_MODE_OPAQUE);
}

XrResult xrGetOpenGLGraphicsRequirementsKHR(XrInstance instance, XrSystemId system, XrGraphicsRequirementsOpenGLKHR *needs) {
  VALID(system == SYSTEM);
  asked_requirements = true;
  needs->minApiVersionSupported = XR_MAKE_VERSION(3, 0, 0);
  needs->maxApiVersionSupported = XR_MAKE_VERSION(4, 6, 0);
  return XR_SUCCESS;
}

XrResult xrCreateSession(XrInstance instance, const XrSessionCreateInfo *info, XrSession *made) {
  NEED(asked_requirements, XR_ERROR_GRAPHICS_REQUIREMENTS_CALL_MISSING);
  VALID(info->systemId == SYSTEM && info->next);
  if (is_set("another GPU")) return XR_ERROR_GRAPHICS_DEVICE_INVALID;
  graphics = *(const XrGraphicsBindingOpenGLXlibKHR *)info->next;
  VALID(graphics.type == XR_TYPE_GRAPHICS_BINDING_OPENGL_XLIB_KHR && graphics.visualid && graphics.glxFBConfig);
  VALID(graphics.glxContext && graphics.glxContext == glXGetCurrentContext());
  VALID(graphics.xDisplay == glXGetCurrentDisplay() && graphics.glxDrawable == glXGetCurrentDrawable());
  *made = session = (XrSession)&the_session;
  become(XR_SESSION_STATE_IDLE);
  return XR_SUCCESS;
}

XrResult xrDestroySession(XrSession ended) {
  VALID(glXGetCurrentContext() == graphics.glxContext);
  session = XR_NULL_HANDLE;
  return XR_SUCCESS;
}

XrResult xrPollEvent(XrInstance instance, XrEventDataBuffer *event) {
  IN_ORDER(state != XR_SESSION_STATE_LOSS_PENDING && state != XR_SESSION_STATE_EXITING);
  IN_ORDER(running ? state != XR_SESSION_STATE_STOPPING : state != XR_SESSION_STATE_READY);
  if (polled == queued && !running) follow_script();
  if (polled == queued) return XR_EVENT_UNAVAILABLE;
  *event = events[polled++ % QUEUE];
  if (event->type == XR_TYPE_EVENT_DATA_SESSION_STATE_CHANGED) state = ((XrEventDataSessionStateChanged *)event)->state;
  return XR_SUCCESS;
}

XrResult xrBeginSession(XrSession begun, const XrSessionBeginInfo *info) {
  NEED(state == XR_SESSION_STATE_READY && !running, XR_ERROR_SESSION_NOT_READY);
  VALID(info->primaryViewConfigurationType == XR_VIEW_CONFIGURATION_TYPE_PRIMARY_STEREO);
  running = true;
  become(XR_SESSION_STATE_SYNCHRONIZED);
  return XR_SUCCESS;
}

XrResult xrRequestExitSession(XrSession asked) {
  NEED(running, XR_ERROR_SESSION_NOT_RUNNING);
  exit_requested = true;
  for (XrSessionState next = state - 1; next >= XR_SESSION_STATE_SYNCHRONIZED; next--) become(next);
  become(XR_SESSION_STATE_STOPPING);
  return XR_SUCCESS;
}

XrResult xrEndSession(XrSession ended) {
  NEED(state == XR_SESSION_STATE_STOPPING && running, XR_ERROR_SESSION_NOT_STOPPING);
  running = false;
  become(XR_SESSION_STATE_IDLE);
  if (exit_requested) become(XR_SESSION_STATE_EXITING);
  return XR_SUCCESS;
}

XrResult xrCreateReferenceSpace(XrSession owner, const XrReferenceSpaceCreateInfo *info, XrSpace *space) {
  NEED(is_unit(info->poseInReferenceSpace.orientation), XR_ERROR_POSE_INVALID);
  NEED(info->referenceSpaceType < XR_REFERENCE_SPACE_TYPE_STAGE, XR_ERROR_REFERENCE_SPACE_UNSUPPORTED);
  *space = (XrSpace)&spaces[info->referenceSpaceType];
  return XR_SUCCESS;
}

XrResult xrLocateSpace(XrSpace space, XrSpace base, XrTime time, XrSpaceLocation *location) {
  NEED(time == now, XR_ERROR_TIME_INVALID);
  const XrPosef *pose = space == (XrSpace)&spaces[XR_REFERENCE_SPACE_TYPE_VIEW] ? &head : (XrPosef *)space;
  VALID((pose == &head || pose == &aims[0] || pose == &aims[1]) && is_local(base));
  location->locationFlags = is_unit(pose->orientation) ? XR_SPACE_LOCATION_ORIENTATION_VALID_BIT | XR_SPACE_LOCATION_POSITION_VALID_BIT : 0;
  location->pose = *pose;
  return XR_SUCCESS;
}

// The library is linked with -Bsymbolic, and has the functions that it defines and no others.
static XrResult find(XrInstance instance, const char *name, PFN_xrVoidFunction *function) {
  void *self = dlopen("libstrict.so", RTLD_LAZY | RTLD_NOLOAD);
  *function = strcmp(name, "xrGetInstanceProcAddr") ? (PFN_xrVoidFunction)dlsym(self, name) : (PFN_xrVoidFunction)find;
  return *function ? XR_SUCCESS : XR_ERROR_FUNCTION_UNSUPPORTED;
}

// The loader's XrNegotiateRuntimeRequest, which Debian's headers leave out.
struct request {
  uint32_t type, version;
  size_t size;
  uint32_t interface;
  XrVersion api;
  PFN_xrGetInstanceProcAddr find;
};

XrResult xrNegotiateLoaderRuntimeInterface(const void *loader, struct request *request) {
  request->interface = 1;
  request->api = XR_CURRENT_API_VERSION;
  request->find = find;
  return XR_SUCCESS;
}
