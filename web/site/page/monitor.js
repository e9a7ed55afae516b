// Shows the diorama in the page, for display glasses and for those who watch a headset's wearer.

import { Painter } from "./painter.js";

let begun = false;

/** What the game calls. */
export const monitor = {
  /** @type {Painter | undefined} */
  painter: undefined,
  /** Why there can be no picture, if there cannot. */
  fault: "",
  /** @param {Plan} plan */
  open(plan) {
    try {
      const painter = (monitor.painter = new Painter(plan, {}));
      painter.canvas.id = "monitor";
      painter.canvas.addEventListener("webglcontextlost", () => {
        if (monitor.painter === painter) monitor.fault = "the browser took back the table's graphics";
      });
      document.body.append(painter.canvas);
      begun = false;
    } catch (error) {
      monitor.fault = error instanceof Error ? error.message : `${error}`;
    }
  },
  /** Reports whether the painter needs a new diorama. */
  begin() {
    return !begun && (begun = true);
  },
  /** @type {(width: number, height: number, eyes: Camera[], hands: (number[] | undefined)[]) => void} */
  shoot(width, height, eyes, hands) {
    const painter = /** @type {Painter} */ (monitor.painter), share = Math.floor(width / eyes.length);
    if (painter.canvas.width !== width || painter.canvas.height !== height) Object.assign(painter.canvas, { width, height });
    painter.paint(null, eyes.map((eye, i) => ({ ...eye, viewport: { x: i * share, y: 0, width: share, height } })), hands);
  },
  close() {
    const { painter } = monitor;
    monitor.painter = undefined;
    painter?.canvas.remove();
    painter?.close();
  },
};
