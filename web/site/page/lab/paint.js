// Draws a figure on a canvas, with its labels sharp at any size.

const backdrop = "#070610";

/**
 * Returns the largest scale at which a picture fits. It is a whole number if that wastes little.
 * @param {ImageBitmap} picture
 * @param {{width: number, height: number}} frame
 */
export function fit(picture, frame) {
  const scale = Math.min(frame.width / picture.width, frame.height / picture.height);
  return Math.floor(scale) > 0.85 * scale ? Math.floor(scale) : scale;
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Figure} figure
 * @param {number} type the labels' size, in the canvas's pixels
 * @param {number} scale
 * @param {{x: number, y: number}} shift from the middle of the canvas
 */
export function paint(canvas, { picture, labels }, type, scale = fit(picture, canvas), shift = { x: 0, y: 0 }) {
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const left = Math.round((canvas.width - picture.width * scale) / 2 + shift.x);
  const top = Math.round((canvas.height - picture.height * scale) / 2 + shift.y);
  pen.fillStyle = backdrop;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.imageSmoothingEnabled = scale < 2 && scale !== 1;
  pen.imageSmoothingQuality = "high";
  pen.drawImage(picture, left, top, picture.width * scale, picture.height * scale);

  Object.assign(pen, { font: `600 ${type}px system-ui, sans-serif`, textBaseline: "middle", lineJoin: "round", lineWidth: type / 3.5, strokeStyle: backdrop });
  const line = type * 1.15;
  /** @type {{x: number, y: number, width: number}[]} */
  const taken = [];
  for (const label of labels) {
    const { width } = pen.measureText(label.text);
    const anchor = left + label.x * scale;
    if (anchor < 0 || anchor > canvas.width) continue;
    const x = Math.max(Math.min(anchor - width / 2, canvas.width - width - 2), 2);
    const wanted = top + label.y * scale + (label.below ? line * 0.6 : 0);
    // A label that would cover another moves a line, or else waits for a closer look.
    const y = [wanted, wanted + line, wanted - line].find((y) =>
      taken.every((other) => Math.abs(other.y - y) >= line - 1 || x > other.x + other.width + 2 || other.x > x + width + 2));
    if (y === undefined) continue;
    taken.push({ x, y, width });
    pen.fillStyle = label.colour;
    pen.strokeText(label.text, x, y);
    pen.fillText(label.text, x, y);
  }
}

/**
 * Returns a figure as it is saved: every pixel of it, and enlarged if it is small.
 * @param {Figure} figure
 */
export function print(figure) {
  const leastSide = 640, type = 13;
  const { width, height } = figure.picture;
  const scale = Math.ceil(leastSide / Math.max(width, height));
  const canvas = Object.assign(document.createElement("canvas"), { width: width * scale, height: height * scale });
  paint(canvas, figure, type, scale);
  return canvas;
}
