// Starts Pyodide and passes messages to the engine's worker.py. It serves both kinds of worker.

import { DownloadFault, download } from "./download.js";
import { confine, pyodideSettings } from "./reader.js";
import { Running } from "./running.js";

/** @import { FromWorker, RuntimeFile, Settings, ToWorker } from "./types.js" */

const PROGRESS_MILLISECONDS = 200;

/** @type {import("pyodide").PyodideAPI} */
let pyodide;
/** @type {any} The module ninefold.worker. */
let engine;
/** @type {Running} In a reader's worker. */
let running;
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
  if (!settings.reader) send({ event: "cached" });
}

/** @param {Promise<Uint8Array<ArrayBuffer>>} source */
const importFrom = async (source) =>
  import(URL.createObjectURL(new Blob([await source], { type: "text/javascript" })));

async function start() {
  const { reader, runtime } = settings;
  const { lock, language, library, listing } = runtime;
  if (reader) confine();
  if (reader) self.onunhandledrejection = (event) => event.preventDefault();
  // A reader's code may import anything, so its Python starts from the whole library.
  const whole = reader && { "startup.zip": library, "files.json": listing };
  /** @type {Record<string, RuntimeFile>} */
  const startup = { ...runtime.startup, ...whole };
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
    ...pyodideSettings(reader?.hashSeed),
  });
  self.fetch = network;
  pyodide.FS.writeFile("/lib/engine.zip", await file("engine.zip"));
  pyodide.pyimport("sitecustomize").finish_starting("/lib/engine.zip");
  engine = await withLibrary(() => pyodide.pyimport("ninefold.worker"));
  engine.start(await text("course.json"), await text("phrases.json"), language);
  if (!reader) {
    setTimeout(keepFiles);
    return "";
  }
  running = new Running(pyodide, settings, await text("files.json"));
  await keepFiles(); // now, as a run leaves no moment for it
  return String(running.secondsForASmallTask());
}

/** @param {Exclude<ToWorker, { line: string }>} message */
function call(message) {
  if ("start" in message) {
    settings = message.start;
    return start();
  }
  if ("prepare" in message) return running.prepare(message.prepare);
  if ("run" in message) return running.run(message.run, message.again, message.past);
  return withLibrary(() => engine.answer(message.answer));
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
  if ("line" in data) return running.answer(data.line);
  try {
    send({ result: await call(data) });
  } catch (error) {
    if (error instanceof DownloadFault) return send({ fault: error.fault });
    console.error(error);
    const detail = String(error).trim().split("\n").at(-1) ?? "";
    send({ fault: { phrase: "crashed", values: { detail } } });
  }
};
