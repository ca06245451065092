// Starts Python and passes messages to the engine's worker.py. It serves both kinds of worker.

import { Downloads } from "./downloads.js";
import { checkWebAssembly, PythonFault } from "./fault.js";
import { compile, startPyodide, WASM } from "./interpreter.js";
import { confine } from "./reader.js";
import { Running } from "./running.js";

/** @import { FromWorker, RuntimeFile, Settings, ToWorker } from "./types.js" */

const GROWN_BYTES = 200_000_000; // Python never gives memory back
const IDLE_MILLISECONDS = 500;

/** @type {{ postMessage: (message: FromWorker) => void }} The page that has this worker now. */
let page = self;
/** @type {Settings} */
let settings;
/** @type {import("pyodide").PyodideAPI} */
let pyodide;
/** @type {import("./snapshot.js").Snapshot | undefined} */
let snapshotToMake;
/** @type {any} The module ninefold.worker. */
let engine;
/** @type {Running} In a reader's worker. */
let running;
let idling = 0;

/** @param {FromWorker} message */
const send = (message) => page.postMessage(message);

/** @param {Record<string, RuntimeFile>} files */
const downloadsOf = (files) => new Downloads(files, settings, (progress) => send({ progress }));

/** @param {string} name */
const isPart = (name) => name.startsWith("engine");

/** @param {Downloads} downloads */
async function installParts(downloads) {
  const install = async (/** @type {string} */ name) =>
    pyodide.FS.writeFile(`/lib/${name}`, await downloads.bytes(name));
  await Promise.all(downloads.names.filter(isPart).map(install));
}

/** @param {Record<string, RuntimeFile>} files */
async function startPython(files) {
  checkWebAssembly();
  const { compiled, runtime } = settings;
  if (compiled) delete files[WASM];
  const downloads = downloadsOf(files);
  const compiling = compiled ? Promise.resolve(compiled) : compile(downloads);

  // Pyodide has the line to itself, and the rest comes while it starts.
  async function fetchTheRest() {
    if (!compiled) await downloads.bytes(WASM);
    send({ event: "fetched" });
    await Promise.all(downloads.names.map((name) => downloads.bytes(name)));
  }

  [{ pyodide, snapshotToMake }] = await Promise.all([
    startPyodide(downloads, compiling, settings),
    fetchTheRest(),
    compiling.then((module) => page === self && !settings.given && send({ compiled: module })),
  ]);
  await installParts(downloads);
  engine = pyodide.pyimport("ninefold.worker");
  const [code, phrases] = [
    await downloads.text("course.json"),
    await downloads.text("phrases.json"),
  ];
  engine.start(code, phrases, runtime.language);
  return downloads;
}

/** It is ready for a page that takes it over once it has that page's parts. */
async function changePage() {
  const { parts } = settings.runtime;
  const present = pyodide.FS.readdir("/lib");
  const lacking = Object.entries(parts).filter(([name]) => !present.includes(name));
  const downloads = downloadsOf(Object.fromEntries(lacking));
  send({ event: "fetched" });
  await installParts(downloads);
  engine.drop_jobs();
  return downloads;
}

/** This follows the start at once, so that no press or run is in the snapshot. */
async function keepSnapshot() {
  const snapshot = snapshotToMake;
  snapshotToMake = undefined;
  try {
    await snapshot?.keep(pyodide);
  } catch (error) {
    console.warn(error);
  }
}

/** @param {string} result */
function finish(result) {
  send({ result, grown: /** @type {any} */ (pyodide)._module.HEAP8.length > GROWN_BYTES });
}

async function startEngine() {
  const { startup, parts } = settings.runtime;
  const downloads = await (engine ? changePage() : startPython({ ...startup, ...parts }));
  finish("");
  await keepSnapshot();
  await downloads.keep();
  send({ event: "cached" });
}

/** WebKit gives even a sandbox a Cache Storage, though not the site's. A new worker would too. */
function removeCacheStorage() {
  for (let scope = /** @type {any} */ (self); scope; scope = Object.getPrototypeOf(scope)) {
    for (const name of ["caches", "Worker"]) delete scope[name];
  }
}

async function startReader() {
  confine();
  if (settings.given) removeCacheStorage();
  self.onunhandledrejection = (event) => event.preventDefault();
  const { startup, library, listing } = settings.runtime;
  // A reader's code may import anything, so its Python starts from the whole library.
  const own = { "startup.zip": library, "files.json": listing };
  const shared = Object.fromEntries(Object.entries(startup).filter(([name]) => !isPart(name)));
  const downloads = await startPython({ ...shared, ...own });
  running = new Running(pyodide, settings, await downloads.text("files.json"));
  // Its page believes nothing that a sandboxed worker says once it is ready for a pupil's code.
  if (settings.given) await keepSnapshot();
  finish(String(running.secondsForASmallTask()));
  // If no run is waiting, it gets ready to check an exercise too.
  const loadExercises = () => pyodide.pyimport("ninefold.authored.exercises");
  idling = self.setTimeout(loadExercises, IDLE_MILLISECONDS);
  await Promise.all([keepSnapshot(), downloads.keep(Object.keys(own))]);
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
  const downloads = downloadsOf({ library: settings.runtime.library });
  pyodide.FS.writeFile("/lib/rest.zip", await downloads.bytes("library"));
  await downloads.keep();
  pyodide.pyimport("sitecustomize").add_full_library("/lib/rest.zip");
  return engine.answer(request);
}

/** @param {ToWorker} message */
async function carryOut(message) {
  clearTimeout(idling);
  if ("start" in message) {
    settings = message.start;
    await (settings.reader ? startReader() : startEngine());
  } else if ("answer" in message) finish(await answer(message.answer));
  else if ("prepare" in message) finish(await running.prepare(message.prepare));
  else if ("run" in message) finish(await running.run(message.run, message.again, message.past));
  else if ("line" in message) running.answer(message.line);
  else close();
}

/** @param {MessageEvent<ToWorker>} event */
async function hear({ data }) {
  try {
    await carryOut(data);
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
