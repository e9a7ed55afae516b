// The offline worker. It serves one whole build from its own cache, so files of
// two builds never meet. A newer worker waits until every tab has closed, or
// until the only tab asks for it from the start page.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const site = worker.registration.scope;
// Sites under other paths of one host share its caches.
const family = `lawfall ${site} `;
const cacheName = family + BUILD;

/** @param {number} rules */
const earlierSite = (rules) => `${site}v/${rules}/`;
/** It is in the family of that site's own worker, which drops it when it has no more need. @param {number} rules */
const inheritedName = (rules) => `lawfall ${earlierSite(rules)} inherited`;

/** Keeps a build of earlier rules that this one replaces, so that its runs still go on offline. */
async function inherit() {
  for (const name of (await caches.keys()).filter((name) => name.startsWith(family))) {
    const old = await caches.open(name);
    const page = await old.match(site, { ignoreVary: true });
    const rules = Number(/data-rules="(\d+)"/.exec((await page?.text()) ?? "")?.[1]);
    if (!RELEASED.includes(rules)) continue;
    const kept = await caches.open(inheritedName(rules));
    for (const request of await old.keys()) {
      const file = await old.match(request);
      // A new response, as a script finds its neighbours by the address that its response has.
      if (file) await kept.put(request.url.replace(site, earlierSite(rules)), new Response(file.body, file));
    }
  }
}

/** Returns this build's files for the ages that another build has kept, so that their runs still go on offline. */
async function agesPlayed() {
  const others = (await caches.keys()).filter((name) => name.startsWith(family) && name !== cacheName);
  const kept = (await Promise.all(others.map(async (name) => (await caches.open(name)).keys()))).flat();
  return AGES.filter((file) => kept.some(({ url }) => url.endsWith(file.slice(BUILD.length))));
}

async function install() {
  // The page is the one file whose name stays the same from build to build.
  // Some hosts refuse its folder's address, and others redirect to that.
  const page = await fetch(`${site}index.html`, { cache: "no-cache" });
  if (!(await page.clone().text()).includes(BUILD)) throw new Error("the host is between two builds");
  const cache = await caches.open(cacheName);
  await cache.addAll([...FILES, ...(await agesPlayed())]);
  await cache.put(site, new Response(page.body, page)); // A browser will not show one that remembers a redirect.
  await inherit();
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
  const rules = RELEASED.find((rules) => address.startsWith(earlierSite(rules)));
  const kept = await caches.match(address, { cacheName: rules ? inheritedName(rules) : cacheName, ignoreVary: true });
  if (request.mode !== "navigate") return kept ?? fetch(request);
  const advice = rules
    ? `This run is played by version ${rules} of Lawfall, which is not on this device yet. Go online and reload. Your run is safe.`
    : "Only the game itself is kept for playing offline. Go online and reload for this page, or go back to play.";
  return kept ?? fetch(request).catch(() => new Response(advice, { status: 503 }));
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherBuilds()));
worker.addEventListener("message", (event) => event.waitUntil(takeOverIfAlone()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
