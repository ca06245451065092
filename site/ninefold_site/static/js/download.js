// Fetches one file of the runtime, and says exactly what went wrong if it is not the right one.

import { Shelf } from "./shelf.js";

/** @import { RuntimeFile } from "./types.js" */

const STALL_MILLISECONDS = 30_000;

export class DownloadFault extends Error {
  /**
   * @param {string} phrase
   * @param {RuntimeFile} file
   * @param {number} [status]
   */
  constructor(phrase, file, status = 0) {
    super(phrase);
    this.fault = { phrase, values: { file: file.path.replace(/.*\//, ""), status } };
  }
}

/**
 * @param {RuntimeFile} file
 * @param {string} root
 * @param {(bytes: number) => void} onBytes
 * @param {boolean} retry Whether an earlier try failed, and may have left a bad copy in the cache.
 * @returns {Promise<Blob>}
 */
export async function download(file, root, onBytes, retry) {
  const shelf = new Shelf(root);
  const kept = await (await shelf.get(file.path))?.blob().catch(() => {});
  // A reader's code could write to the shelf, so its copy is checked like any other.
  if (kept && (await verified(file, kept).catch(() => {}))) {
    onBytes(kept.size);
    return kept;
  }
  const fetched = async (/** @type {RequestCache} */ cache) =>
    verified(file, await receive(file, root, onBytes, cache));
  const blob = await fetched("force-cache").catch((error) => {
    if (retry) return fetched("reload");
    throw error;
  });
  await shelf.put(file.path, blob).catch(() => {}); // without room it is only fetched again
  return blob;
}

/**
 * @param {RuntimeFile} file
 * @param {string} root
 * @param {(bytes: number) => void} onBytes
 * @param {RequestCache} cache
 */
async function receive(file, root, onBytes, cache) {
  const stall = new AbortController();
  const watch = () => setTimeout(() => stall.abort(), STALL_MILLISECONDS);
  let timer = watch();
  try {
    const response = await fetch(new URL(file.path, root), { cache, signal: stall.signal });
    if (!response.ok || !response.body) throw new DownloadFault("status", file, response.status);
    const reader = response.body.getReader();
    const chunks = [];
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      clearTimeout(timer);
      timer = watch();
      chunks.push(read.value);
      onBytes(read.value.length);
    }
    return new Blob(chunks);
  } catch (error) {
    if (error instanceof DownloadFault) throw error;
    throw new DownloadFault(stall.signal.aborted ? "stalled" : "cut", file);
  } finally {
    clearTimeout(timer);
  }
}

/**
 * @param {RuntimeFile} file
 * @param {Blob} blob
 */
async function verified(file, blob) {
  if (/^\s*</.test(await blob.slice(0, 256).text())) throw new DownloadFault("page", file);
  if (blob.size < file.size) throw new DownloadFault("cut", file);
  // A school's plain-http server gets no `subtle`, and so only the check on size.
  const digest = await crypto.subtle?.digest("SHA-256", await blob.arrayBuffer());
  const hex = digest && [...new Uint8Array(digest)].map((n) => n.toString(16).padStart(2, "0"));
  if (blob.size > file.size || (hex && hex.join("") !== file.sha256)) {
    throw new DownloadFault("damaged", file);
  }
  return blob;
}
