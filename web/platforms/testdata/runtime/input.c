// Actions. The wearer holds Touch controllers, and the other profiles are only checked.
#include "runtime.h"

enum { MOST = 256 };

typedef struct { XrActionType type; } Action;
typedef struct { XrVector2f value; bool tap; } Input;

int pulses[2], blows;
XrPosef aims[2];
static char *paths[MOST];
static Input inputs[MOST], synced[MOST]; // by path
static Action actions[MOST];
static XrActionSuggestedBinding bindings[MOST];
static int path_count = 1, action_count, binding_count;
static bool attached;

// What the specification gives each profile, less poses, touches and the system's buttons.
static const char *const profiles[][2] = {
  {"oculus/touch_controller", " left/input/x/click left/input/y/click left/input/menu/click right/input/a/click right/input/b/click"
                              " squeeze/value trigger/value thumbstick thumbstick/click "},
  {"valve/index_controller", " a/click b/click squeeze/value squeeze/force trigger/click trigger/value thumbstick thumbstick/click trackpad trackpad/force "},
  {"htc/vive_controller", " squeeze/click menu/click trigger/click trigger/value trackpad trackpad/click "},
  {"microsoft/motion_controller", " menu/click squeeze/click trigger/value thumbstick thumbstick/click trackpad trackpad/click "},
  {"khr/simple_controller", " select/click menu/click "},
  {"ext/hand_interaction_ext", " pinch_ext/value aim_activate_ext/value grasp_ext/value "},
};

static bool has_word(const char *words, const char *word) {
  char spaced[MOST];
  snprintf(spaced, sizeof spaced, " %s ", word);
  return strstr(words, spaced);
}

static bool suits(const char *offered, const char *path, XrActionType type) {
  const char *side = path + strlen("/user/hand/"), *part = strchr(side, '/');
  if (type == XR_ACTION_TYPE_VIBRATION_OUTPUT) return !strcmp(part, "/output/haptic") && !strstr(offered, "pinch");
  if (type == XR_ACTION_TYPE_POSE_INPUT) return !strcmp(part, "/input/aim/pose");
  const char *input = part + strlen("/input/");
  return (has_word(offered, side) || has_word(offered, input)) && (type == XR_ACTION_TYPE_VECTOR2F_INPUT) == !strchr(input, '/');
}

