// Serves the copy that offline.js keeps. The network comes first, since a Daily played against an
// old engine would not verify.

/** In milliseconds: how long the page itself may take before the network counts as gone. */
const PATIENCE = 4000;

/** The pages that came from the copy, whose other files must come from it too. */
const offlinePages = new Set();

/**
 * The parts of a FetchEvent that are used, which TypeScript's types for pages lack.
 * @typedef {{ request: Request, clientId: string, resultingClientId: string, respondWith(response: Promise<Response>): void }} Fetching
 */

/**
 * @param {Fetching} event
 * @returns {Promise<Response>}
 */
async function respond({ request, clientId, resultingClientId }) {
  const isPage = request.mode === "navigate";
  const copy = await caches.match(request, { cacheName: "go9", ignoreSearch: true, ignoreVary: true });
  if (!copy) return fetch(request);
  if (!isPage && offlinePages.has(clientId)) return copy;
  const fresh = fetch(request).catch(() => undefined);
  /** @type {Promise<undefined>} */
  const late = new Promise((resolve) => isPage && setTimeout(resolve, PATIENCE));
  const response = await Promise.race([fresh, late]);
  // A proxy answers with 5xx for a server that is down.
  if (response && response.status < 500) return response;
  if (isPage) offlinePages.add(resultingClientId);
  return copy;
}

addEventListener("install", () => Reflect.get(self, "skipWaiting").call(self));
addEventListener("fetch", (/** @type {unknown} */ event) => {
  const fetching = /** @type {Fetching} */ (event);
  if (fetching.request.method === "GET" && !fetching.request.url.includes("/api/"))
    fetching.respondWith(respond(fetching));
});
