// Puts the site's files in the offline cache: all of them, or those that are missing or have changed.

import { root, runtime, runtimeFiles } from "../page/settings.js";
import { download } from "../python/download.js";
import { HASHED, SAVED_COURSE } from "./cache-keys.js";
import { receive } from "./receive.js";

/** @import { OfflineCache } from "./cache.js" */
/** @typedef {import("../python/types.js").RuntimeFile & { languages?: string[] }} Entry */

const AT_ONCE = 4;
const INVENTORY = "assets/ninefold-inventory.json";
const NOTE_MILLISECONDS = 500;

/** Its message is the file's path. */
export class FetchFault extends Error {}

/**
 * @param {string[]} languages
 * @param {AbortSignal} signal
 * @returns {Promise<Entry[]>}
 */
async function filesFor(languages, signal) {
  /** @type {BlobPart[]} */
  const pieces = [];
  try {
    await receive(root + INVENTORY, { cache: "reload", signal }, (piece) => pieces.push(piece));
    /** @type {Entry[]} */
    const files = JSON.parse(await new Blob(pieces).text());
    return files.filter((file) => file.languages?.some((one) => languages.includes(one)) ?? true);
  } catch {
    throw new FetchFault(INVENTORY);
  }
}

/**
 * @param {OfflineCache} cache
 * @param {string[]} languages
 * @param {AbortSignal} signal
 * @param {(fraction: number, bytes: number) => void} onProgress
 */
export async function saveWhole(cache, languages, signal, onProgress) {
  const files = await filesFor(languages, signal);
  /** @type {Entry[]} */
  const earlier = (await cache.getJson(SAVED_COURSE)) ?? [];
  const held = new Map(earlier.map((file) => [file.path, file]));
  const changed = files.filter(({ path, sha256 }) => held.get(path)?.sha256 !== sha256);
  const bytesOf = (/** @type {Entry[]} */ some) => some.reduce((sum, { size }) => sum + size, 0);
  const total = bytesOf(files);
  let [done, notedAt] = [total - bytesOf(changed), Date.now()];
  const onBytes = (/** @type {number} */ bytes) => {
    done += bytes;
    onProgress(Math.min(done / total, 1), total);
  };
  const note = () => cache.put(SAVED_COURSE, JSON.stringify([...held.values()]));

  if (changed.length) {
    onBytes(0);
    await note();
  }

  /** @param {Entry} file */
  async function save(file) {
    const { path, size } = file;
    if (HASHED.test(path) && (await cache.get(path))) return onBytes(size);
    // Python's are checked, as a worker would check them.
    if (runtimeFiles.some((own) => own.path === path))
      return (await download(file, { root, runtime, retry: true, signal }, onBytes)).keep();
    await cache.fetch(path, "reload", { signal, onBytes });
  }

  /** @param {Entry[]} waiting */
  async function work(waiting) {
    for (let file = waiting.pop(); file; file = waiting.pop()) {
      signal.throwIfAborted();
      await save(file).catch((error) => {
        throw error.name === "QuotaExceededError" ? error : new FetchFault(file?.path);
      });
      held.set(file.path, file);
      // The reader may leave at any moment, and the next page goes on from here.
      if (waiting.length && Date.now() < notedAt + NOTE_MILLISECONDS) continue;
      notedAt = Date.now();
      await note();
    }
  }

  // Pages come last, so that a save cut short leaves none without the files that it needs.
  const isPage = (/** @type {Entry} */ { path }) => /(\.html|-entry\.json)$/.test(path);
  for (const waiting of [changed.filter((file) => !isPage(file)), changed.filter(isPage)]) {
    const results = await Promise.allSettled(Array.from({ length: AT_ONCE }, () => work(waiting)));
    // A save that is stopped keeps its place, unless another tab has removed the copy.
    if (changed.length && (await cache.get(SAVED_COURSE))) await note();
    signal.throwIfAborted();
    for (const result of results) if (result.status === "rejected") throw result.reason;
  }
  const wanted = new Set(files.map(({ path }) => path));
  const gone = [...held.keys()].filter((path) => !wanted.has(path));
  if (!gone.length) return;
  for (const path of gone) held.delete(path);
  await note();
  // Hashed files are left to the service worker, which knows whether a tab still uses them.
  for (const path of gone) if (!HASHED.test(path)) await cache.drop(path);
  navigator.serviceWorker.controller?.postMessage("tidy");
}
