// Plays a result that can be heard.

import { element } from "../dom.js";
import { ask } from "./engine.js";

const button = element("listen", HTMLButtonElement);

/** There is one while a tune is being made or played. @type {AudioContext | undefined} */
let speaker;

export function hush() {
  speaker?.close();
  speaker = undefined;
  button.textContent = "Listen";
}

/**
 * Plays a view's sound, or stops what is playing.
 * @param {string} query
 */
export async function listen(query) {
  if (speaker) return hush();
  const own = (speaker = new AudioContext());
  button.textContent = "Stop";
  const { rest, rate } = await ask("sound", query);
  if (own !== speaker) return;
  const samples = new Float32Array(rest);
  const buffer = own.createBuffer(2, samples.length / 2, rate);
  for (const ear of [0, 1]) buffer.copyToChannel(samples.filter((_, i) => i % 2 === ear), ear);
  const source = new AudioBufferSourceNode(own, { buffer });
  source.onended = () => own === speaker && hush();
  source.connect(own.destination);
  source.start();
}
