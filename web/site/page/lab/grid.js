// One view of many seeds, side by side.

import { element } from "../dom.js";
import { ask, figureOf } from "./engine.js";
import { fit, paint } from "./paint.js";
import { make } from "./panels.js";

const grid = element("grid", HTMLElement);
const seeds = 16;
const cellWidth = 384; // pixels

/**
 * Fills the grid, a seed at a time, for as long as it is wanted.
 * @param {Reply} first
 * @param {(seed: string) => void} open
 * @param {() => boolean} wanted
 */
export async function showGrid(first, open, wanted) {
  const query = new URLSearchParams(first.query);
  const height = Math.round(cellWidth * Math.min(first.height / first.width, 1));
  grid.replaceChildren();
  for (let reply = first; wanted(); reply = await ask("view", query.toString())) {
    if (reply.problem) throw new Error(reply.problem);
    const canvas = make("canvas", { width: cellWidth, height });
    const { picture } = await figureOf(reply);
    paint(canvas, { picture, labels: [] }, 0, fit(picture, canvas));
    picture.close();
    const { seed, title, notes } = reply;
    const text = notes ? `* ${title}` : title;
    grid.append(make("button", { title: [title, seed, ...notes ?? []].join("\n"), onclick: () => open(seed) }, canvas, make("span", {}, text)));
    if (grid.childElementCount === seeds) return;
    query.set("seed", reply.next);
  }
}

/** Returns the grid as one picture. */
export function printGrid() {
  const cells = [...grid.querySelectorAll("canvas")];
  const columns = Math.sqrt(seeds);
  const { width, height } = cells[0];
  const sheet = make("canvas", { width: columns * width, height: Math.ceil(cells.length / columns) * height });
  cells.forEach((cell, i) => sheet.getContext("2d")?.drawImage(cell, (i % columns) * width, Math.floor(i / columns) * height));
  return sheet;
}
