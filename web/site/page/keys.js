// Passes key presses to the game. Ebitengine keeps one press of each key a frame
// and no order among them, so fast play would lose moves.

/**
 * Whether a press belongs to the browser: reloading, zooming, full screen and the like.
 * @param {KeyboardEvent} event
 */
function isBrowsers(event) {
  if (event.ctrlKey || event.metaKey) return /^[-+=0-9lrtw]$|^Tab$/i.test(event.key);
  return ["F5", "F6", "F11", "F12"].includes(event.code);
}

/**
 * Sends the game every press made on its canvas, in order, and no repeats.
 * @param {Game} game
 * @param {HTMLCanvasElement} canvas
 */
export function forwardKeys(game, canvas) {
  addEventListener("keydown", (event) => {
    if (event.target !== canvas) return;
    if (isBrowsers(event)) event.stopPropagation(); // or the canvas would swallow it
    else if (!event.repeat) game.press(event.code, event.shiftKey, event.ctrlKey || event.metaKey, event.altKey);
  }, { capture: true });
}
