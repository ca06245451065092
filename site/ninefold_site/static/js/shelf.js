// The site's files, kept in this browser for later visits and for use offline.

/** A folder that is named for its content, which therefore never changes. */
export const HASHED = /assets\/[a-z]+-[0-9a-f]{10}\//;

export class Shelf {
  #root;
  #cache;

  /** @param {string} root */
  constructor(root) {
    this.#root = root;
    // Sites on one host share their caches. Plain http and some private windows have none.
    const name = `ninefold|${new URL(root).pathname}`;
    this.#cache = (async () => caches.open(name))().catch(() => {});
  }

  /** @param {string} path From the site's root, or whole. */
  url(path) {
    return new URL(path, this.#root).href.replace(/(index\.html)?([?#].*)?$/, "");
  }

  /** @param {string} path */
  async get(path) {
    return (await this.#cache)?.match(this.url(path)).catch(() => {});
  }

  /**
   * @param {string} path
   * @param {BodyInit} body
   */
  async put(path, body) {
    await (await this.#cache)?.put(this.url(path), new Response(body));
  }

  /** @param {string} path */
  async drop(path) {
    await (await this.#cache)?.delete(this.url(path));
  }

  /**
   * Fetches a file and keeps it.
   * @param {string} path
   * @param {"force-cache" | "reload"} cache The service worker leaves both kinds alone.
   */
  async fetch(path, cache) {
    const url = this.url(path);
    const response = await fetch(url, { cache, signal: AbortSignal.timeout(300_000) });
    const blob = await response.blob();
    // A network's sign-in page must not be kept in place of a script.
    const impostor = blob.type.startsWith("text/html") && /\.(m?js|css|json|zip|wasm)$/.test(url);
    if (!response.ok || impostor) throw new TypeError(`${path} could not be fetched`);
    await this.put(path, blob);
  }
}
