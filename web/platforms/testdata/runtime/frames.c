// Swapchains and frames, and what the wearer would see.
#include "runtime.h"
#include <X11/Xutil.h>

enum { PERIOD = 11111111 }; // nanoseconds

typedef struct {
  GLuint images[IMAGES];
  int width, height, released;
  enum { FREE, ACQUIRED, WAITED } step;
} Chain;

static Chain chains[LAYERS];
static int chain_count, layer_count;
static XrCompositionLayerQuad shown[LAYERS];
static enum { ENDED, AWAITED, BEGUN } frame;
static bool should_render;

XrResult xrEnumerateSwapchainFormats(XrSession session, uint32_t capacity, uint32_t *count, int64_t *items) {
  *count = 2;
  if (capacity) items[0] = GL_RGBA8, items[1] = GL_SRGB8_ALPHA8; // The first would look pale.
  return XR_SUCCESS;
}

XrResult xrCreateSwapchain(XrSession session, const XrSwapchainCreateInfo *info, XrSwapchain *swapchain) {
  VALID(chain_count < LAYERS && info->format == GL_SRGB8_ALPHA8 && info->usageFlags & XR_SWAPCHAIN_USAGE_TRANSFER_DST_BIT);
  VALID(info->sampleCount == 1 && info->faceCount == 1 && info->arraySize == 1 && info->mipCount == 1);
  VALID(glXGetCurrentContext() == graphics.glxContext);
  Chain *chain = &chains[chain_count++];
  *chain = (Chain){.width = info->width, .height = info->height};
  glGenTextures(IMAGES, chain->images);
  for (int i = 0; i < IMAGES; i++) {
    glBindTexture(GL_TEXTURE_2D, chain->images[i]);
    glTexImage2D(GL_TEXTURE_2D, 0, info->format, info->width, info->height, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
  }
  *swapchain = (XrSwapchain)chain;
  return XR_SUCCESS;
}

XrResult xrEnumerateSwapchainImages(XrSwapchain swapchain, uint32_t capacity, uint32_t *count, XrSwapchainImageBaseHeader *items) {
  *count = IMAGES;
  for (uint32_t i = 0; i < capacity; i++) {
    XrSwapchainImageOpenGLKHR *image = (XrSwapchainImageOpenGLKHR *)items + i;
    VALID(image->type == XR_TYPE_SWAPCHAIN_IMAGE_OPENGL_KHR);
    image->image = ((Chain *)swapchain)->images[i];
  }
  return XR_SUCCESS;
}

XrResult xrAcquireSwapchainImage(XrSwapchain swapchain, const XrSwapchainImageAcquireInfo *info, uint32_t *index) {
  Chain *chain = (Chain *)swapchain;
  IN_ORDER(chain->step == FREE && should_render);
  chain->step = ACQUIRED;
  *index = chain->released % IMAGES;
  return XR_SUCCESS;
}

XrResult xrWaitSwapchainImage(XrSwapchain swapchain, const XrSwapchainImageWaitInfo *info) {
  static int calls;
  Chain *chain = (Chain *)swapchain;
  IN_ORDER(chain->step == ACQUIRED);
  if (++calls % 3 == 0) return XR_TIMEOUT_EXPIRED;
  chain->step = WAITED;
  // As SteamVR is said to, leave an error behind and the context not current.
  glEnable(GL_RGBA);
  glXMakeContextCurrent(graphics.xDisplay, None, None, NULL);
  return XR_SUCCESS;
}

XrResult xrReleaseSwapchainImage(XrSwapchain swapchain, const XrSwapchainImageReleaseInfo *info) {
  Chain *chain = (Chain *)swapchain;
  IN_ORDER(chain->step == WAITED);
  VALID(glXGetCurrentContext() == graphics.glxContext);
  chain->step = FREE;
  chain->released++;
  return XR_SUCCESS;
}

XrResult xrWaitFrame(XrSession session, const XrFrameWaitInfo *info, XrFrameState *next) {
  if (lost) return XR_ERROR_SESSION_LOST;
  NEED(running, XR_ERROR_SESSION_NOT_RUNNING);
  IN_ORDER(frame == ENDED);
  frame = AWAITED;
  usleep(PERIOD / 1000);
  next->predictedDisplayTime = now += PERIOD;
  next->predictedDisplayPeriod = PERIOD;
  next->shouldRender = should_render = state == XR_SESSION_STATE_VISIBLE || state == XR_SESSION_STATE_FOCUSED;
  return XR_SUCCESS;
}

XrResult xrBeginFrame(XrSession session, const XrFrameBeginInfo *info) {
  IN_ORDER(frame == AWAITED);
  frame = BEGUN;
  return XR_SUCCESS;
}

static XrResult check_layer(const XrCompositionLayerQuad *quad) {
  VALID(quad->type == XR_TYPE_COMPOSITION_LAYER_QUAD && quad->eyeVisibility == XR_EYE_VISIBILITY_BOTH && is_local(quad->space));
  NEED(is_unit(quad->pose.orientation), XR_ERROR_POSE_INVALID);
  NEED(quad->pose.orientation.x == 0 && quad->pose.orientation.z == 0, XR_ERROR_POSE_INVALID);
  const Chain *chain = (Chain *)quad->subImage.swapchain;
  NEED(chain->released && chain->step == FREE, XR_ERROR_LAYER_INVALID);
  XrRect2Di whole = {{0, 0}, {chain->width, chain->height}};
  NEED(!memcmp(&quad->subImage.imageRect, &whole, sizeof whole), XR_ERROR_SWAPCHAIN_RECT_INVALID);
  VALID(fabsf(quad->size.width / quad->size.height - (float)chain->width / chain->height) < 1e-3);
  return XR_SUCCESS;
}

XrResult xrEndFrame(XrSession session, const XrFrameEndInfo *info) {
  IN_ORDER(frame == BEGUN);
  frame = ENDED;
  NEED(info->displayTime == now, XR_ERROR_TIME_INVALID);
  VALID(info->environmentBlendMode == XR_ENVIRONMENT_BLEND_MODE_OPAQUE && info->layerCount <= (should_render ? LAYERS : 0));
  for (layer_count = 0; layer_count < info->layerCount; layer_count++) {
    shown[layer_count] = *(const XrCompositionLayerQuad *)info->layers[layer_count];
    XrResult result = check_layer(&shown[layer_count]);
    if (result != XR_SUCCESS) return result;
  }
  follow_script();
  return XR_SUCCESS;
}

// describe_layers gives each layer's position, heading in degrees and width.
void describe_layers(void) {
  for (int i = 0; i < layer_count; i++) {
    XrPosef pose = shown[i].pose;
    dprintf(STDOUT_FILENO, "[%.2f %.2f %.2f %.0f %.2f]", pose.position.x, pose.position.y, pose.position.z,
            atan2(pose.orientation.y, pose.orientation.w) * 360 / M_PI, shown[i].size.width);
  }
}

static uint8_t *read_layer(int layer) {
  const Chain *chain = (Chain *)shown[layer].subImage.swapchain;
  uint8_t *pixels = malloc(4 * chain->width * chain->height);
  glBindTexture(GL_TEXTURE_2D, chain->images[(chain->released - 1) % IMAGES]);
  glGetTexImage(GL_TEXTURE_2D, 0, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
  return pixels;
}

// describe_map says whether the map's picture has changed since it was last asked.
void describe_map(void) {
  static uint8_t *last;
  uint8_t *map = read_layer(0);
  dprintf(STDOUT_FILENO, "%s", last && !memcmp(map, last, 4 * chains[0].width * chains[0].height) ? "old" : "new");
  free(last);
  last = map;
}

// compare_with_mirror blends the layers in linear light, as a compositor does, and says
// whether they look like the X screen. Where the HUD is clear, they must be exact.
void compare_with_mirror(void) {
  enum { BLENDED_SLACK = 24, STRAYS = 2000 }; // levels; channels that may differ, as a running clock's do
  if (layer_count < LAYERS) return;
  const int width = chains[0].width, height = chains[0].height;
  XImage *mirror = XGetImage(graphics.xDisplay, DefaultRootWindow(graphics.xDisplay), 0, 0, width, height, AllPlanes, ZPixmap);
  uint8_t *map = read_layer(0), *hud = read_layer(1);
  bool blends = shown[1].layerFlags == XR_COMPOSITION_LAYER_BLEND_TEXTURE_SOURCE_ALPHA_BIT;
  float linear[256];
  for (int level = 0; level < 256; level++) linear[level] = powf(level / 255.0f, 2.2f);
  int differing = 0, lit = 0, covered = 0, all = width * height;
  for (int i = 0; i < all; i++) {
    unsigned long seen = XGetPixel(mirror, i % width, height - 1 - i / width);
    int alpha = blends ? hud[4 * i + 3] : 255;
    for (int c = 0; c < 3; c++) {
      int far = map[4 * i + c], near = hud[4 * i + c], want = seen >> (16 - 8 * c) & 255;
      if (alpha == 0) {
        differing += far != want;
      } else {
        differing += fabsf(255 * powf(linear[near] + linear[far] * (255 - alpha) / 255, 1 / 2.2f) - want) > BLENDED_SLACK;
      }
    }
    lit += map[4 * i + 1] > 32;
    covered += alpha > 0;
  }
  if (differing < STRAYS && lit > all / 20 && covered > all / 100) {
    dprintf(STDOUT_FILENO, "same");
  } else {
    dprintf(STDOUT_FILENO, "%d channels differ, %d pixels of the map are lit and the HUD covers %d", differing, lit, covered);
  }
  XDestroyImage(mirror);
  free(map);
  free(hud);
}
