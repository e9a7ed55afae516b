// Installs the offline worker, and moves to a newer build when that disturbs nothing.

/**
 * Keeps this build for offline play. A newer one is taken only while `idle` is
 * true; otherwise it waits for the next visit.
 * @param {() => boolean} idle
 */
export async function keepOffline(idle) {
  // The page round a frame does not load offline, and itch.io would leave a whole copy behind at each upload's address.
  if (top !== self) return;
  // Plain HTTP, sandboxed frames and some private windows have no workers. The game needs none.
  let registration;
  try {
    registration = await navigator.serviceWorker.register("sw.js");
  } catch {
    return;
  }
  const workers = registration;
  const offer = () => {
    if (navigator.serviceWorker.controller && idle()) workers.waiting?.postMessage("take over");
  };
  const watch = () => workers.installing?.addEventListener("statechange", offer);
  navigator.serviceWorker.addEventListener("controllerchange", () => {
    if (idle()) location.reload();
  });
  workers.addEventListener("updatefound", watch);
  watch();
  offer();
}
