// Answers from the reader's shelf (js/shelf.js) when the server cannot. It never adds to the shelf:
// pages do, once they have all that they need, so an old page never meets new files.

const worker = /** @type {any} */ (self);
const root = /** @type {string} */ (worker.registration.scope);
const SHELF = `ninefold|${new URL(root).pathname}`;
const HASHED = /assets\/[a-z]+-[0-9a-f]{10}\//g;
const PATIENCE_MILLISECONDS = 5000;

/** @param {string} url */
const shelved = (url) =>
  caches.match(url.replace(/(index\.html)?([?#].*)?$/, ""), { cacheName: SHELF }).catch(() => {});

/** @param {Request} request */
async function answer(request) {
  const kept = await shelved(request.url);
  if (request.url.match(HASHED)) return kept ?? fetch(request);
  // Past the browser's cache, which would hide a redeploy for ten minutes.
  const fresh = fetch(request, { cache: "no-cache" });
  if (kept) {
    const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS, kept));
    const sound = fresh.then((response) => (response.status < 500 ? response : kept));
    return Promise.race([sound.catch(() => kept), late]);
  }
  if (request.mode !== "navigate") return fresh;
  return fresh.catch(async () => (await shelved(`${root}assets/offline.html`)) ?? Response.error());
}

/** Drops the files that no page on the shelf uses any longer. */
async function tidy() {
  const shelf = await caches.open(SHELF);
  // Another tab may be showing an older page.
  if ((await worker.clients.matchAll({ includeUncontrolled: true })).length > 1) return;
  const requests = await shelf.keys();
  const used = new Set();
  for (const request of requests.filter(({ url }) => /(\/|\.saved)$/.test(url))) {
    const text = await (await shelf.match(request))?.text();
    for (const folder of text?.match(HASHED) ?? []) used.add(folder);
  }
  for (const request of requests) {
    const [folder] = request.url.match(HASHED) ?? [];
    if (folder && !used.has(folder)) await shelf.delete(request);
  }
}

worker.oninstall = () => worker.skipWaiting();
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(worker.clients.claim());
worker.onmessage = (/** @type {any} */ event) => event.waitUntil(tidy());
worker.onfetch = (/** @type {any} */ event) => {
  const { url, method, mode, cache, headers } = /** @type {Request} */ (event.request);
  // These come from our own scripts, which know better: they are filling or mending the shelf.
  const direct = mode !== "navigate" && (cache === "force-cache" || cache === "reload");
  if (method === "GET" && url.startsWith(root) && !direct && !headers.has("Range")) {
    event.respondWith(answer(event.request));
  }
};
