// How the offline cache is named and keyed. Pages, workers and the service worker all go by this.

/** A folder that is named for its content, which therefore never changes. */
export const HASHED = /assets\/[a-z]+-[0-9a-f]{10}\//;

/** The key of the list of the files that saving the course has put here. */
export const SAVED_COURSE = ".saved";

/** Shown in place of a page that was never kept. */
export const OFFLINE_PAGE = "assets/offline.html";

/**
 * Sites on one host share their caches, so the name holds the site's path.
 * @param {string} root
 */
export const cacheName = (root) => `ninefold|${new URL(root).pathname}`;

/**
 * One key for all the ways to write an address. It is escaped as the inventory's paths are.
 * @param {string} path From the site's root, or whole.
 * @param {string} root
 */
export function cacheKey(path, root) {
  const escaped = (/** @type {string} */ found) =>
    (found.length > 1 ? found : `%${found.charCodeAt(0).toString(16)}`).toUpperCase();
  const within = new URL(path, root).href.slice(root.length).replace(/[?#].*/, "");
  return root + within.replace(/(^|\/)index\.html$/, "$1").replace(/%\w\w|[^\w.~/-]/g, escaped);
}
