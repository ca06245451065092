// Starts Pyodide and passes messages to the engine's worker.py. It serves both kinds of worker.

import { DownloadFault, download } from "./download.js";

/** @import { FromWorker, RuntimeFile, Settings, ToWorker } from "./types.js" */

const PROGRESS_MILLISECONDS = 200;
const MAX_READER_BYTES = 512 * 2 ** 20;

/** @type {import("pyodide").PyodideAPI} */
let pyodide;
/** @type {any} The module ninefold.worker. */
let engine;
/** @type {Settings} */
let settings;
/** @type {(() => Promise<void>)[]} */
const unkept = [];

/** @param {FromWorker} message */
const send = (message) => postMessage(message);

/**
 * Starts all the downloads, and gives each one's promise.
 * @param {RuntimeFile[]} files
 */
function fetchFiles(files) {
  const total = files.reduce((sum, file) => sum + file.size, 0);
  let [received, timer] = [0, 0];
  const report = () => {
    clearTimeout(timer);
    timer = 0;
    send({ progress: Math.min(received / total, 1) });
  };
  const count = (/** @type {number} */ bytes) => {
    received += bytes;
    // Each report repaints the page, which on a quick line would slow the start.
    if (received >= total) report();
    else timer ||= self.setTimeout(report, PROGRESS_MILLISECONDS);
  };
  return files.map(async (file) => {
    const { bytes, keep } = await download(file, settings, count);
    unkept.push(keep);
    return bytes;
  });
}

/** Without room in the offline cache, the files are only fetched again. */
async function keepFiles() {
  await Promise.allSettled(unkept.splice(0).map((keep) => keep()));
  if (!settings.forReader) send({ event: "cached" });
}

/** @param {Promise<Uint8Array<ArrayBuffer>>} source */
const importFrom = async (source) =>
  import(URL.createObjectURL(new Blob([await source], { type: "text/javascript" })));

async function start() {
  if (settings.forReader) confine();
  const { startup, lock, language } = settings.runtime;
  const downloads = fetchFiles(Object.values(startup));
  const file = (/** @type {string} */ name) => downloads[Object.keys(startup).indexOf(name)];
  const text = async (/** @type {string} */ name) => new TextDecoder().decode(await file(name));
  const [{ loadPyodide }, module] = await Promise.all([
    importFrom(file("pyodide.mjs")),
    importFrom(file("pyodide.asm.mjs")),
    ...downloads,
  ]);
  // Pyodide fetches these two itself, and hangs if one is bad, so it is handed the checked copies.
  const network = fetch;
  const asWasm = { headers: { "Content-Type": "application/wasm" } };
  self.fetch = async (url) =>
    String(url).endsWith(".wasm")
      ? new Response(await file("pyodide.asm.wasm"), asWasm)
      : new Response(await file("startup.zip"));
  pyodide = await loadPyodide({
    indexURL: settings.root,
    createPyodideModule: module.default,
    lockFileContents: lock,
    jsglobals: {}, // Python has no business with the network or the worker's own state
  });
  self.fetch = network;
  pyodide.FS.writeFile("/lib/engine.zip", await file("engine.zip"));
  pyodide.pyimport("sitecustomize").finish_starting("/lib/engine.zip");
  if (settings.forReader) await fillLibrary();
  engine = await withLibrary(() => pyodide.pyimport("ninefold.worker"));
  engine.start(await text("course.json"), await text("phrases.json"), language);
  setTimeout(keepFiles);
  return "";
}

/** A reader's code may fail in any way at all, and that is no error of the site's. */
function confine() {
  console.error = () => {};
  self.onunhandledrejection = (event) => event.preventDefault();
  // Python then raises MemoryError, long before a phone would close the tab.
  const grow = WebAssembly.Memory.prototype.grow;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * 65_536 > MAX_READER_BYTES) throw new RangeError();
    return grow.call(this, pages);
  };
}

/**
 * @param {string} event
 * @param {boolean} last
 */
function post(event, last) {
  send({ event });
  if (last) send({ result: "" }); // the code may be past stopping, so the page must not wait for it
}

/** @param {{ call: "answer" | "run", message: string }} request */
function call({ call, message }) {
  return call === "run" ? (engine.run(message, post) ?? "") : engine.answer(message);
}

async function fillLibrary() {
  const [rest] = fetchFiles([settings.runtime.library]);
  pyodide.FS.writeFile("/lib/rest.zip", await rest);
  await keepFiles();
  pyodide.pyimport("sitecustomize").add_full_library("/lib/rest.zip");
}

/**
 * The engine is pure, so a call that stopped for a missing module can simply be made again.
 * @template T
 * @param {() => T} attempt
 */
async function withLibrary(attempt) {
  try {
    return attempt();
  } catch (error) {
    if (!(error instanceof pyodide.ffi.PythonError && error.type === "LibraryNeeded")) throw error;
    await fillLibrary();
    return attempt();
  }
}

self.onmessage = async (/** @type {MessageEvent<ToWorker>} */ { data }) => {
  try {
    if ("start" in data) settings = data.start;
    const result = "start" in data ? await start() : await withLibrary(() => call(data));
    send({ result });
  } catch (error) {
    if (error instanceof DownloadFault) return send({ fault: error.fault });
    console.error(error);
    const detail = String(error).trim().split("\n").at(-1) ?? "";
    send({ fault: { phrase: "crashed", values: { detail } } });
  }
};
