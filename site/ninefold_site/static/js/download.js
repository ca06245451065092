// Fetches one file of the runtime, and says exactly what went wrong if it is not the right one.

import { Shelf } from "./shelf.js";

/** @import { RuntimeFile } from "./types.js" */
/** @typedef {Uint8Array<ArrayBuffer>} Bytes */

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
 * @returns {Promise<{ bytes: Bytes, shelve: () => Promise<void> }>} Shelving can wait a moment.
 */
export async function download(file, root, onBytes, retry) {
  const shelf = new Shelf(root);
  // A reader's code could write to the shelf, so its copy is checked like any other.
  const kept = await (await shelf.get(file.path))
    ?.arrayBuffer()
    .then((buffer) => verified(file, new Uint8Array(buffer)))
    .catch(() => {});
  if (kept) {
    onBytes(kept.length);
    return { bytes: kept, shelve: async () => {} };
  }
  const fetched = async (/** @type {RequestCache} */ cache) =>
    verified(file, await receive(file, root, onBytes, cache));
  const bytes = await fetched("force-cache").catch((error) => {
    if (retry) return fetched("reload");
    throw error;
  });
  return { bytes, shelve: () => shelf.put(file.path, bytes) };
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
    const bytes = new Uint8Array(file.size + 1); // one more shows that there was too much
    let length = 0;
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      clearTimeout(timer);
      timer = watch();
      const part = read.value.subarray(0, bytes.length - length);
      bytes.set(part, length);
      length += part.length;
      onBytes(part.length);
    }
    return bytes.subarray(0, length);
  } catch (error) {
    if (error instanceof DownloadFault) throw error;
    throw new DownloadFault(stall.signal.aborted ? "stalled" : "cut", file);
  } finally {
    clearTimeout(timer);
  }
}

/**
 * @param {RuntimeFile} file
 * @param {Bytes} bytes
 */
async function verified(file, bytes) {
  const opening = new TextDecoder().decode(bytes.subarray(0, 256));
  if (/^\s*</.test(opening)) throw new DownloadFault("page", file);
  if (bytes.length < file.size) throw new DownloadFault("cut", file);
  // A school's plain-http server gets no `subtle`, and so only the check on size.
  const digest = await crypto.subtle?.digest("SHA-256", bytes);
  const hex = digest && [...new Uint8Array(digest)].map((n) => n.toString(16).padStart(2, "0"));
  if (bytes.length > file.size || (hex && hex.join("") !== file.sha256)) {
    throw new DownloadFault("damaged", file);
  }
  return bytes;
}
