// Keeps each page that is seen, with what it needs, and offers to save the whole course.

import { root, runtime, say, savingData, startupFiles, workerScript } from "../page/settings.js";
import { download } from "../python/download.js";
import { saveWhole } from "./whole-course.js";
import { OfflineCache } from "./cache.js";
import { HASHED, OFFLINE_PAGE, SAVED_COURSE } from "./cache-keys.js";

const WAIT_MILLISECONDS = 2500;

const cache = new OfflineCache(root);
const panel = /** @type {HTMLElement} */ (document.querySelector(".offline"));
const widgets = [...document.querySelectorAll("[data-widget]")];

/** @param {number} milliseconds */
const pause = (milliseconds) => new Promise((go) => setTimeout(go, milliseconds));

/** @param {string} path */
async function keep(path) {
  // The browser's cache has the very copy that is on show.
  if (!(HASHED.test(path) && (await cache.get(path)))) await cache.fetch(path, "force-cache");
}

/** @param {string} selector */
function addresses(selector) {
  // A template holds what a widget may show later, such as a picture in a hint.
  const templates = [...document.querySelectorAll("template")].map(({ content }) => content);
  return [document, ...templates]
    .flatMap((part) => [...part.querySelectorAll(selector)])
    .map((element) => element.getAttribute("href") ?? element.getAttribute("src") ?? "")
    .map((href) => Object.assign(document.createElement("a"), { href }).href) // made whole
    .filter((url) => url.startsWith(root));
}

async function diagramFiles() {
  if (!document.getElementById("ninefold-mermaid")) return [];
  return (await import("../page/diagrams.js")).mermaidFiles();
}

async function keepPage() {
  await Promise.all([...addresses("link[rel=stylesheet]"), import.meta.url, workerScript].map(keep));
  const extras = [...addresses("img, script[src], link[rel=icon]"), OFFLINE_PAGE];
  await Promise.allSettled([...extras, ...(await diagramFiles())].map(keep));
  // An older copy that can still be played is better than a new one without its Python.
  const python = widgets.length ? Object.values(runtime.startup) : [];
  const kept = await Promise.all(python.map(({ path }) => cache.get(path)));
  const cachedPage = async () => (await cache.get(location.href))?.text();
  const before = await cachedPage();
  if (before && !kept.every(Boolean)) return;
  await keep(location.href);
  if (before && before !== (await cachedPage()))
    navigator.serviceWorker.controller?.postMessage("tidy");
}

/** What the page will want later, fetched once Python no longer needs the line. */
async function keepTheRest() {
  await keepPage();
  await Promise.all(widgets.flatMap((w) => w.getAttribute("data-first-moves") ?? []).map(keep));
  if (savingData || !document.querySelector("[data-editor]")) return;
  await pause(WAIT_MILLISECONDS);
  for (const file of [runtime.listing, runtime.library]) {
    await (await download(file, { root, runtime, retry: false }, () => {})).keep();
  }
}

async function saveCourse() {
  const [button] = panel.getElementsByTagName("button");
  const [progress, news] = panel.getElementsByTagName("span");
  if (button.ariaDisabled) return;
  button.ariaDisabled = "true";
  news.textContent = "";
  try {
    await saveWhole(cache, (fraction, bytes) => {
      const values = { percent: Math.floor(fraction * 100), megabytes: Math.ceil(bytes / 1e6) };
      progress.textContent = say("saving", values);
    });
    news.textContent = say("saved");
  } catch (error) {
    const full = error instanceof DOMException && error.name === "QuotaExceededError";
    const saved = !full && (await cache.get(SAVED_COURSE)); // offline, and so not brought up to date
    news.textContent = say(saved ? "saved" : full ? "save_no_room" : "save_failed");
  }
  progress.textContent = "";
  button.ariaDisabled = null;
}

async function start() {
  const pythonCached = new Promise((go) => {
    if (document.documentElement.dataset.python === "ready") go(undefined);
    addEventListener("ninefold-python-cached", go);
  });
  // The lesson and its Python come first.
  await Promise.race([pythonCached, pause(widgets.length ? WAIT_MILLISECONDS : 0)]);
  await navigator.serviceWorker.register(`${root}service-worker.js`);
  await navigator.serviceWorker.ready;
  panel.hidden = false;
  panel.querySelector("button")?.addEventListener("click", () => {
    navigator.storage?.persist?.();
    saveCourse();
  });
  await keepPage().catch(() => {});
  document.documentElement.dataset.offline = "ready";
  if (await cache.get(SAVED_COURSE)) await saveCourse();
  await pythonCached;
  await keepTheRest();
}

// `ninefold serve` must never show a stale page. Elsewhere the site works without any of this.
if (!document.querySelector('script[src^="/.preview/"]')) start().catch(() => {});
