// Where a worker finds the files that it has had before.

import { OfflineCache } from "../offline/cache.js";

/** @typedef {Pick<OfflineCache, "get" | "put">} Store */

/**
 * A sandboxed worker has no storage. It has what its page gave it, and offers the page what it makes.
 * @param {import("./types.js").Source} source
 * @returns {Store}
 */
export function storeFor({ root, given }) {
  if (!given) return new OfflineCache(root);
  return {
    get: async (path) => given[path] && new Response(given[path]),
    async put(path, body) {
      postMessage({ keep: path, bytes: new Uint8Array(await new Response(body).arrayBuffer()) });
    },
  };
}
