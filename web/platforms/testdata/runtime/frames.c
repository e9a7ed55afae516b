// Swapchains and frames, and what the wearer would see.
#include "runtime.h"

enum { PERIOD = 11111111 }; // nanoseconds
enum { WIDTH = 640, HEIGHT = 600 };
static const float SPACING = 0.064; // metres

typedef struct {
  GLuint images[IMAGES];
  int released;
  enum { FREE, ACQUIRED, WAITED } step;
} Chain;

char look_path[256];
static Chain chains[EYES];
static int chain_count;
static XrView located[EYES];
static enum { ENDED, AWAITED, BEGUN } frame;
static bool should_render;

XrResult xrEnumerateSwapchainFormats(XrSession session, uint32_t capacity, uint32_t *count, int64_t *items) {
  *count = 2;
  if (capacity) items[0] = GL_RGBA8, items[1] = GL_SRGB8_ALPHA8; // The first would look pale.
  return XR_SUCCESS;
}

XrResult xrCreateSwapchain(XrSession session, const XrSwapchainCreateInfo *info, XrSwapchain *swapchain) {
  VALID(chain_count < EYES && info->width == WIDTH && info->height == HEIGHT && info->format == GL_SRGB8_ALPHA8 && info->usageFlags & XR_SWAPCHAIN_USAGE_TRANSFER_DST_BIT);
  VALID(info->sampleCount == 1 && info->faceCount == 1 && info->arraySize == 1 && info->mipCount == 1);
  VALID(glXGetCurrentContext() == graphics.glxContext);
  Chain *chain = &chains[chain_count++];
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
  // Only the frames that are looked at are drawn, which spares a machine with no GPU.
  next->shouldRender = should_render = look_path[0] && (state == XR_SESSION_STATE_VISIBLE || state == XR_SESSION_STATE_FOCUSED);
  return XR_SUCCESS;
}

XrResult xrBeginFrame(XrSession session, const XrFrameBeginInfo *info) {
  IN_ORDER(frame == AWAITED);
  frame = BEGUN;
  return XR_SUCCESS;
}

XrResult xrEnumerateViewConfigurationViews(XrInstance instance, XrSystemId system, XrViewConfigurationType type, uint32_t capacity, uint32_t *count, XrViewConfigurationView *items) {
  *count = EYES;
  for (uint32_t i = 0; i < capacity; i++) {
    VALID(items[i].type == XR_TYPE_VIEW_CONFIGURATION_VIEW);
    items[i] = (XrViewConfigurationView){items[i].type, NULL, WIDTH, 2 * WIDTH, HEIGHT, 2 * HEIGHT, 1, 1};
  }
  return XR_SUCCESS;
}

// As in real headsets, each eye sees further outwards than inwards, and further down than up.
XrResult xrLocateViews(XrSession session, const XrViewLocateInfo *info, XrViewState *tracked, uint32_t capacity, uint32_t *count, XrView *items) {
  NEED(info->displayTime == now, XR_ERROR_TIME_INVALID);
  VALID(is_local(info->space) && capacity == EYES);
  tracked->viewStateFlags = XR_VIEW_STATE_ORIENTATION_VALID_BIT | XR_VIEW_STATE_POSITION_VALID_BIT;
  const XrQuaternionf q = head.orientation;
  const XrVector3f at = head.position, right = {1 - 2 * (q.y * q.y + q.z * q.z), 2 * (q.x * q.y + q.w * q.z), 2 * (q.x * q.z - q.w * q.y)};
  for (*count = 0; *count < EYES; ++*count) {
    const float side = *count ? 1 : -1, out = side * SPACING / 2;
    VALID(items[*count].type == XR_TYPE_VIEW);
    items[*count].pose = (XrPosef){q, {at.x + out * right.x, at.y + out * right.y, at.z + out * right.z}};
    items[*count].fov = (XrFovf){-0.8 + 0.1 * side, 0.8 + 0.1 * side, 0.7, -0.8};
    located[*count] = items[*count];
  }
  return XR_SUCCESS;
}

static XrResult check_layer(const XrCompositionLayerProjection *layer) {
  VALID(layer->type == XR_TYPE_COMPOSITION_LAYER_PROJECTION && layer->viewCount == EYES && is_local(layer->space));
  for (int eye = 0; eye < EYES; eye++) {
    const XrCompositionLayerProjectionView *view = &layer->views[eye];
    NEED(is_unit(view->pose.orientation) && !memcmp(&view->pose, &located[eye].pose, sizeof view->pose), XR_ERROR_POSE_INVALID);
    VALID(!memcmp(&view->fov, &located[eye].fov, sizeof view->fov));
    const Chain *chain = (Chain *)view->subImage.swapchain;
    NEED(chain->released && chain->step == FREE, XR_ERROR_LAYER_INVALID);
    XrRect2Di whole = {{0, 0}, {WIDTH, HEIGHT}};
    NEED(!memcmp(&view->subImage.imageRect, &whole, sizeof whole), XR_ERROR_SWAPCHAIN_RECT_INVALID);
  }
  return XR_SUCCESS;
}

// save_eyes writes each eye's pixels, from the bottom row, and answers with its place and the tangents of its sides.
static void save_eyes(const XrCompositionLayerProjection *layer) {
  static uint8_t pixels[4 * WIDTH * HEIGHT];
  FILE *file = fopen(look_path, "wb");
  dprintf(STDOUT_FILENO, "%d %d", WIDTH, HEIGHT);
  for (int eye = 0; eye < EYES; eye++) {
    const XrCompositionLayerProjectionView *view = &layer->views[eye];
    const Chain *chain = (Chain *)view->subImage.swapchain;
    glBindTexture(GL_TEXTURE_2D, chain->images[(chain->released - 1) % IMAGES]);
    glGetTexImage(GL_TEXTURE_2D, 0, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    fwrite(pixels, sizeof pixels, 1, file);
    dprintf(STDOUT_FILENO, " %f %f %f %f %f %f %f", view->pose.position.x, view->pose.position.y, view->pose.position.z,
            tan(view->fov.angleLeft), tan(view->fov.angleRight), tan(view->fov.angleDown), tan(view->fov.angleUp));
  }
  fclose(file);
}

XrResult xrEndFrame(XrSession session, const XrFrameEndInfo *info) {
  IN_ORDER(frame == BEGUN);
  frame = ENDED;
  NEED(info->displayTime == now, XR_ERROR_TIME_INVALID);
  VALID(info->environmentBlendMode == XR_ENVIRONMENT_BLEND_MODE_OPAQUE && info->layerCount <= should_render);
  if (info->layerCount) {
    const XrCompositionLayerProjection *layer = (const XrCompositionLayerProjection *)info->layers[0];
    XrResult result = check_layer(layer);
    if (result != XR_SUCCESS) return result;
    save_eyes(layer);
  }
  if (look_path[0]) dprintf(STDOUT_FILENO, "\n");
  look_path[0] = 0;
  follow_script();
  return XR_SUCCESS;
}
