// The script: a command a line on standard input, each answered by a line on standard output.
#include "runtime.h"
#include <poll.h>

static void read_line(char *line, size_t size) {
  size_t n = 0;
  while (n < size - 1 && read(STDIN_FILENO, &line[n], 1) == 1 && line[n] != '\n') n++;
  line[n] = 0;
}

static bool read_pose(const char *text, XrPosef *p) {
  return sscanf(text, "%f %f %f %f %f %f %f", &p->orientation.x, &p->orientation.y, &p->orientation.z, &p->orientation.w, &p->position.x, &p->position.y, &p->position.z) == 7;
}

// follow_script obeys at most one command, so that the game sees what each does.
void follow_script(void) {
  static bool resting;
  static int awaited; // pulses of the right hand
  char line[256], path[128];
  float x, y;
  int next, used;
  if (awaited && pulses[1] >= awaited) awaited = 0, dprintf(STDOUT_FILENO, "\n");
  if (resting || awaited || poll(&(struct pollfd){STDIN_FILENO, POLLIN}, 1, 0) < 1) {
    resting = false;
    return;
  }
  read_line(line, sizeof line);
  if (sscanf(line, "become %d", &next) == 1) {
    become(next);
  } else if (sscanf(line, "tap %127s %f %f", path, &x, &y) == 3 || sscanf(line, "hold %127s %f %f", path, &x, &y) == 3) {
    resting = line[0] == 't'; // A tap is over before the next command.
    if (!set_input(path, x, y, resting)) fprintf(stderr, "runtime: nothing is bound to %s\n", path);
  } else if (!strncmp(line, "head ", 5) && read_pose(line + 5, &head)) {
  } else if (sscanf(line, "point %f%n", &x, &used) == 1 && read_pose(line + used, &aims[1])) {
    set_input("/user/hand/right/input/trigger/value", x, 0, false);
  } else if (sscanf(line, "await %d", &awaited) == 1 || sscanf(line, "look %255s", look_path) == 1) {
    return; // It is answered once it has happened.
  } else if (!strcmp(line, "recentre")) {
    recentre();
  } else if (!strcmp(line, "pulses")) {
    dprintf(STDOUT_FILENO, "%d", pulses[1]);
  } else if (!strcmp(line, "felt")) { // Only a wound shakes the left hand.
    dprintf(STDOUT_FILENO, "%s%s", pulses[0] ? "wounds" : "", blows ? " blows" : "");
  } else if (!strcmp(line, "grab")) { // X now answers only the headset's thread, so the window's loop stops.
    XGrabServer(graphics.xDisplay), XSync(graphics.xDisplay, False);
  } else if (!strcmp(line, "ungrab")) {
    XUngrabServer(graphics.xDisplay), XSync(graphics.xDisplay, False);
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
