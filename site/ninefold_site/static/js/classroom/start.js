// The class view. Pupils' files stay in this page and its worker, and are never stored.

import "../page/start.js";
import { make } from "../page/elements.js";
import { offerFile, readText } from "../page/files.js";
import { say } from "../page/settings.js";
import { engine } from "../python/engine.js";
import { Callout } from "../widgets/callout.js";
import { Loader } from "../widgets/loader.js";
import { Job } from "./job.js";
import { checkAgain, playRoundRobin } from "./pupils-code.js";
import { ask } from "./requests.js";
import { moveInTable } from "./table-keys.js";
import { openWork } from "./work-dialog.js";

const root = /** @type {HTMLElement} */ (document.querySelector("[data-class-view]"));
const find = (/** @type {string} */ selector) =>
  /** @type {HTMLElement} */ (root.querySelector(selector));
const chooser = /** @type {HTMLInputElement} */ (find("[type=file]"));
const lessons = /** @type {HTMLSelectElement} */ (find("select"));
const syllabus = JSON.parse(document.getElementById("ninefold-syllabus")?.textContent ?? "");
const [reading, checking, playing] = ["reading", "checking", "playing"].map(
  (name) => new Job(name),
);
new Loader(root, new Callout(root));

/** @type {File[]} All that were given, to read again if Python has to start afresh. */
let files = [];
let read = 0;
/** @typedef {{ files: number, bytes: number, tooBig: string }} Limits */
/** @type {Promise<Limits> | undefined} */
let limits;

/** @param {Record<string, string>} parts */
function fill(parts) {
  for (const [name, html] of Object.entries(parts)) find(`[data-part="${name}"]`).innerHTML = html;
}

async function draw() {
  const { count, ...parts } = await ask("draw", lessons.value);
  fill(parts);
  find(".results").hidden = !count;
  find(".round-robin").hidden = !parts.players;
  return count;
}

/**
 * @param {File} file
 * @param {Limits} most
 * @returns {Promise<string>} Any news of it.
 */
async function add(file, most) {
  if (file.size > most.bytes) return most.tooBig;
  const text = await readText(file).catch(() => {});
  if (text === undefined) return say("file_unreadable");
  return ask("add", file.name, text);
}

/**
 * @param {File} file
 * @param {string} news
 */
function tell(file, news) {
  find(".file-news").append(make("li", {}, make("b", {}, file.name), " ", news));
  find(".file-news").hidden = false;
}

/** Files that are dropped while others are being read wait their turn. */
let turn = Promise.resolve();

/** @param {File[]} more */
function readFiles(more) {
  turn = turn.then(() => readNow(more));
}

/** @param {File[]} more */
function readNow(more) {
  return reading.run(async (stop) => {
    limits ??= ask("start", syllabus);
    const most = await limits;
    if (more.length > most.files)
      return say("too_many_files", { limit: most.files.toLocaleString() });
    files.push(...more);
    for (; read < files.length && !stop.aborted; read++) {
      reading.progress(read, files.length);
      const [at, file] = [read, files[read]];
      const news = await add(file, most).catch((error) => {
        files.splice(at, 1); // or it would bring Python down again
        tell(file, error.message);
        throw error;
      });
      if (news) tell(file, news);
    }
    files = files.slice(0, read);
    return draw();
  });
}

/** Files are soon dropped again, but their results took time. */
function warnBeforeLeaving() {
  window.onbeforeunload = (event) => event.preventDefault();
}

/** @type {Record<string, (value: string) => unknown>} */
const ACTIONS = {
  open: (place) => openWork("open", place),
  watch: (number) => openWork("watch", number),
  csv: async () => offerFile({ name: "ninefold-marks.csv", text: await ask("csv") }),
  forget: () => {
    window.onbeforeunload = null;
    location.reload();
  },
  recheck: () =>
    checking.run(async (stop) => {
      warnBeforeLeaving();
      await checkAgain(checking, stop).finally(draw);
      return ask("checks_so_far");
    }),
  "round-robin": (task) =>
    playing.run(async (stop) => {
      fill({ league: "" });
      warnBeforeLeaving();
      await playRoundRobin(Number(task), playing, stop);
      fill({ league: await ask("league") });
      return stop.aborted ? "" : say("all_played");
    }),
};

root.addEventListener("click", ({ target }) => {
  const { action = "", value = "" } =
    /** @type {Element} */ (target).closest("button")?.dataset ?? {};
  ACTIONS[action]?.(value);
});
root.addEventListener("keydown", moveInTable);
lessons.addEventListener("change", draw);

function takeChosen() {
  if (chooser.files?.length) readFiles([...chooser.files]);
  chooser.value = ""; // or choosing the same file again would do nothing
}
chooser.addEventListener("change", takeChosen);
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  if (event.dataTransfer?.files.length) readFiles([...event.dataTransfer.files]);
});

// A new Python knows nothing of the files.
engine.addEventListener("change", () => {
  if (engine.status === "failed" && read + files.length > 0) {
    [limits, read] = [undefined, 0];
    find(".results").hidden = true;
  } else if (engine.status === "ready" && !limits && files.length) {
    fill({ league: "" });
    readFiles([]);
  }
});
limits = ask("start", syllabus);
takeChosen(); // some may have been chosen before this script came
