// Runs the compiled generators away from the page, which so never stalls.

import "../age.js";
import "../wasm_exec.js";

async function start() {
  const go = new Go();
  const response = await fetch(new URL("../lab.wasm", import.meta.url));
  const { instance } = await WebAssembly.instantiate(await response.arrayBuffer(), go.importObject);
  go.run(instance).finally(() => reportError("the generators have stopped"));
}

const started = start();
started.catch(reportError);

addEventListener("message", async ({ data: [question, query, file], ports: [port] }) => {
  await started;
  lawfallLab(question, query, file, ({ buffer }) => port.postMessage(buffer, [buffer]));
});
