// Answers from the offline cache when the server cannot. It never adds to the cache: pages do, once
// they have all that they need, so an old page never meets new files.

import { cacheKey, cacheName, HASHED, OFFLINE_PAGE, SAVED_COURSE } from "./cache-keys.js";

const worker = /** @type {any} */ (self);
const root = /** @type {string} */ (worker.registration.scope);
const PATIENCE_MILLISECONDS = 5000;

/** @param {string} path */
const cached = (path) =>
  caches.match(cacheKey(path, root), { cacheName: cacheName(root) }).catch(() => {});

/** @param {Request} request */
async function answer(request) {
  const kept = await cached(request.url);
  if (HASHED.test(request.url)) return kept ?? fetch(request);
  // Past the browser's cache, which would hide a redeploy for ten minutes.
  const fresh = fetch(request, { cache: "no-cache" });
  if (kept) {
    const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS, kept));
    const usable = fresh.then((response) => (response.status < 500 ? response : kept));
    return Promise.race([usable.catch(() => kept), late]);
  }
  if (request.mode !== "navigate") return fresh;
  return fresh.catch(async () => (await cached(OFFLINE_PAGE)) ?? Response.error());
}

/** Drops the files that no kept page uses any longer. */
async function tidy() {
  const offline = await caches.open(cacheName(root));
  // Another tab may be showing an older page.
  if ((await worker.clients.matchAll({ includeUncontrolled: true })).length > 1) return;
  const requests = await offline.keys();
  const used = new Set();
  for (const request of requests.filter(
    ({ url }) => url.endsWith("/") || url.endsWith(SAVED_COURSE),
  )) {
    const text = await (await offline.match(request))?.text();
    for (const folder of text?.match(new RegExp(HASHED, "g")) ?? []) used.add(folder);
  }
  for (const request of requests) {
    const [folder] = request.url.match(HASHED) ?? [];
    if (folder && !used.has(folder)) await offline.delete(request);
  }
}

worker.oninstall = () => worker.skipWaiting();
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(worker.clients.claim());
worker.onmessage = (/** @type {any} */ event) => event.waitUntil(tidy());
worker.onfetch = (/** @type {any} */ event) => {
  const { url, method, mode, cache, headers } = /** @type {Request} */ (event.request);
  // These come from our own scripts, which are filling or mending the cache.
  const direct = mode !== "navigate" && (cache === "force-cache" || cache === "reload");
  if (method === "GET" && url.startsWith(root) && !direct && !headers.has("Range")) {
    event.respondWith(answer(event.request));
  }
};
