// The picture of one result, which can be zoomed and dragged.

import { element } from "../dom.js";
import { fit, paint } from "./paint.js";

const stage = element("stage", HTMLElement);
const canvas = /** @type {HTMLCanvasElement} */ (stage.querySelector("canvas"));
const mostZoom = 8;
const labelSize = 12.5; // CSS pixels

/** @type {Figure | undefined} */
let figure;
let zoom = 1;
const shift = { x: 0, y: 0 };

function draw() {
  const { width, height } = canvas.getBoundingClientRect();
  Object.assign(canvas, { width: Math.round(width * devicePixelRatio), height: Math.round(height * devicePixelRatio) });
  if (!figure || !width) return;
  const scale = fit(figure.picture, canvas) * zoom;
  /** @type {(by: number, spare: number) => number} */
  const within = (by, spare) => Math.sign(by) * Math.min(Math.abs(by), Math.max(spare / 2, 0));
  shift.x = within(shift.x, figure.picture.width * scale - canvas.width);
  shift.y = within(shift.y, figure.picture.height * scale - canvas.height);
  canvas.classList.toggle("zoomed", zoom > 1);
  paint(canvas, figure, labelSize * devicePixelRatio, scale, shift);
}

/**
 * Zooms about a point, given in CSS pixels from the middle.
 * @param {number} factor
 */
function zoomBy(factor, x = 0, y = 0) {
  const change = Math.min(Math.max(zoom * factor, 1), mostZoom) / zoom;
  zoom *= change;
  shift.x = (shift.x - x * devicePixelRatio) * change + x * devicePixelRatio;
  shift.y = (shift.y - y * devicePixelRatio) * change + y * devicePixelRatio;
  draw();
}

/**
 * Shows a figure. One of the same size keeps the zoom, so that layers and seeds can be compared.
 * @param {Figure} next
 */
export function showFigure(next) {
  if (next.picture.width !== figure?.picture.width || next.picture.height !== figure.picture.height) zoom = 1;
  figure = next;
  draw();
}

new ResizeObserver(draw).observe(stage);
element("nearer", HTMLElement).addEventListener("click", () => zoomBy(2));
element("further", HTMLElement).addEventListener("click", () => zoomBy(1 / 2));
canvas.addEventListener("wheel", (event) => {
  if (zoom === 1 && event.deltaY > 0) return; // which scrolls the page
  event.preventDefault();
  zoomBy(event.deltaY < 0 ? Math.SQRT2 : Math.SQRT1_2, event.offsetX - canvas.clientWidth / 2, event.offsetY - canvas.clientHeight / 2);
}, { passive: false });
canvas.addEventListener("pointerdown", (event) => canvas.setPointerCapture(event.pointerId));
canvas.addEventListener("pointermove", (event) => {
  if (!canvas.hasPointerCapture(event.pointerId)) return;
  shift.x += event.movementX * devicePixelRatio;
  shift.y += event.movementY * devicePixelRatio;
  draw();
});
