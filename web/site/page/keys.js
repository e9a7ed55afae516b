// The game's canvas swallows every key. This leaves the browser its own.

/**
 * Whether a press is for reloading, zooming, full screen and the like.
 * @param {KeyboardEvent} event
 */
function isBrowsers(event) {
  if (event.ctrlKey || event.metaKey) return /^[-+=0-9lrtw]$|^Tab$/i.test(event.key);
  return ["F5", "F6", "F11", "F12"].includes(event.code);
}

/** Stops the browser's shortcuts before they reach the game, which must not have started yet. */
export function spareShortcuts() {
  addEventListener("keydown", (event) => {
    if (isBrowsers(event)) event.stopImmediatePropagation();
  }, { capture: true });
}
