// Sizes the game's canvas, which follows the body.

/** The engine reads the device's scale once, as it starts, and keeps that for good. */
let engineScale = devicePixelRatio;
/** In device pixels, where the canvas is not to fill the window. @type {[number, number] | undefined} */
let wanted;

/** After the browser's zoom has changed, the body is made as large as the engine needs it to be, and its canvas is scaled back. */
function fit() {
  const growth = devicePixelRatio / engineScale;
  const [width, height] = wanted?.map((pixels) => `${Math.ceil(pixels / engineScale)}px`) ?? [`${100 * growth}%`, `${100 * growth}%`];
  Object.assign(document.body.style, { width, height });
  document.querySelector("canvas")?.style.setProperty("scale", wanted || growth === 1 ? "none" : `${1 / growth}`);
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

/** @param {[number, number]} [size] in device pixels, or nothing to fill the window */
export function sizeCanvas(size) {
  wanted = size;
  dispatchEvent(new Event("resize"));
}
