// What the build tells the page: where the site is, what to fetch, and the words to use.

/** @import { Runtime } from "../python/types.js" */

/**
 * @typedef {object} PageSettings
 * @property {string} root
 * @property {string} page Its name, which is the same in every language.
 * @property {string} folder Its folder within the course, where its code runs.
 * @property {Record<string, string[]>} fingerprints See theme/fingerprints.py.
 * @property {boolean} early Whether a widget is on the first screen.
 * @property {string[]} scripts
 * @property {string[]} workerScripts
 * @property {string} editor
 * @property {Runtime} runtime Null in a course that has no widget.
 * @property {Record<string, string>} phrases
 */

/** @type {PageSettings} */
const settings = JSON.parse(document.getElementById("ninefold-settings")?.textContent ?? "");
const scriptAddress = (/** @type {string} */ name) => new URL(`../${name}`, import.meta.url).href;

export const root = new URL(settings.root, location.href).href;
export const { page, folder, fingerprints, editor, runtime, early } = settings;
export const runtimeFiles = runtime
  ? [...Object.values(runtime.startup), runtime.library, runtime.listing]
  : [];
/** All that this page and its workers import. */
export const scripts = settings.scripts.map(scriptAddress);
/** A worker's script, and then all that it imports. */
export const workerScripts = settings.workerScripts.map(scriptAddress);

/**
 * @param {string} phrase
 * @param {Record<string, string | number>} [values]
 */
export function say(phrase, values = {}) {
  return settings.phrases[phrase].replace(/\{(\w+)\}/g, (_, blank) => String(values[blank]));
}
