// Starts Pyodide and passes messages to the engine's host. It serves both kinds of worker.

import { DownloadFault, download } from "./download.js";

/** @import { FromWorker, Settings, ToWorker } from "./types.js" */

const STARTUP = [
  "pyodide.mjs",
  "pyodide.asm.mjs",
  "pyodide.asm.wasm",
  "startup.zip",
  "engine.zip",
  "course.json",
];
const PROGRESS_MILLISECONDS = 200;
const MAX_READER_BYTES = 512 * 2 ** 20;
const SETUP = `
import sys, sitecustomize
sitecustomize.finish()
sys.path.append("/lib/engine.zip")
from _ninefold_rest import MODULES, __file__ as found_in
from ninefold.stdlib import Gap
gap = Gap(MODULES)
sys.meta_path.append(gap)
def fill_gap():
    gap.fill(found_in.rpartition("/")[0], "/lib/rest.zip")
`;

/** @type {import("pyodide").PyodideAPI} */
let pyodide;
/** @type {Settings} */
let settings;
/** @type {(() => Promise<void>)[]} */
const unshelved = [];

/** @param {FromWorker} message */
const send = (message) => postMessage(message);

/**
 * Starts all the downloads, and gives each one's promise.
 * @param {string[]} names
 */
function fetchFiles(names) {
  const files = names.map((name) => settings.runtime.files[name]);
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
    const { bytes, shelve } = await download(file, settings.root, count, settings.retry);
    unshelved.push(shelve);
    return bytes;
  });
}

/** Without room on the shelf, the files are only fetched again. */
async function shelveFiles() {
  await Promise.allSettled(unshelved.splice(0).map((shelve) => shelve()));
  if (!settings.forReader) send({ event: "shelved" });
}

/** @param {Promise<Uint8Array<ArrayBuffer>>} source */
const importFrom = async (source) =>
  import(URL.createObjectURL(new Blob([await source], { type: "text/javascript" })));

async function start() {
  if (settings.forReader) confine();
  const [loader, glue, ...others] = fetchFiles(STARTUP);
  const [{ loadPyodide }, module, wasm, startup, engine, course] = await Promise.all([
    importFrom(loader),
    importFrom(glue),
    ...others,
  ]);
  // Pyodide fetches these two itself, and hangs if one is bad, so it is handed the checked copies.
  const network = fetch;
  self.fetch = async (url) =>
    String(url).endsWith(".wasm")
      ? new Response(wasm, { headers: { "Content-Type": "application/wasm" } })
      : new Response(startup);
  pyodide = await loadPyodide({
    indexURL: settings.root,
    createPyodideModule: module.default,
    lockFileContents: settings.runtime.lock,
    jsglobals: {}, // Python has no business with the network or the worker's own state
  });
  self.fetch = network;
  pyodide.FS.writeFile("/lib/engine.zip", engine);
  pyodide.runPython(SETUP);
  if (settings.forReader) await fillLibrary();
  await withLibrary(() => pyodide.runPython("from ninefold import host"));
  pyodide.globals.get("host").use_course(new TextDecoder().decode(course));
  setTimeout(shelveFiles);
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
  const host = pyodide.globals.get("host");
  return call === "run" ? (host.run(message, post) ?? "") : host.answer(message);
}

async function fillLibrary() {
  const [rest] = fetchFiles(["python_stdlib.zip"]);
  pyodide.FS.writeFile("/lib/rest.zip", await rest);
  await shelveFiles();
  pyodide.runPython("fill_gap()");
}

/**
 * The engine is pure, so a call that stopped for a missing module can simply be made again.
 * @param {() => string} attempt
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
