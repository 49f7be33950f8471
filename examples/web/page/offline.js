// Keeps a copy of the page, for service-worker.js to serve when there is no network.

import { engineFile } from "./engine.js";

/** Browsers allow it only over HTTPS and on localhost. */
export async function keepForOffline() {
  try {
    await navigator.serviceWorker.register("service-worker.js");
    await navigator.serviceWorker.ready;
    const files = (await (await fetch("files.txt")).text()).trim().split("\n");
    // It stores all or nothing, so the copy never mixes two releases.
    await (await caches.open("go9")).addAll([location.pathname, engineFile(), ...files]);
  } catch {
    // The page works without a copy, and any earlier one stays.
  }
}
