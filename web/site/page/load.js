// Downloads the game and starts it.

/** Whether the browser can draw the game. */
export function hasWebGL() {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return Boolean(context);
}

/**
 * Compiles the game while it streams in.
 * @param {WebAssembly.Imports} imports
 * @param {(bytes: number) => void} report is told how many bytes have arrived, once unpacked.
 */
export async function download(imports, report) {
  const response = await fetch(new URL("game.wasm", import.meta.url));
  if (!response.ok || !response.body) throw new Error(`the host answered ${response.status}`);
  let bytes = 0;
  const counter = new TransformStream({
    transform(chunk, stream) {
      report((bytes += chunk.length));
      stream.enqueue(chunk);
    },
  });
  const counted = new Response(response.body.pipeThrough(counter), { headers: { "Content-Type": "application/wasm" } });
  return (await WebAssembly.instantiateStreaming(counted, imports)).instance;
}
