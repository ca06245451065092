// Answers from the offline cache when the server cannot. It never adds to the cache: pages do, once
// they have all that they need, so an old page never meets new files.

import { cacheKey, cacheName, HASHED, OFFLINE_PAGE, SAVED_COURSE } from "./cache-keys.js";

const worker = /** @type {any} */ (self);
const root = /** @type {string} */ (worker.registration.scope);
// How long the server has before a kept copy is used. A search asks for five files, one by one.
const PATIENCE_MILLISECONDS = { usual: 5000, search: 700, pageOnAHangingLine: 1000 };
const HANGING_MILLISECONDS = 30_000;

/** Once the server has been late, it is not waited for until it answers or this time has come. */
let hangingUntil = 0;

/** @param {string} path */
const cached = (path) =>
  caches.match(cacheKey(path, root), { cacheName: cacheName(root) }).catch(() => {});

/** @param {Request} request */
function patienceFor({ url, mode }) {
  const { usual, search, pageOnAHangingLine } = PATIENCE_MILLISECONDS;
  if (Date.now() < hangingUntil) return mode === "navigate" ? pageOnAHangingLine : 0;
  return url.startsWith(`${root}assets/search/`) ? search : usual;
}

/**
 * Audio and video are asked for in ranges, and some browsers will not play a whole response.
 * @param {Response} whole
 * @param {string} range
 */
async function partOf(whole, range) {
  const [found, from, to] = range.match(/^bytes=(\d*)-(\d*)$/) ?? [];
  if (!found) return whole;
  const blob = await whole.blob();
  const start = from ? Number(from) : Math.max(0, blob.size - Number(to));
  const part = blob.slice(start, from && to ? Number(to) + 1 : blob.size, blob.type);
  const span = part.size ? `${start}-${start + part.size - 1}` : "*";
  const headers = {
    "Content-Range": `bytes ${span}/${blob.size}`,
    "Content-Length": `${part.size}`,
  };
  return new Response(part, { status: part.size ? 206 : 416, headers });
}

/**
 * @param {Request} request
 * @returns {Promise<Response | void>}
 */
async function keptFor({ url, mode, headers }) {
  const [kept, range] = [await cached(url), headers.get("Range")];
  if (kept) return range ? partOf(kept, range) : kept;
  // As a server does for a folder's address without its last slash.
  const folder = url.replace(/([?#].*)?$/, "/$1");
  if (mode === "navigate" && (await cached(folder))) return Response.redirect(folder);
}

/** @param {Request} request */
async function answer(request) {
  const kept = await keptFor(request);
  if (HASHED.test(request.url)) return kept ?? fetch(request);
  // Past the browser's cache, which would hide a redeploy for ten minutes. That would lose a range.
  const fresh = request.headers.has("Range")
    ? fetch(request)
    : fetch(request, { cache: "no-cache" });
  if (!kept && request.mode !== "navigate") return fresh;
  if (!kept) return fresh.catch(async () => (await cached(OFFLINE_PAGE)) ?? Response.error());
  return new Promise((resolve) => {
    const late = setTimeout(() => {
      if (Date.now() >= hangingUntil) hangingUntil = Date.now() + HANGING_MILLISECONDS;
      resolve(kept);
    }, patienceFor(request));
    fresh
      .then((response) => {
        hangingUntil = 0;
        resolve(response.status < 500 ? response : kept);
      })
      .catch(() => resolve(kept))
      .finally(() => clearTimeout(late));
  });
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
  const { url, method, mode, cache } = /** @type {Request} */ (event.request);
  // These come from our own scripts, which are filling or mending the cache.
  const direct = mode !== "navigate" && (cache === "force-cache" || cache === "reload");
  if (method === "GET" && url.startsWith(root) && !direct) {
    event.respondWith(answer(event.request));
  }
};
