// What the build tells the page: where the site is, what to fetch, and the words to use.

/** @type {{ root: string, page: string, early: boolean, scripts: string[], editor: string, runtime: import("./types.js").Runtime, phrases: Record<string, string> }} */
const settings = JSON.parse(document.getElementById("ninefold-settings")?.textContent ?? "");

export const root = new URL(settings.root, location.href).href;
export const { page, editor, runtime, early } = settings;
/** All that this page and its workers import. */
export const scripts = settings.scripts.map((name) => new URL(name, import.meta.url).href);

/**
 * @param {string} phrase
 * @param {Record<string, string | number>} [values]
 */
export function say(phrase, values = {}) {
  return settings.phrases[phrase].replace(/\{(\w+)\}/g, (_, blank) => String(values[blank]));
}
