// How the offline cache is named and keyed. Pages, workers and the service worker all go by this.

/** A folder that is named for its content, which therefore never changes. */
export const HASHED = /assets\/[a-z]+-[0-9a-f]{10}\//;

/** The key of the list of files, once the whole course is saved. */
export const SAVED_COURSE = ".saved";

/** Shown in place of a page that was never kept. */
export const OFFLINE_PAGE = "assets/offline.html";

/**
 * Sites on one host share their caches, so the name holds the site's path.
 * @param {string} root
 */
export const cacheName = (root) => `ninefold|${new URL(root).pathname}`;

/**
 * @param {string} path From the site's root, or whole.
 * @param {string} root
 */
export const cacheKey = (path, root) =>
  new URL(path, root).href.replace(/(index\.html)?([?#].*)?$/, "");
