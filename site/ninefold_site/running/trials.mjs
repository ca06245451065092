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

const load = (/** @type {string} */ name) => import(pathToFileURL(resolve(name)).href);

/**
 * @param {Trial} trial
 * @param {Course} course
 * @returns {Promise<unknown[]>}
 */
function supervise(trial, course) {
  const worker = new Worker(new URL(import.meta.url), { workerData: { trial, course } });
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

/** @param {{ trial: Trial, course: Course }} work */
async function carryOut({ trial, course }) {
  globalThis.require = createRequire(import.meta.url); // see runtime/compile.mjs
  /** @type {typeof import("../static/js/python/reader.js")} */
  const reader = await load("reader.mjs");
  reader.confine();
  const { loadPyodide } = await load("pyodide.mjs");
  const unheard = { stdout: () => {}, stderr: () => {} };
  const settings = { indexURL: resolve("."), ...unheard, ...reader.pyodideSettings(trial.seed) };
  const pyodide = await loadPyodide(settings);
  pyodide.pyimport("sitecustomize").finish_starting();
  pyodide.pyimport("ninefold.worker").start(course.code, course.phrases, "en");
  const bridge = reader.bridgeIn(pyodide);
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
  const work = async () => {
    for (const [index, trial] of waiting) results[index] = await supervise(trial, course);
  };
  await Promise.all(Array.from({ length: atOnce }, work));
  writeFileSync("results.json", JSON.stringify(results));
  process.exit(); // a worker that is deep in WebAssembly may be slow to end
}

await (isMainThread ? main() : carryOut(workerData));