XrResult xrStringToPath(XrInstance instance, const char *name, XrPath *path) {
  NEED(name[0] == '/' && strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789_-./") == strlen(name), XR_ERROR_PATH_FORMAT_INVALID);
  for (*path = 1; *path < path_count && strcmp(paths[*path], name);) ++*path;
  if (*path == path_count) paths[path_count++] = strdup(name);
  return XR_SUCCESS;
}

XrResult xrCreateActionSet(XrInstance instance, const XrActionSetCreateInfo *info, XrActionSet *set) {
  VALID(info->actionSetName[0] && info->localizedActionSetName[0]);
  *set = (XrActionSet)&attached;
  return XR_SUCCESS;
}

XrResult xrCreateAction(XrActionSet set, const XrActionCreateInfo *info, XrAction *action) {
  NEED(!attached, XR_ERROR_ACTIONSETS_ALREADY_ATTACHED);
  NEED(strspn(info->actionName, "abcdefghijklmnopqrstuvwxyz0123456789_-.") == strlen(info->actionName), XR_ERROR_PATH_FORMAT_INVALID);
  VALID(info->actionName[0] && info->localizedActionName[0] && info->countSubactionPaths == 2);
  actions[action_count].type = info->actionType;
  *action = (XrAction)&actions[action_count++];
  return XR_SUCCESS;
}

XrResult xrSuggestInteractionProfileBindings(XrInstance instance, const XrInteractionProfileSuggestedBinding *info) {
  NEED(!attached, XR_ERROR_ACTIONSETS_ALREADY_ATTACHED);
  int profile = sizeof profiles / sizeof *profiles - 1;
  while (profile >= 0 && strcmp(paths[info->interactionProfile] + strlen("/interaction_profiles/"), profiles[profile][0])) profile--;
  NEED(profile >= 0, XR_ERROR_PATH_UNSUPPORTED);
  for (uint32_t i = 0; i < info->countSuggestedBindings; i++) {
    XrActionSuggestedBinding b = info->suggestedBindings[i];
    NEED(suits(profiles[profile][1], paths[b.binding], ((Action *)b.action)->type), XR_ERROR_PATH_UNSUPPORTED);
    if (profile == 0) bindings[binding_count++] = b;
  }
  return XR_SUCCESS;
}

XrResult xrCreateActionSpace(XrSession session, const XrActionSpaceCreateInfo *info, XrSpace *space) {
  NEED(((Action *)info->action)->type == XR_ACTION_TYPE_POSE_INPUT, XR_ERROR_ACTION_TYPE_MISMATCH);
  NEED(is_unit(info->poseInActionSpace.orientation), XR_ERROR_POSE_INVALID);
  *space = (XrSpace)&aims[!strcmp(paths[info->subactionPath], "/user/hand/right")];
  return XR_SUCCESS;
}

XrResult xrAttachSessionActionSets(XrSession session, const XrSessionActionSetsAttachInfo *info) {
  NEED(!attached, XR_ERROR_ACTIONSETS_ALREADY_ATTACHED);
  attached = true;
  return XR_SUCCESS;
}

// set_input holds an input at a value, or with tap for one sync only.
bool set_input(const char *name, float x, float y, bool tap) {
  for (int path = 1; path < path_count; path++) {
    if (!strcmp(paths[path], name)) return inputs[path] = (Input){{x, y}, tap}, true;
  }
  return false;
}

XrResult xrSyncActions(XrSession session, const XrActionsSyncInfo *info) {
  NEED(attached && info->countActiveActionSets == 1, XR_ERROR_ACTIONSET_NOT_ATTACHED);
  for (int path = 0; path < path_count; path++) {
    bool tapped = synced[path].tap;
    synced[path] = state == XR_SESSION_STATE_FOCUSED && !tapped ? inputs[path] : (Input){0};
    if (synced[path].tap) inputs[path] = (Input){0};
  }
  return state == XR_SESSION_STATE_FOCUSED ? XR_SUCCESS : XR_SESSION_NOT_FOCUSED;
}

// bound returns the path that an action has on a hand, or the null path, which is always at rest.
static XrPath bound(XrAction action, XrPath hand) {
  for (int i = 0; i < binding_count; i++) {
    if (bindings[i].action == action && !strncmp(paths[bindings[i].binding], paths[hand], strlen(paths[hand]))) return bindings[i].binding;
  }
  return XR_NULL_PATH;
}

XrResult xrGetActionStateBoolean(XrSession session, const XrActionStateGetInfo *info, XrActionStateBoolean *got) {
  NEED(((Action *)info->action)->type == XR_ACTION_TYPE_BOOLEAN_INPUT, XR_ERROR_ACTION_TYPE_MISMATCH);
  XrPath path = bound(info->action, info->subactionPath);
  got->isActive = path != XR_NULL_PATH;
  got->currentState = synced[path].value.x > 0.5;
  return XR_SUCCESS;
}

XrResult xrGetActionStateVector2f(XrSession session, const XrActionStateGetInfo *info, XrActionStateVector2f *got) {
  NEED(((Action *)info->action)->type == XR_ACTION_TYPE_VECTOR2F_INPUT, XR_ERROR_ACTION_TYPE_MISMATCH);
  XrPath path = bound(info->action, info->subactionPath);
  got->isActive = path != XR_NULL_PATH;
  got->currentState = synced[path].value;
  return XR_SUCCESS;
}

XrResult xrApplyHapticFeedback(XrSession session, const XrHapticActionInfo *info, const XrHapticBaseHeader *feedback) {
  NEED(((Action *)info->action)->type == XR_ACTION_TYPE_VIBRATION_OUTPUT, XR_ERROR_ACTION_TYPE_MISMATCH);
  const XrHapticVibration *pulse = (const XrHapticVibration *)feedback;
  VALID(bound(info->action, info->subactionPath) && pulse->type == XR_TYPE_HAPTIC_VIBRATION);
  VALID(pulse->amplitude > 0 && pulse->amplitude <= 1 && pulse->duration >= 1e7 && pulse->duration <= 5e8);
  pulses[!strcmp(paths[info->subactionPath], "/user/hand/right")]++;
  blows += pulse->duration > 2e7 && pulse->duration < 1e8; // A click is shorter, and a wound longer.
  return XR_SUCCESS;
}
