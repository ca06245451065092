// Fetches one file of the runtime, and says exactly what went wrong if it is not the right one.

import { receive } from "../offline/receive.js";
import { PythonFault } from "./fault.js";
import { storeFor } from "./store.js";

/** @import { RuntimeFile, Source } from "./types.js" */
/** @typedef {Uint8Array<ArrayBuffer>} Bytes */

class DownloadFault extends PythonFault {
  /**
   * @param {string} phrase
   * @param {RuntimeFile} file
   * @param {number} [status]
   */
  constructor(phrase, file, status = 0) {
    super({ phrase, values: { file: file.path.replace(/.*\//, ""), status } });
  }
}

/**
 * @param {RuntimeFile} file
 * @param {Source} source
 * @param {(bytes: number) => void} onBytes
 * @returns {Promise<{ bytes: Bytes, keep: () => Promise<void> }>} `keep` saves it for offline use.
 */
export async function download(file, source, onBytes) {
  const offline = storeFor(source);
  // A reader's code could write to the offline cache, so its copy is checked like any other.
  const kept = await (await offline.get(file.path))
    ?.arrayBuffer()
    .then((buffer) => verified(file, new Uint8Array(buffer)))
    .catch(() => {});
  if (kept) {
    onBytes(kept.length);
    return { bytes: kept, keep: async () => {} };
  }
  const fetched = async (/** @type {RequestCache} */ cache) =>
    verified(file, await fetchBytes(file, source, onBytes, cache));
  const bytes = await fetched("force-cache").catch((error) => {
    if (source.retry) return fetched("reload");
    throw error;
  });
  return { bytes, keep: () => offline.put(file.path, bytes) };
}

/**
 * @param {RuntimeFile} file
 * @param {Source} source
 * @param {(bytes: number) => void} onBytes
 * @param {RequestCache} cache
 */
async function fetchBytes(file, { root, runtime, signal }, onBytes, cache) {
  const bytes = new Uint8Array(file.size + 1); // one more shows that there was too much
  let length = 0;
  const how = { cache, signal, stallSeconds: runtime.stallSeconds };
  const { ok, status } = await receive(new URL(file.path, root), how, (piece) => {
    const part = piece.subarray(0, bytes.length - length);
    bytes.set(part, length);
    length += part.length;
    onBytes(part.length);
  }).catch((error) => {
    throw new DownloadFault(error.name === "TimeoutError" ? "stalled" : "cut", file);
  });
  if (!ok) throw new DownloadFault("status", file, status);
  return bytes.subarray(0, length);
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
