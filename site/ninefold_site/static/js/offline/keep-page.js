// Keeps each page that is seen, with what it needs.

import {
  isClassView,
  needsLibrary,
  root,
  runtime,
  savingData,
  sheets,
  startupFiles,
  workerScript,
} from "../page/settings.js";
import { download } from "../python/download.js";
import { OfflineCache } from "./cache.js";
import { HASHED, OFFLINE_PAGE } from "./cache-keys.js";
import { connectSavePanel } from "./save-panel.js";

const WAIT_MILLISECONDS = 2500;

const cache = new OfflineCache(root);
const widgets = [...document.querySelectorAll("[data-widget]")];
const hasPython = widgets.length > 0 || isClassView;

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

/** The pictures and fonts that the course's stylesheets have asked for. */
function styleFiles() {
  const fetched = /** @type {PerformanceResourceTiming[]} */ (
    performance.getEntriesByType("resource")
  );
  const isOurs = (/** @type {PerformanceResourceTiming} */ { initiatorType, name }) =>
    initiatorType === "css" && name.startsWith(root);
  return fetched.filter(isOurs).map(({ name }) => name);
}

async function diagramFiles() {
  if (!document.getElementById("ninefold-mermaid")) return [];
  return (await import("../page/diagrams.js")).mermaidFiles();
}

/** @param {import("../python/types.js").RuntimeFile} file */
async function keepChecked(file) {
  if (await cache.get(file.path)) return;
  await (await download(file, { root, runtime, retry: false }, () => {})).keep();
}

/** Whether this page's Python is kept. Once Python has come, what this page adds to it is small. */
async function keepPython() {
  const ready = document.documentElement.dataset.python === "ready";
  if (!ready && !(await cache.get(runtime.startup["pyodide.asm.wasm"].path))) return false;
  const results = await Promise.allSettled(startupFiles.map(keepChecked));
  return results.every(({ status }) => status === "fulfilled");
}

async function keepPage() {
  const scripts = [import.meta.url, ...(hasPython ? [workerScript] : [])];
  await Promise.all([...addresses("link[rel=stylesheet]"), ...scripts].map(keep));
  const extras = [...addresses("img, script[src], link[rel=icon]"), ...styleFiles(), OFFLINE_PAGE];
  await Promise.allSettled([...extras, ...(await diagramFiles())].map(keep));
  const playable = !hasPython || (await keepPython());
  const cachedPage = async () => (await cache.get(location.href))?.text();
  const before = await cachedPage();
  // An older copy that can still be played is better than a new one without its Python.
  if (before && !playable) return;
  await keep(location.href);
  if (before && before !== (await cachedPage()))
    navigator.serviceWorker.controller?.postMessage("tidy");
}

/** What the page will want later, fetched once Python no longer needs the line. */
async function keepTheRest() {
  await keepPage();
  await Promise.all(widgets.flatMap((w) => w.getAttribute("data-first-moves") ?? []).map(keep));
  if (sheets && !savingData) await keep(sheets);
  if (savingData || !needsLibrary) return;
  await pause(WAIT_MILLISECONDS);
  for (const file of [runtime.listing, runtime.library]) await keepChecked(file);
}

async function start() {
  const pythonCached = new Promise((go) => {
    if (document.documentElement.dataset.python === "ready") go(undefined);
    addEventListener("ninefold-python-cached", go);
  });
  // The lesson and its Python come first.
  await Promise.race([pythonCached, pause(hasPython ? WAIT_MILLISECONDS : 0)]);
  await navigator.serviceWorker.register(`${root}service-worker.js`);
  await navigator.serviceWorker.ready;
  connectSavePanel().catch(() => {}); // offline, it cannot learn the size
  await keepPage().catch(() => {});
  document.documentElement.dataset.offline = "ready";
  await pythonCached;
  await keepTheRest();
}

// `ninefold serve` must never show a stale page. Elsewhere the site works without any of this.
if (!document.querySelector('script[src^="/.preview/"]')) start().catch(() => {});
