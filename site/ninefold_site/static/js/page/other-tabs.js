// A line to the site's other tabs.

/**
 * @param {string} name
 * @returns {Pick<BroadcastChannel, "onmessage" | "postMessage">}
 */
export function tabChannel(name) {
  try {
    return new BroadcastChannel(name);
  } catch {
    // Firefox refuses one where storage is blocked, and then tabs share nothing to tell of.
    return { onmessage: null, postMessage() {} };
  }
}
