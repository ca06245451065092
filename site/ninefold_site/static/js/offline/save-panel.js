// The controls that save the course for offline use, cancel that, and remove it.

import { rememberLanguage } from "../page/language-switch.js";
import { tabChannel } from "../page/other-tabs.js";
import { languages, root, SITE, say } from "../page/settings.js";
import { OfflineCache } from "./cache.js";
import { SAVED_COURSE } from "./cache-keys.js";
import { FetchFault, saveWhole } from "./whole-course.js";

/** @typedef {{ wanted: string[], saved: string[] }} Choice Languages. Any page goes on with it. */

const CHOICE = ".languages";
const SIZES = "assets/ninefold-sizes.json";
const ALL = Object.keys(languages);
const HERE = document.documentElement.lang;
const PATIENCE_MILLISECONDS = 3000; // for the server to say whether a saved course has changed

const cache = new OfflineCache(root);
const panel = /** @type {HTMLElement} */ (document.querySelector(".offline"));
const part = (/** @type {string} */ css) => /** @type {HTMLElement} */ (panel.querySelector(css));
const [saveButton, cancelButton, removeButton] = panel.getElementsByTagName("button");
const [bar] = panel.getElementsByTagName("progress");
const everyLanguage = panel.querySelector("input");
const news = part("[aria-live]");
const otherTabs = tabChannel(`${SITE}offline`);

/** @type {Choice | undefined} */
let choice;
/** @type {{ all: number, languages: Record<string, number> } | undefined} In bytes. */
let sizes;
/** @type {{ stop: AbortController, ended: Promise<void> } | undefined} */
let saving;

const megabytes = (/** @type {number} */ bytes) => Math.ceil(bytes / 1e6);
const isSaved = (/** @type {string} */ language) => choice?.saved.includes(language);
const chosenLanguages = () => (everyLanguage?.checked ? ALL : [HERE]);

async function readChoice() {
  const kept = await cache.getJson(CHOICE);
  // The first release saved every language, and kept only the list of files.
  const released = !kept && (await cache.get(SAVED_COURSE));
  choice = released ? { wanted: ALL, saved: ALL } : kept?.v === 1 ? kept : undefined;
  const isOffered = (/** @type {string} */ tag) => ALL.includes(tag);
  // A redeploy has renamed or removed the language that was saved.
  if (choice?.wanted.length && !choice.wanted.some(isOffered))
    choice = { wanted: [HERE], saved: [] };
}

/** @param {Choice} next */
async function choose(next) {
  choice = next;
  await cache.put(CHOICE, JSON.stringify({ ...next, v: 1 }));
}

function show() {
  const unfinished = choice !== undefined && !choice.wanted.every(isSaved);
  const busy = saving !== undefined && unfinished;
  const focused = document.activeElement;
  const bytes = everyLanguage?.checked ? sizes?.all : sizes?.languages[HERE];
  part("#ninefold-size").textContent = bytes ? say("size", { megabytes: megabytes(bytes) }) : "";
  saveButton.ariaDisabled = busy ? "true" : null;
  if (everyLanguage) everyLanguage.disabled = busy || ALL.every(isSaved);
  cancelButton.hidden = !unfinished;
  removeButton.hidden = unfinished || !choice;
  if (!saving) part(".saving").hidden = true;
  if (focused instanceof HTMLElement && focused.hidden) saveButton.focus();
}

function sayWhatIsSaved() {
  const names = ALL.filter(isSaved).map((tag) => languages[tag]);
  if (names.length === ALL.length) return say("saved");
  return names.length ? say("saved_in", { languages: names.join(", ") }) : "";
}

/**
 * @param {string[]} wanted
 * @param {AbortSignal} signal
 */
async function saveAndSay(wanted, signal) {
  try {
    await saveWhole(cache, wanted, signal, (fraction, bytes) => {
      // The course has changed, and is not whole again until this ends.
      if (wanted.every(isSaved)) choose({ wanted, saved: [] }).then(show, () => {});
      const values = { percent: Math.floor(fraction * 100), megabytes: megabytes(bytes) };
      part(".saving").hidden = false;
      part(".saving p").textContent = say("saving", values);
      bar.value = fraction;
    });
    const isNews = !wanted.every(isSaved);
    await choose({ wanted, saved: wanted });
    if (isNews) otherTabs.postMessage("changed");
    return sayWhatIsSaved();
  } catch (error) {
    if (signal.aborted) return "";
    if (!(error instanceof FetchFault)) return say("save_no_room");
    if (wanted.every(isSaved)) return sayWhatIsSaved(); // offline, and so not brought up to date
    return `${say("save_failed")} (${decodeURIComponent(error.message)})`;
  }
}

async function stop() {
  saving?.stop.abort();
  await saving?.ended;
}

/** Finishes a save, or brings a finished one up to date. */
function goOn() {
  if (!saving && choice?.wanted.length) {
    const own = new AbortController();
    news.textContent = choice.wanted.every(isSaved) ? "" : say("save_goes_on");
    const late = setTimeout(() => (news.textContent ||= sayWhatIsSaved()), PATIENCE_MILLISECONDS);
    const ended = saveAndSay(choice.wanted, own.signal).then((words) => {
      clearTimeout(late);
      saving = undefined;
      news.textContent = words;
      show();
    });
    saving = { stop: own, ended };
  }
  show();
}

async function catchUp() {
  await stop();
  await readChoice();
  if (everyLanguage) everyLanguage.checked = ALL.every((tag) => choice?.wanted.includes(tag));
  news.textContent = "";
  goOn();
}

async function save() {
  navigator.storage?.persist?.();
  if (ALL.length > 1) rememberLanguage(HERE); // or offline, the root might lead to another
  const saved = choice?.saved ?? [];
  await choose({ wanted: [...new Set([...saved, ...chosenLanguages()])], saved });
  goOn();
}

async function cancel() {
  const saved = choice?.saved ?? [];
  await choose({ wanted: saved, saved });
  news.textContent = `${say("save_cancelled")} ${sayWhatIsSaved()}`;
}

async function remove() {
  await cache.clear();
  choice = undefined;
  news.textContent = say("save_removed");
}

/** Presses take turns, as each waits for the cache. */
let turn = Promise.resolve();

/**
 * @param {HTMLButtonElement} button
 * @param {() => Promise<void>} change
 */
function onPress(button, change) {
  const carryOut = async () => {
    await stop();
    await change().catch(() => (news.textContent = say("save_no_room")));
    show();
    if (button !== saveButton) otherTabs.postMessage("changed");
  };
  button.onclick = () => {
    if (!button.ariaDisabled) turn = turn.then(carryOut);
  };
}

export async function connectSavePanel() {
  const lookAgain = () => (turn = turn.then(catchUp));
  onPress(saveButton, save);
  onPress(cancelButton, cancel);
  onPress(removeButton, remove);
  everyLanguage?.addEventListener("change", show);
  otherTabs.onmessage = lookAgain;
  addEventListener("online", lookAgain);
  addEventListener("pageshow", (event) => event.persisted && lookAgain());
  await lookAgain();
  panel.hidden = false;
  sizes = await fetch(root + SIZES, { cache: "reload" }).then((response) => response.json());
  show();
}
