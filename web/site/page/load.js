// Downloads the game and starts it.

/** Whether the browser can draw the game. */
export function hasWebGL() {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return Boolean(context);
}

/**
 * Compiles the game while its parts stream in.
 * @param {WebAssembly.Imports} imports
 * @param {(bytes: number) => void} report is told how many bytes have arrived, once unpacked.
 */
export async function download(imports, report) {
  const parts = /** @type {Promise<Response>[]} */ (Reflect.get(globalThis, "lawfallDownloads")); // The page has begun them.
  let bytes = 0;
  const whole = new TransformStream({
    transform(chunk, onward) {
      report((bytes += chunk.length));
      onward.enqueue(chunk);
    },
  });
  const join = async () => {
    for (const part of parts) {
      const response = await part;
      if (!response.ok || !response.body) throw new Error(`the host answered ${response.status}`);
      await response.body.pipeTo(whole.writable, { preventClose: true, preventAbort: true });
    }
    await whole.writable.close();
  };
  const module = new Response(whole.readable, { headers: { "Content-Type": "application/wasm" } });
  const [{ instance }] = await Promise.all([WebAssembly.instantiateStreaming(module, imports), join()]);
  return instance;
}
