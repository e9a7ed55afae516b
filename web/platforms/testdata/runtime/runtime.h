// A strict OpenXR runtime for the tests. It says on standard error whatever the game
// does against the specification, and takes its script from standard input.
#define XR_USE_PLATFORM_XLIB
#define XR_USE_GRAPHICS_API_OPENGL
#include <GL/glx.h>
#include <openxr/openxr.h>
#include <openxr/openxr_platform.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// NEED refuses the call unless a condition holds.
#define NEED(condition, result)                                               \
  if (!(condition)) {                                                         \
    fprintf(stderr, "runtime: %s needs %s\n", __func__, #condition);          \
    return result;                                                            \
  }
#define IN_ORDER(condition) NEED(condition, XR_ERROR_CALL_ORDER_INVALID)
#define VALID(condition) NEED(condition, XR_ERROR_VALIDATION_FAILURE)

// LIST answers the two-call idiom for a list of one item.
#define LIST(capacity, count, items, item) (*(count) = 1, (capacity) ? ((items)[0] = (item)) : 0, XR_SUCCESS)

enum { EYES = 2, IMAGES = 3 };

// session.c
extern XrSessionState state;
extern bool running, lost;
extern XrGraphicsBindingOpenGLXlibKHR graphics;
extern XrPosef head;
extern XrTime now;
void become(XrSessionState next);
void recentre(void);
bool is_local(XrSpace space);
bool is_unit(XrQuaternionf q);
bool is_set(const char *circumstance);

// frames.c
extern char look_path[256]; // where the next frame's eyes are wanted, if they are

// input.c
extern int pulses[2], blows;
extern XrPosef aims[2]; // of the left hand and the right; zero while one is not tracked
bool set_input(const char *path, float x, float y, bool tap);

// script.c
void follow_script(void);
