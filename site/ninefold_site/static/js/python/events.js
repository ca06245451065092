// What a run says.

/** @param {string} event A reader's code could send anything, and the engine refuses a null. */
export function parsed(event) {
  try {
    return JSON.parse(event);
  } catch {
    return null;
  }
}
