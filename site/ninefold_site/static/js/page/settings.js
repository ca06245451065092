// What the build tells the page: where the site is, what to fetch, and the words to use.

/** @import { Runtime } from "../python/types.js" */

/**
 * @typedef {object} PageSettings
 * @property {string} root
 * @property {string} page Its name, which is the same in every language.
 * @property {Record<string, string>} aliases Lessons' names, by their earlier names or a widget's
 * `lesson#id`.
 * @property {string} folder Its folder within the course, where its code runs.
 * @property {Record<string, string[]>} fingerprints See theme/fingerprints.py.
 * @property {boolean} early Whether a widget is on the first screen.
 * @property {Record<string, string>} languages Their own names, by tag.
 * @property {boolean} needsLibrary Whether its code will want the whole standard library.
 * @property {string} editor
 * @property {string | null} sheets The path of its widgets as they are on paper.
 * @property {Runtime} runtime Null in a course that has no widget.
 * @property {Record<string, string>} phrases
 */

/** @type {PageSettings} */
const settings = JSON.parse(document.getElementById("ninefold-settings")?.textContent ?? "");

export const root = new URL(settings.root, location.href).href;
/** All of an owner's sites on GitHub Pages share one storage, so each key begins with this. */
export const SITE = `ninefold|${new URL(root).pathname}|`;
export const { page, aliases, folder, fingerprints, editor, early, languages } = settings;
export const { runtime, needsLibrary, sheets } = settings;
const query = new URLSearchParams(location.search);
export const isClassView = document.querySelector("[data-class-view]") !== null;
/** The id of the one widget to show, if the address asks for that. */
export const embedded = isClassView ? null : query.get("embed");
/** "" for the worksheet, "answers" for the answer sheet, and null for the lesson itself. */
export const worksheet = isClassView || embedded ? null : query.get("worksheet");
/** What this page's own Python starts from. */
export const startupFiles = runtime ? Object.values({ ...runtime.startup, ...runtime.parts }) : [];
export const runtimeFiles = runtime ? [...startupFiles, runtime.library, runtime.listing] : [];
export const workerScript = new URL("../python/worker.js", import.meta.url).href;
/** Whether the reader has asked their browser to fetch no more than it must. */
export const savingData = Boolean(/** @type {any} */ (navigator).connection?.saveData);

/**
 * @param {string} phrase
 * @param {Record<string, string | number>} [values]
 */
export function say(phrase, values = {}) {
  return settings.phrases[phrase].replace(/\{(\w+)\}/g, (_, blank) => String(values[blank]));
}
