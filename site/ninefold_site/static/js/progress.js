// The reader's progress: shown in the navigation, and exported, imported or cleared as a whole.

import { offerFile } from "./files.js";
import { say } from "./settings.js";
import { load, makeRecord, names, readRecord, remove, StorageFault, save } from "./storage.js";

/** @import { Work } from "./types.js" */

const FORMAT = "ninefold-progress";
const VERSION = 1;
const MAX_FILE_BYTES = 10_000_000;

/**
 * What cannot be read is reported by its own widget.
 * @param {string} name
 */
function peek(name) {
  try {
    return load(name);
  } catch {
    return undefined;
  }
}

function showProgress() {
  for (const link of document.querySelectorAll("a[data-tasks]")) {
    const tasks = link.getAttribute("data-tasks")?.split(" ") ?? [];
    const done = tasks.filter((id) => peek(`${link.getAttribute("data-page")}#${id}`)?.done).length;
    link.querySelector(".progress")?.remove();
    if (!done) continue;
    const badge = link.appendChild(document.createElement("small"));
    badge.className = done === tasks.length ? "progress complete" : "progress";
    badge.textContent = `${done === tasks.length ? "✓ " : ""}${done}/${tasks.length}`;
    badge.title = say("tasks_done", { done, count: tasks.length });
  }
}

function exportWork() {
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
  const bytes = new Uint8Array(await file.arrayBuffer());
  // Notepad may have saved it again as UTF-16.
  const encoding = { 255: "utf-16le", 254: "utf-16be" }[bytes[0]] ?? "utf-8";
  let parsed;
  try {
    parsed = JSON.parse(new TextDecoder(encoding, { fatal: true }).decode(bytes));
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
async function importWork(file) {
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

function clearWork() {
  if (!confirm(say("clear_work"))) return "";
  for (const name of names()) remove(name);
  location.reload();
  return "";
}

/** @param {HTMLElement} panel */
function connect(panel) {
  const [chooser] = panel.getElementsByTagName("input");
  const news = /** @type {HTMLElement} */ (panel.querySelector("[aria-live]"));

  /** @param {() => string | Promise<string>} job */
  async function report(job) {
    try {
      news.textContent = await job();
    } catch (error) {
      if (!(error instanceof StorageFault)) throw error;
      news.textContent = error.message;
    }
    showProgress();
  }

  panel.hidden = false;
  panel.addEventListener("click", ({ target }) => {
    const job = /** @type {HTMLElement} */ (target).dataset.progress;
    if (job === "import") chooser.click();
    else if (job) report(job === "export" ? exportWork : clearWork);
  });
  chooser.addEventListener("change", async () => {
    const [file] = chooser.files ?? [];
    if (file) await report(() => importWork(file));
    chooser.value = "";
  });
  for (const event of "storage ninefold-saved pageshow".split(" "))
    addEventListener(event, showProgress);
  showProgress();
}

// A course without widgets has no work to keep, and so no panel.
const panel = document.querySelector(".saved-work");
if (panel instanceof HTMLElement) connect(panel);
