// JSON that may be anything: a stored record, or what a reader's code has sent.

/**
 * @param {string | null} text
 * @returns {any} Null, if it is not JSON.
 */
export function parse(text) {
  try {
    return JSON.parse(text ?? "");
  } catch {
    return null;
  }
}
