// The site's files, kept in this browser for later visits and for use offline.

import { cacheKey, cacheName } from "./cache-keys.js";
import { receive } from "./receive.js";

const NEVER_A_PAGE = /\.(m?js|css|json|g?zip|wasm|webmanifest|pagefind|pf_\w+)$/;

export class OfflineCache {
  #root;
  /** @type {Promise<Cache | void> | undefined} */
  #opening;

  /** @param {string} root */
  constructor(root) {
    this.#root = root;
  }

  #open() {
    // Plain http and some private windows have no caches.
    this.#opening ??= (async () => caches.open(cacheName(this.#root)))().catch(() => {});
    return this.#opening;
  }

  /** @param {string} path */
  async get(path) {
    return (await this.#open())?.match(cacheKey(path, this.#root)).catch(() => {});
  }

  /**
   * @param {string} path
   * @returns {Promise<any>} Nothing, if it is missing or damaged.
   */
  async getJson(path) {
    return (await this.get(path))?.json().catch(() => {});
  }

  /**
   * @param {string} path
   * @param {BodyInit} body
   */
  async put(path, body) {
    await (await this.#open())?.put(cacheKey(path, this.#root), new Response(body));
  }

  /** @param {string} path */
  async drop(path) {
    await (await this.#open())?.delete(cacheKey(path, this.#root));
  }

  /** File by file, since other tabs and workers have this cache open. */
  async clear() {
    const cache = await this.#open();
    if (cache) await Promise.all((await cache.keys()).map((request) => cache.delete(request)));
  }

  /**
   * Fetches a file and keeps it.
   * @param {string} path
   * @param {"force-cache" | "reload"} cache The service worker leaves both kinds alone.
   * @param {{ signal?: AbortSignal, onBytes?: (bytes: number) => void }} [watching]
   */
  async fetch(path, cache, { signal, onBytes } = {}) {
    const url = cacheKey(path, this.#root);
    /** @type {Blob[]} A browser can hold these on disk, and a video may not fit in memory. */
    const pieces = [];
    const { ok, headers } = await receive(url, { cache, signal }, (piece) => {
      pieces.push(new Blob([piece]));
      onBytes?.(piece.length);
    });
    const type = headers.get("Content-Type") ?? "";
    // A network's sign-in page must not be kept in place of a script.
    const isSignInPage = type.startsWith("text/html") && NEVER_A_PAGE.test(url);
    if (!ok || isSignInPage) throw new TypeError(`${path} could not be fetched`);
    await this.put(path, new Blob(pieces, { type }));
  }
}
