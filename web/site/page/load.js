// Downloads the game and starts it.

const wasm = "application/wasm";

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
  const response = await /** @type {Promise<Response>} */ (Reflect.get(globalThis, "lawfallDownload")); // The page has begun it.
  if (!response.ok || !response.body) throw new Error(`the host answered ${response.status}`);
  let bytes = 0;
  const counter = new WritableStream({ write: (chunk) => report((bytes += chunk.length)) });
  response.clone().body?.pipeTo(counter).catch(() => {}); // Compiling fails too, and says why.
  // The host's own response is the quickest to compile, but is refused under any other type.
  const typed = response.headers.get("Content-Type") === wasm ? response : new Response(response.body, { headers: { "Content-Type": wasm } });
  return (await WebAssembly.instantiateStreaming(typed, imports)).instance;
}
