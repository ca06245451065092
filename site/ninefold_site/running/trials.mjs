// Runs each trial in a worker of its own, as a page would, from the files in the current folder.
// It reads its request from standard input, and writes each trial's events to results.json.

import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { isMainThread, parentPort, Worker, workerData } from "node:worker_threads";

/**
 * @typedef {{ task: string, offer: string, seconds: number, seed: number }} Trial
 * @typedef {{ code: string, phrases: string, files: Record<string, string> }} Course
 */

const REPAY_A_SNAPSHOT = 6; // trials

const load = (/** @type {string} */ name) => import(pathToFileURL(resolve(name)).href);

/**
 * @param {Trial} trial
 * @param {Course} course
 * @param {Uint8Array} [snapshot]
 * @returns {Promise<unknown[]>}
 */
function supervise(trial, course, snapshot) {
  const worker = new Worker(new URL(import.meta.url), { workerData: { trial, course, snapshot } });
  /** @type {unknown[]} */
  const events = [];
  /** @type {NodeJS.Timeout | undefined} */
  let timer;
  return new Promise((finish, fail) => {
    const end = (/** @type {string} */ kind, text = "") => {
      clearTimeout(timer);
      worker.terminate();
      finish([...events, { kind, text }]);
    };
    worker.on("message", ({ event, last }) => {
      if (event) events.push(JSON.parse(event));
      if (last) end("done");
      else timer ??= setTimeout(end, trial.seconds * 1000, "timeout"); // the first is its start
    });
    worker.on("error", (error) =>
      timer ? end("crashed", String(error).slice(0, 200)) : fail(error),
    );
    worker.on("exit", () => end("crashed"));
  });
}

/**
 * Snapshots are a private part of Pyodide, so without one a trial starts in the plain way.
 * @param {number} seed
 * @returns {Promise<Uint8Array | undefined>}
 */
function makeSnapshot(seed) {
  const worker = new Worker(new URL(import.meta.url), { workerData: { seed } });
  return new Promise((finish) => {
    worker.on("message", finish);
    worker.on("error", () => finish(undefined));
  }).finally(() => worker.terminate());
}

/**
 * @param {number} seed
 * @param {{ _makeSnapshot?: true, _loadSnapshot?: Uint8Array }} options
 */
async function start(seed, options) {
  globalThis.require = createRequire(import.meta.url); // see runtime/compile.mjs
  /** @type {typeof import("../static/js/python/reader.js")} */
  const reader = await load("reader.mjs");
  const { loadPyodide } = await load("pyodide.mjs");
  const unheard = { stdout: () => {}, stderr: () => {} };
  const settings = { indexURL: resolve("."), ...unheard, ...reader.pyodideSettings(seed) };
  const pyodide = await loadPyodide({ ...settings, ...options });
  if (!options._loadSnapshot) pyodide.pyimport("sitecustomize").finish_starting();
  reader.confine();
  return { pyodide, bridge: reader.bridgeIn(pyodide) };
}

/** @param {{ seed: number }} work */
async function sendSnapshot({ seed }) {
  const { pyodide } = await start(seed, { _makeSnapshot: true });
  pyodide.pyimport("ninefold.practice.grading");
  parentPort?.postMessage(pyodide.makeMemorySnapshot());
}

/** @param {{ trial: Trial, course: Course, snapshot?: Uint8Array }} work */
async function carryOut({ trial, course, snapshot }) {
  const resumed =
    snapshot && (await start(trial.seed, { _loadSnapshot: snapshot }).catch(() => {}));
  const { pyodide, bridge } = resumed ?? (await start(trial.seed, {}));
  pyodide.pyimport("ninefold.worker").start(course.code, course.phrases, "en");
  parentPort?.postMessage({});
  await bridge.run(trial.task, trial.offer, {
    post: (event, last) => parentPort?.postMessage({ event, last }),
    ask: () => void parentPort?.postMessage({ last: true }),
    sleep: (seconds) =>
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, seconds * 1000),
    fetch: (path) => new Uint8Array(readFileSync(course.files[path])),
  });
}

async function main() {
  /** @type {Course & { trials: Trial[], atOnce: number }} */
  const { trials, atOnce, ...course } = JSON.parse(readFileSync(0, "utf8"));
  // Workers share compiled WebAssembly for as long as something holds it.
  Object.assign(globalThis, { pyodide: new WebAssembly.Module(readFileSync("pyodide.asm.wasm")) });
  /** @type {unknown[][]} */
  const results = [];
  const waiting = trials.entries(); // shared, so that each trial is taken once
  /** @type {Record<number, ReturnType<typeof makeSnapshot>>} By hash seed, which each one fixes. */
  const snapshots = {};
  const work = async () => {
    for (const [index, trial] of waiting) {
      if (trials.length >= REPAY_A_SNAPSHOT) snapshots[trial.seed] ??= makeSnapshot(trial.seed);
      results[index] = await supervise(trial, course, await snapshots[trial.seed]);
    }
  };
  await Promise.all(Array.from({ length: atOnce }, work));
  writeFileSync("results.json", JSON.stringify(results));
  process.exit(); // a worker that is deep in WebAssembly may be slow to end
}

if (isMainThread) await main();
else await (workerData.trial ? carryOut : sendSnapshot)(workerData);
