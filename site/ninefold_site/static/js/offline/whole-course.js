// Puts every file of the site in the offline cache, or, after a redeploy, those that have changed.

import { root, runtime, runtimeFiles } from "../page/settings.js";
import { download } from "../python/download.js";
import { HASHED, SAVED_COURSE } from "./cache-keys.js";

/** @import { OfflineCache } from "./cache.js" */
/** @import { RuntimeFile } from "../python/types.js" */

const AT_ONCE = 4;
const INVENTORY = "assets/ninefold-inventory.json";

/**
 * @param {OfflineCache} cache
 * @param {(fraction: number, bytes: number) => void} onProgress
 */
export async function saveWhole(cache, onProgress) {
  const listing = await (await fetch(root + INVENTORY)).text();
  /** @type {RuntimeFile[]} */
  const files = JSON.parse(listing);
  /** @type {RuntimeFile[]} */
  const earlier = (await (await cache.get(SAVED_COURSE))?.json()) ?? [];
  const before = new Map(earlier.map(({ path, sha256 }) => [path, sha256]));
  const changed = files.filter(({ path, sha256 }) => before.get(path) !== sha256);
  const total = changed.reduce((sum, { size }) => sum + size, 0);
  const python = runtimeFiles.map(({ path }) => path);
  let done = 0;
  const count = (/** @type {number} */ bytes) => {
    done += bytes;
    onProgress(done / total, total);
  };

  /** @param {RuntimeFile} file */
  async function save(file) {
    const { path, size } = file;
    if (HASHED.test(path) && (await cache.get(path))) return count(size);
    // The big ones are checked, and show their progress.
    if (python.includes(path))
      return (await download(file, { root, runtime, retry: true }, count)).keep();
    await cache.fetch(path, "reload");
    count(size);
  }

  // Pages come last, so that a save cut short leaves none without the files that it needs.
  const isPage = (/** @type {RuntimeFile} */ { path }) => /(\.html|-entry\.json)$/.test(path);
  for (const waiting of [changed.filter((file) => !isPage(file)), changed.filter(isPage)]) {
    const work = async () => {
      for (let file = waiting.pop(); file; file = waiting.pop()) await save(file);
    };
    const results = await Promise.allSettled(Array.from({ length: AT_ONCE }, work));
    for (const result of results) if (result.status === "rejected") throw result.reason;
  }
  await cache.put(SAVED_COURSE, new Blob([listing]));
  // Hashed files are left to the service worker, which knows whether a tab still uses them.
  for (const { path } of files) before.delete(path);
  for (const path of before.keys()) if (!HASHED.test(path)) await cache.drop(path);
  if (before.size) navigator.serviceWorker.controller?.postMessage("tidy");
}
