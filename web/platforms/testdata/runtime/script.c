// The script: a command a line on standard input, each answered by a line on standard output.
#include "runtime.h"
#include <poll.h>

static void read_line(char *line, size_t size) {
  size_t n = 0;
  while (n < size - 1 && read(STDIN_FILENO, &line[n], 1) == 1 && line[n] != '\n') n++;
  line[n] = 0;
}

// turn_head also tips it, which must not tip the screen.
static void turn_head(float degrees) {
  const float yaw = degrees * M_PI / 360, pitch = 0.15;
  head.orientation = (XrQuaternionf){cosf(yaw) * sinf(pitch), sinf(yaw) * cosf(pitch), -sinf(yaw) * sinf(pitch), cosf(yaw) * cosf(pitch)};
}

// follow_script obeys at most one command, and then none at the next call, so that the
// game sees what each does and a tap is over before the next.
void follow_script(void) {
  static bool resting;
  char line[256], path[128];
  float x, y, degrees;
  int next;
  if (resting || poll(&(struct pollfd){STDIN_FILENO, POLLIN}, 1, 0) < 1) {
    resting = false;
    return;
  }
  resting = true;
  read_line(line, sizeof line);
  if (sscanf(line, "become %d", &next) == 1) {
    become(next);
  } else if (sscanf(line, "tap %127s %f %f", path, &x, &y) == 3 || sscanf(line, "hold %127s %f %f", path, &x, &y) == 3) {
    if (!set_input(path, x, y, line[0] == 't')) fprintf(stderr, "runtime: nothing is bound to %s\n", path);
  } else if (sscanf(line, "move %f %f %f %f", &head.position.x, &head.position.y, &head.position.z, &degrees) == 4) {
    turn_head(degrees);
  } else if (!strcmp(line, "recentre")) {
    recentre();
  } else if (!strcmp(line, "layers")) {
    describe_layers();
  } else if (!strcmp(line, "map")) {
    describe_map();
  } else if (!strcmp(line, "mirror")) {
    compare_with_mirror();
  } else if (!strcmp(line, "felt")) {
    // A wound shakes both hands, and a blow only the right.
    dprintf(STDOUT_FILENO, "%s%s", pulses[0] ? "wounds" : "", pulses[1] > pulses[0] ? " blows" : "");
  } else if (!strcmp(line, "stall")) { // until the next line
    dprintf(STDOUT_FILENO, "\n");
    read_line(line, sizeof line);
  } else if (!strcmp(line, "unplug")) {
    lost = true;
  } else {
    fprintf(stderr, "runtime: no such command as \"%s\"\n", line);
  }
  dprintf(STDOUT_FILENO, "\n");
}
