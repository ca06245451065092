// Starts Python and passes messages to the engine's worker.py. It serves both kinds of worker.

import { download } from "./download.js";
import { checkWebAssembly, PythonFault } from "./fault.js";
import { compile, interpreterFrom } from "./interpreter.js";
import { confine } from "./reader.js";
import { Running } from "./running.js";
import { Snapshot } from "./snapshot.js";

/** @import { FromWorker, RuntimeFile, Settings, ToWorker } from "./types.js" */

const PROGRESS_MILLISECONDS = 200;
const GROWN_BYTES = 200_000_000; // Python never gives memory back
// A reader's worker that nobody is waiting for gets ready to check an exercise too.
const [GRADING, IDLE_MILLISECONDS] = ["ninefold.authored.exercises", 500];
const WASM = "pyodide.asm.wasm";

/** @type {import("pyodide").PyodideAPI} */
let pyodide;
/** @type {any} The module ninefold.worker. */
let engine;
/** @type {Running} In a reader's worker. */
let running;
/** @type {Settings} */
let settings;
/** @type {Snapshot | undefined} If this start is to leave one. */
let snapshotToMake;
let idling = 0;
/** @type {(() => Promise<void>)[]} */
const unkept = [];

/** @type {{ postMessage: (message: FromWorker) => void }} To the page that has this worker now. */
let page = self;
/** @type {Set<string>} The paths of the files that it has started from. */
const installed = new Set();

/** @param {FromWorker} message */
const send = (message) => page.postMessage(message);

/**
 * Gives a function that downloads one of these by name, once. Progress is that of them all.
 * @param {Record<string, RuntimeFile>} files
 */
function downloader(files) {
  const total = Object.values(files).reduce((sum, file) => sum + file.size, 0);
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
  /** @type {Record<string, Promise<Uint8Array<ArrayBuffer>>>} */
  const begun = {};
  return (/** @type {string} */ name) =>
    (begun[name] ??= download(files[name], settings, count).then(({ bytes, keep }) => {
      // The engine's worker keeps the files that both start from.
      if (!settings.reader || files[name] !== settings.runtime.startup[name]) unkept.push(keep);
      return bytes;
    }));
}

/** Without room in the offline cache, the files are only fetched again. */
async function keepFiles() {
  await Promise.allSettled(unkept.splice(0).map((keep) => keep()));
  if (!settings.reader) send({ event: "cached" });
}

function filesToStartFrom() {
  const { startup, parts, library, listing } = settings.runtime;
  // A reader's code may import anything, so its Python starts from the whole library.
  const own = settings.reader ? { "startup.zip": library, "files.json": listing } : parts;
  /** @type {Record<string, RuntimeFile>} */
  const files = { ...startup, ...own };
  if (settings.reader) delete files["engine.zip"];
  if (settings.compiled) delete files[WASM];
  return files;
}

/**
 * Snapshots are a private part of Pyodide, so after any failure it starts in the plain way.
 * @param {Awaited<ReturnType<typeof interpreterFrom>>} load
 * @param {Snapshot} snapshot
 * @param {import("./snapshot.js").Saved} [saved]
 */
async function boot(load, snapshot, saved) {
  try {
    if (saved) {
      pyodide = await load(saved);
      pyodide.pyimport("random").seed(); // or every worker would draw the same numbers
      return;
    }
  } catch (error) {
    console.warn(error);
  }
  pyodide = await load();
  pyodide.pyimport("sitecustomize").finish_starting();
  snapshotToMake = snapshot;
}

/**
 * @param {Record<string, RuntimeFile>} files
 * @param {ReturnType<typeof downloader>} file
 */
