// Puts questions to the generators, which run in the desktop program if that
// serves the page, and otherwise in a worker.

export const desktop = "desktop" in document.body.dataset;

/** @typedef {(question: string, query: string, file: Uint8Array<ArrayBuffer>) => Promise<ArrayBuffer>} Engine */

/** @type {Engine} */
async function askDesktop(question, query, body) {
  const response = await fetch(`ask/${question}?${query}`, { method: "POST", body }).catch(() => {
    throw new Error("the lab has stopped: run `lawfall lab` again");
  });
  if (!response.ok) throw new Error((await response.text()).trim());
  return response.arrayBuffer();
}

/** @returns {Engine} */
function startWorker() {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  /** @type {Promise<never>} */
  const failed = new Promise((_, reject) => worker.addEventListener("error", () => {
    reject(new Error("the generators could not be run: check your connection and reload the page"));
  }));
  return (...request) => Promise.race([failed, new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = (event) => resolve(event.data);
    worker.postMessage(request, [port2]);
  })]);
}

const engine = desktop ? askDesktop : startWorker();

/**
 * @param {"view" | "json" | "sound" | "pack" | "news" | "play"} question
 * @param {string} query
 * @returns {Promise<Reply>}
 */
export async function ask(question, query, file = new Uint8Array()) {
  const answer = await engine(question, query, file);
  const end = new Uint8Array(answer).indexOf("\n".charCodeAt(0));
  return { ...JSON.parse(new TextDecoder().decode(answer.slice(0, end))), rest: answer.slice(end + 1) };
}

/**
 * @param {Reply} reply to "view"
 * @returns {Promise<Figure>}
 */
export async function figureOf({ rest, width, labels }) {
  return { picture: await createImageBitmap(new ImageData(new Uint8ClampedArray(rest), width)), labels: labels ?? [] };
}
