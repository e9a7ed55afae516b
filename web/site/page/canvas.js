// Sizes the game's canvas, which follows the body.

/** The engine reads the device's scale once, as it starts, and keeps that for good. */
let engineScale = devicePixelRatio;

/** After the browser's zoom has changed, the body is made as large as the engine needs it to be, and its canvas is scaled back. */
function fit() {
  const growth = devicePixelRatio / engineScale;
  Object.assign(document.body.style, { width: `${100 * growth}%`, height: `${100 * growth}%` });
  document.querySelector("canvas")?.style.setProperty("scale", growth === 1 ? "none" : `${1 / growth}`);
}

/** Moving to another monitor changes the scale with no resize. */
function watchScale() {
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", () => {
    dispatchEvent(new Event("resize"));
    watchScale();
  }, { once: true });
}

/** Keeps the canvas at one pixel to each of the device's. Call it just before the engine starts. */
export function keepSharp() {
  engineScale = devicePixelRatio;
  addEventListener("resize", fit);
  watchScale();
}
