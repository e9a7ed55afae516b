// Downloads an age when it is first played, and keeps it for offline play.

const build = new URL(".", import.meta.url);
/** @type {Map<string, Promise<Uint8Array | null>>} */
const asked = new Map();

/**
 * The page keeps an age itself, in the worker's cache, since on a first visit no worker sees its requests.
 * @param {URL} address
 * @param {ArrayBuffer} bytes
 */
async function keep(address, bytes) {
  const cache = await caches.open(`lawfall ${new URL("..", build)} ${build.pathname.split("/").at(-2)}`);
  await cache.put(address, new Response(bytes));
}

/** @param {string} age */
async function download(age) {
  const address = new URL(`age-${age}.bin`, build);
  const response = await fetch(address);
  // Some hosts answer for a missing file with a page.
  if (!response.ok || response.headers.get("Content-Type")?.includes("html")) throw new Error(`the host answered ${response.status}`);
  const bytes = await response.arrayBuffer();
  if ("document" in globalThis) await keep(address, bytes).catch(() => {}); // Not in the lab's worker; and some windows have no caches.
  return new Uint8Array(bytes);
}

/**
 * Returns an age's content, or null if it cannot be had now.
 * @param {string} age
 */
export function fetchAge(age) {
  const answer = asked.get(age) ?? download(age).catch(() => (asked.delete(age), null));
  asked.set(age, answer);
  return answer;
}

Object.assign(globalThis, { lawfallFetchAge: fetchAge });
