// Exporting, importing and clearing all of a reader's work. Each gives a message for the reader.

import { offerFile, readText } from "../page/files.js";
import { say } from "../page/settings.js";
import { currentName } from "./renaming.js";
import {
  clearEverywhere,
  despiteFaults,
  makeRecord,
  names,
  peek,
  readRecord,
  remove,
  StorageFault,
  save,
  setAside,
} from "./storage.js";

/** @import { Work } from "../python/types.js" */

const FORMAT = "ninefold-progress";
const VERSION = 1;
const MAX_FILE_BYTES = 10_000_000;
const MOST_NAMED = 30;

/**
 * @param {string} name The file's.
 * @param {string} [pupil] Their name, in a file that is to be handed in.
 * @returns {number} How many items it holds.
 */
export function offerWork(name, pupil) {
  const saved = names().flatMap((name) => {
    const work = peek(name);
    return work ? [[name, makeRecord(work)]] : [];
  });
  const file = { format: FORMAT, version: VERSION, name: pupil, work: Object.fromEntries(saved) };
  offerFile({ name, text: JSON.stringify(file) });
  return saved.length;
}

export const exportWork = () => say("exported", { count: offerWork("ninefold-progress.json") });

/**
 * @param {File} file
 * @returns {Promise<[string, Work][]>}
 */
async function readFile(file) {
  if (file.size > MAX_FILE_BYTES) {
    throw new StorageFault(say("file_too_big", { limit: MAX_FILE_BYTES.toLocaleString() }));
  }
  let parsed;
  try {
    parsed = JSON.parse(await readText(file));
  } catch {
    throw new StorageFault(say("not_progress"));
  }
  if (parsed?.format !== FORMAT || !(parsed.work instanceof Object) || Array.isArray(parsed.work)) {
    throw new StorageFault(say("not_progress"));
  }
  if (parsed.version !== VERSION) throw new StorageFault(say("file_newer"));
  return Object.entries(parsed.work).map(([name, record]) => {
    try {
      return [currentName(name), readRecord(record)];
    } catch {
      throw new StorageFault(say("file_damaged", { name: name.slice(0, 80) }));
    }
  });
}

/** @type {(work: Work) => string} */
const content = ({ state, draft, boxes }) => JSON.stringify([state, draft?.code, boxes]);

/** @param {string[]} clashing */
const listed = (clashing) =>
  [...clashing.slice(0, MOST_NAMED), ...(clashing.length > MOST_NAMED ? "…" : [])]
    .map((name) => name.slice(0, 80))
    .join(", ");

/** @param {File} file */
export async function importWork(file) {
  const incoming = await readFile(file);
  const before = new Map(names().map((name) => [name, peek(name)]));
  const clashing = incoming.flatMap(([name, work]) => {
    const mine = before.get(name);
    return mine && content(mine) !== content(work) ? name : [];
  });
  const values = { count: clashing.length, names: listed(clashing) };
  const replacing =
    clashing.length > 0 && confirm(`${say("replace_work", values)}\n${say("clash_names", values)}`);
  const taken = incoming.filter(([name]) => replacing || !clashing.includes(name));
  try {
    for (const [name, work] of taken) {
      const mine = before.get(name);
      if (mine && clashing.includes(name)) setAside(name, mine);
      save(name, { ...work, done: work.done || mine?.done });
    }
  } catch (error) {
    // With no room, nothing changes. Removing first makes room for what was there.
    for (const name of names()) if (!before.has(name)) remove(name);
    for (const [name] of taken) {
      const mine = before.get(name);
      if (mine) despiteFaults(() => save(name, mine));
    }
    throw error;
  }
  dispatchEvent(new Event("ninefold-imported"));
  const count = taken.length;
  if (replacing) return `${say("imported", { count })} ${say("imported_over", values)}`;
  return clashing.length ? say("imported_some", { ...values, count }) : say("imported", { count });
}

export function clearWork() {
  if (confirm(say("clear_work"))) clearEverywhere();
  return "";
}
