// The reader's work in localStorage. docs/saved-work.md gives the formats.

import { parse } from "../page/json.js";
import { tabChannel } from "../page/other-tabs.js";
import { SITE, say } from "../page/settings.js";
import { readDifficulties } from "./difficulties.js";

/** @import { Work } from "../python/types.js" */

const VERSION = 1;
const MAX_DEPTH = 20; // JSON that nests far deeper would overflow Python's stack
// A key for each widget: two tabs can then never write over each other's widgets.
const WORK = `${SITE}work|`;
const VIEW = `${SITE}view|`;

// A set-aside record has this mark and a number after its name. No id can hold the mark.
const ASIDE = "~";
export const isAside = (/** @type {string} */ name) => /~\d+$/.test(name);

/** @type {Map<string, Work>} What storage refused. It can still be read and exported. */
const unsaved = new Map();
/** @type {Map<string, number>} When this tab last saved each record. */
const savedAt = new Map();
const tabs = tabChannel(SITE);
let cleared = false;

/** Its message is for the reader. */
export class StorageFault extends Error {}

/**
 * @template T
 * @param {(storage: Storage) => T} use
 */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch (error) {
    if (error instanceof StorageFault) throw error;
    const full = error instanceof DOMException && error.name === "QuotaExceededError";
    throw new StorageFault(say(full ? "storage_full" : "storage_blocked"));
  }
}

/** @param {string} prefix */
const keysUnder = (prefix) =>
  withStorage((storage) => Object.keys(storage).filter((key) => key.startsWith(prefix)));

/** @param {any} record */
const isNewer = (record) => typeof record?.v === "number" && record.v > VERSION;

/** @type {(levels: number, data: unknown) => boolean} */
const deeperThan = (levels, data) =>
  data instanceof Object &&
  (!levels || Object.values(data).some((part) => deeperThan(levels - 1, part)));

/**
 * Checks the outside of a record. The engine checks the state within it.
 * @param {any} record
 * @returns {Work}
 */
export function readRecord(record) {
  if (isNewer(record)) throw new StorageFault(say("storage_newer"));
  const { v, state, draft, boxes, done, origin, text } = record ?? {};
  const draftFits = !draft || (typeof draft.code === "string" && Number.isInteger(draft.revision));
  if (v !== VERSION || !state || !draftFits || deeperThan(MAX_DEPTH, record))
    throw new StorageFault(say("storage_corrupt"));
  const known = origin?.options instanceof Object && Array.isArray(origin.beside);
  return {
    state,
    draft,
    boxes: boxes instanceof Object ? boxes : undefined,
    done: done === true,
    difficulties: readDifficulties(record.difficulties),
    origin: known ? origin : undefined,
    text: typeof text === "string" ? text : undefined,
  };
}

/** @param {Work} work */
export const makeRecord = (work) => ({ v: VERSION, ...work });

function dropViews() {
  for (const key of keysUnder(VIEW)) localStorage.removeItem(key);
}

/**
 * @param {string} name A widget's page and id, as in `counting#tree`.
 * @returns {Work | undefined}
 */
export function load(name) {
  if (unsaved.has(name)) return unsaved.get(name);
  const text = withStorage((storage) => storage.getItem(WORK + name));
  return text === null ? undefined : readRecord(parse(text));
}

/**
 * `load`, without complaint: what cannot be read is reported by its own widget.
 * @param {string} name
 */
export function peek(name) {
  try {
    return load(name);
  } catch {
    return undefined;
  }
}

/**
 * @param {string} name
 * @param {Work} work
 */
export function save(name, work) {
  if (cleared) return;
  unsaved.set(name, work);
  savedAt.set(name, Date.now());
  dispatchEvent(new Event("ninefold-saving"));
  withStorage((storage) => {
    if (isNewer(parse(storage.getItem(WORK + name)))) throw new StorageFault(say("storage_newer"));
    const write = () => storage.setItem(WORK + name, JSON.stringify(makeRecord(work)));
    try {
      write();
    } catch {
      dropViews(); // they are only a cache
      write();
    }
  });
  unsaved.delete(name);
}

/** @param {() => void} write What cannot be stored is held in memory. */
export function despiteFaults(write) {
  try {
    write();
  } catch (error) {
    if (!(error instanceof StorageFault)) throw error;
  }
}

/**
 * Keeps work where its reader can read it and no widget will open it.
 * @param {string} name
 * @param {Work} work
 */
export function setAside(name, work) {
  let number = 1;
  while (peek(name + ASIDE + number)) number++;
  save(name + ASIDE + number, { ...work, done: false });
}

/** @param {string} name */
export function remove(name) {
  unsaved.delete(name);
  try {
    for (const prefix of [WORK, VIEW]) localStorage.removeItem(prefix + name);
  } catch {
    // Blocked storage holds nothing.
  }
}

export function names() {
  let stored = /** @type {string[]} */ ([]);
  try {
    stored = keysUnder(WORK).map((key) => key.slice(WORK.length));
  } catch {
    // Storage is blocked, which each widget says for itself.
  }
  return [...new Set([...stored, ...unsaved.keys()])];
}

/** The page is loaded afresh, since even an editor's undo would bring the work back. */
function forget() {
  cleared = true;
  location.reload();
}

export function clearEverywhere() {
  const then = Date.now();
  for (const name of names()) remove(name);
  despiteFaults(dropViews);
  tabs.postMessage(then);
  forget();
}

// A tab that was asleep hears late, so it removes only what it has itself saved meanwhile.
tabs.onmessage = ({ data: then }) => {
  for (const [name, time] of savedAt) if (time >= then) remove(name);
  forget();
};

/**
 * @param {string} name
 * @param {() => void} listener Called when another tab saves this widget.
 */
export function watch(name, listener) {
  addEventListener("storage", ({ key, newValue }) => {
    if (key === WORK + name && newValue && !unsaved.has(name)) listener();
  });
}

/**
 * A saved view lets a returning reader see their board before Python is ready.
 * @param {string} name
 * @param {string} stamp All that the view was drawn from.
 * @returns {string | undefined}
 */
export function loadView(name, stamp) {
  const view = parse(withStorage((storage) => storage.getItem(VIEW + name)));
  return view?.stamp === stamp && typeof view.html === "string" ? view.html : undefined;
}

/**
 * The first release kept a widget's options only in its view's stamp, as JSON.
 * @param {string} name
 * @returns {Record<string, string> | undefined}
 */
export function releasedOptions(name) {
  const stamp = parse(parse(withStorage((storage) => storage.getItem(VIEW + name)))?.stamp);
  const options = parse(stamp?.[2]);
  return options instanceof Object ? options : undefined;
}

/**
 * @param {string} name
 * @param {string} stamp
 * @param {string} html
 */
export function saveView(name, stamp, html) {
  try {
    if (!cleared) localStorage.setItem(VIEW + name, JSON.stringify({ stamp, html }));
  } catch {
    // Without it the board comes a moment later.
  }
}
