// The offline worker. It serves one whole build from its own cache, so files of
// two builds never meet. A newer worker waits until every tab has closed, or
// until the only tab asks for it from the start page.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const site = worker.registration.scope;
// Sites under other paths of one host share its caches.
const family = `lawfall ${site} `;
const cacheName = family + BUILD;

async function install() {
  // The page is the one file whose name stays the same from build to build.
  const page = await fetch(site, { cache: "no-cache" });
  if (!(await page.clone().text()).includes(BUILD)) throw new Error("the host is between two builds");
  const cache = await caches.open(cacheName);
  await cache.addAll(FILES);
  await cache.put(site, page);
}

async function dropOtherBuilds() {
  const stale = (await caches.keys()).filter((name) => name.startsWith(family) && name !== cacheName);
  await Promise.all(stale.map((name) => caches.delete(name)));
}

async function takeOverIfAlone() {
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  if (tabs.filter((tab) => tab.url.startsWith(site)).length === 1) await worker.skipWaiting();
}

/** @param {Request} request */
async function answer(request) {
  const address = request.url.replace(/(index\.html)?([?#].*)?$/, "");
  return (await caches.match(address, { cacheName, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherBuilds()));
worker.addEventListener("message", (event) => event.waitUntil(takeOverIfAlone()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
