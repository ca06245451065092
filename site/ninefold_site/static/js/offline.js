// Keeps each page that is seen, with what it needs, and offers to save the whole course.

import { root, runtime, say, scripts } from "./settings.js";
import { HASHED, Shelf } from "./shelf.js";

const WAIT_MILLISECONDS = 2500;

const shelf = new Shelf(root);
const panel = /** @type {HTMLElement} */ (document.querySelector(".offline"));
const widgets = [...document.querySelectorAll("[data-widget]")];

/** @param {number} milliseconds */
const pause = (milliseconds) => new Promise((go) => setTimeout(go, milliseconds));

/** @param {string} path */
async function keep(path) {
  // The browser's cache has the very copy that is on show.
  if (!(HASHED.test(path) && (await shelf.get(path)))) await shelf.fetch(path, "force-cache");
}

/** @param {string} selector */
function addresses(selector) {
  const found = /** @type {NodeListOf<HTMLLinkElement & HTMLImageElement>} */ (
    document.querySelectorAll(selector)
  );
  return [...found].map(({ href, src }) => href ?? src).filter((url) => url.startsWith(root));
}

async function keepPage() {
  await Promise.all([...addresses("link[rel=stylesheet]"), ...scripts].map(keep));
  const extras = [...addresses("img, script[src], link[rel=icon]"), "assets/offline.html"];
  await Promise.allSettled(extras.map(keep));
  // An older copy that can still be played is better than a new one without its Python.
  const python = widgets.length ? ["engine.zip", "course.json", "pyodide.asm.wasm"] : [];
  const kept = await Promise.all(python.map((name) => shelf.get(runtime.files[name].path)));
  const shelved = async () => (await shelf.get(location.href))?.text();
  const before = await shelved();
  if (before && !kept.every(Boolean)) return;
  await keep(location.href);
  if (before && before !== (await shelved()))
    navigator.serviceWorker.controller?.postMessage("tidy");
}

/** What the page will want later, fetched once Python no longer needs the line. */
async function keepTheRest() {
  await keepPage();
  await Promise.all(widgets.flatMap((w) => w.getAttribute("data-first-moves") ?? []).map(keep));
  const thrifty = /** @type {any} */ (navigator).connection?.saveData;
  if (thrifty || !document.querySelector("[data-editor]")) return;
  await pause(WAIT_MILLISECONDS);
  const { download } = await import("./download.js");
  await (await download(runtime.files["python_stdlib.zip"], root, () => {}, false)).shelve();
}

async function saveCourse() {
  const [button] = panel.getElementsByTagName("button");
  const [progress, news] = panel.getElementsByTagName("span");
  if (button.ariaDisabled) return;
  button.ariaDisabled = "true";
  news.textContent = "";
  try {
    const { saveWhole } = await import("./whole-course.js");
    await saveWhole(shelf, (fraction, bytes) => {
      const values = { percent: Math.floor(fraction * 100), megabytes: Math.ceil(bytes / 1e6) };
      progress.textContent = say("saving", values);
    });
    news.textContent = say("saved");
  } catch (error) {
    const full = error instanceof DOMException && error.name === "QuotaExceededError";
    const saved = !full && (await shelf.get(".saved")); // offline, and so not brought up to date
    news.textContent = say(saved ? "saved" : full ? "save_no_room" : "save_failed");
  }
  progress.textContent = "";
  button.ariaDisabled = null;
}

async function start() {
  const pythonShelved = new Promise((go) => {
    if (document.documentElement.dataset.python === "ready") go(undefined);
    addEventListener("ninefold-shelved", go);
  });
  // The lesson and its Python come first.
  await Promise.race([pythonShelved, pause(widgets.length ? WAIT_MILLISECONDS : 0)]);
  await navigator.serviceWorker.register(`${root}service-worker.js`);
  await navigator.serviceWorker.ready;
  panel.hidden = false;
  panel.querySelector("button")?.addEventListener("click", () => {
    navigator.storage?.persist?.();
    saveCourse();
  });
  await keepPage().catch(() => {});
  document.documentElement.dataset.offline = "ready";
  if (await shelf.get(".saved")) await saveCourse();
  await pythonShelved;
  await keepTheRest();
}

// `ninefold serve` must never show a stale page. Elsewhere the site works without any of this.
if (!document.querySelector('script[src^="/.preview/"]')) start().catch(() => {});
