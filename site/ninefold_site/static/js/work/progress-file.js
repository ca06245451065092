// Exporting, importing and clearing all of a reader's work. Each gives a message for the reader.

import { offerFile, readText } from "../page/files.js";
import { say } from "../page/settings.js";
import { makeRecord, names, peek, readRecord, remove, StorageFault, save } from "./storage.js";

/** @import { Work } from "../python/types.js" */

const FORMAT = "ninefold-progress";
const VERSION = 1;
const MAX_FILE_BYTES = 10_000_000;

export function exportWork() {
  const saved = names().flatMap((name) => {
    const work = peek(name);
    return work ? [[name, makeRecord(work)]] : [];
  });
  const file = { format: FORMAT, version: VERSION, work: Object.fromEntries(saved) };
  offerFile({ name: "ninefold-progress.json", text: JSON.stringify(file) });
  return say("exported", { count: saved.length });
}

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
      return [name, readRecord(record)];
    } catch {
      throw new StorageFault(say("file_damaged", { name: name.slice(0, 80) }));
    }
  });
}

/** @param {File} file */
export async function importWork(file) {
  const incoming = await readFile(file);
  const before = incoming.map(([name]) => peek(name));
  const differing = incoming.filter(
    ([, work], index) => before[index] && JSON.stringify(before[index]) !== JSON.stringify(work),
  );
  if (differing.length && !confirm(say("replace_work", { count: differing.length }))) return "";
  let written = 0;
  try {
    for (const [name, work] of incoming) {
      save(name, { ...work, done: work.done || before[written]?.done });
      written++;
    }
  } catch (error) {
    // All or nothing. Removing them all first makes room for what was there.
    const undone = incoming.slice(0, written).map(([name]) => name);
    for (const name of undone) remove(name);
    for (const [index, name] of undone.entries()) if (before[index]) save(name, before[index]);
    throw error;
  }
  dispatchEvent(new Event("ninefold-imported"));
  return say("imported", { count: incoming.length });
}

export function clearWork() {
  if (!confirm(say("clear_work"))) return "";
  for (const name of names()) remove(name);
  location.reload();
  return "";
}