async function startPyodide(files, file) {
  checkWebAssembly();
  const snapshot = new Snapshot(settings.root, files["startup.zip"].path);
  const reading = snapshot.read();
  const compiled = settings.compiled ?? compile(file(WASM));

  async function start() {
    await boot(await interpreterFrom(file, compiled, settings), snapshot, await reading);
  }

  async function share() {
    if (page === self && !settings.compiled) send({ compiled: await compiled });
  }

  async function fetchTheRest() {
    // On a first visit Pyodide has the line to itself, and the rest comes while it starts.
    if (!(await reading) && WASM in files) await file(WASM);
    await Promise.all(Object.keys(files).map(file));
  }

  const fetched = WASM in files && file(WASM).then(() => send({ event: "fetched" }));
  await Promise.all([start(), share(), fetchTheRest(), fetched]);
}

/** A worker that an earlier page started takes only the parts that it lacks. */
async function start() {
  const { reader, runtime } = settings;
  if (reader) confine();
  if (reader) self.onunhandledrejection = (event) => event.preventDefault();
  const lacking = Object.entries(filesToStartFrom()).filter(([, { path }]) => !installed.has(path));
  const files = Object.fromEntries(lacking);
  const file = downloader(files);
  const text = async (/** @type {string} */ name) => new TextDecoder().decode(await file(name));
  if (engine) send({ event: "fetched" });
  else await startPyodide(files, file);
  const parts = Object.keys(files).filter((name) => name.startsWith("engine"));
  await Promise.all(
    parts.map(async (name) => pyodide.FS.writeFile(`/lib/${name}`, await file(name))),
  );
  if (!engine) {
    engine = pyodide.pyimport("ninefold.worker");
    engine.start(await text("course.json"), await text("phrases.json"), runtime.language);
  }
  for (const [, { path }] of lacking) installed.add(path);
  if (!reader) return "";
  running = new Running(pyodide, settings, await text("files.json"));
  idling = self.setTimeout(() => pyodide.pyimport(GRADING), IDLE_MILLISECONDS);
  return String(running.secondsForASmallTask());
}

/** It follows the start at once, so that no press or run is in the snapshot. */
async function keepForLaterStarts() {
  const snapshot = snapshotToMake;
  snapshotToMake = undefined;
  try {
    await snapshot?.keep(pyodide);
  } catch (error) {
    console.warn(error);
  }
  await keepFiles();
}

/** @param {Exclude<ToWorker, { line: string } | { close: true }>} message */
function call(message) {
  if ("start" in message) {
    settings = message.start;
    return start();
  }
  clearTimeout(idling);
  if ("prepare" in message) return running.prepare(message.prepare);
  if ("run" in message) return running.run(message.run, message.again, message.past);
  return answer(message.answer);
}

/**
 * The engine is pure, so a call that stopped for a missing module can simply be made again.
 * @param {string} request
 */
async function answer(request) {
  try {
    return engine.answer(request);
  } catch (error) {
    if (!(error instanceof pyodide.ffi.PythonError && error.type === "LibraryNeeded")) throw error;
  }
  const rest = await downloader({ library: settings.runtime.library })("library");
  pyodide.FS.writeFile("/lib/rest.zip", rest);
  await keepFiles();
  pyodide.pyimport("sitecustomize").add_full_library("/lib/rest.zip");
  return engine.answer(request);
}

/** @param {MessageEvent<ToWorker>} event */
async function hear({ data }) {
  if ("close" in data) return close();
  if ("line" in data) return running.answer(data.line);
  try {
    const result = await call(data);
    send({ result, grown: /** @type {any} */ (pyodide)._module.HEAP8.length > GROWN_BYTES });
    if ("start" in data) await keepForLaterStarts();
  } catch (error) {
    if (error instanceof PythonFault) return send({ fault: error.fault });
    console.error(error);
    const detail = String(error).trim().split("\n").at(-1) ?? "";
    send({ fault: { phrase: "crashed", values: { detail } } });
  }
}

self.onmessage = hear;
addEventListener("connect", (event) => {
  const [port] = /** @type {MessageEvent} */ (event).ports;
  page = port;
  port.onmessage = hear;
});
