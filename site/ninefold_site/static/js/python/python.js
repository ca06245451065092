// One Python worker, as an object that answers one message at a time.

import { OfflineCache } from "../offline/cache.js";
import { root, runtime, runtimeFiles, workerScripts } from "../page/settings.js";

/** @import { Fault, FromWorker, Past, Reader, ToWorker } from "./types.js" */

// After a fatal error in Pyodide a promise may never settle.
const WATCHDOG_SECONDS = 60;

export class PythonFault extends Error {
  /** @param {Fault} fault */
  constructor(fault) {
    super(fault.phrase);
    this.fault = fault;
  }
}

/** The browser's cache may hold whatever came in place of the worker's scripts. */
export function refreshScripts() {
  const cache = new OfflineCache(root);
  return Promise.allSettled(workerScripts.map((address) => cache.fetch(address, "reload")));
}

/** An open tab may ask for files that a redeploy has removed. The reader's work is saved. */
async function reloadIfRedeployed() {
  const response = await fetch(location.href, { cache: "reload" }).catch(() => {});
  const page = response?.ok ? await response.text() : "";
  const outdated = runtimeFiles.some(({ path }) => !page.includes(path));
  if (outdated && page.includes("ninefold-settings")) location.reload();
}

export class Python {
  #worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  /** @type {(message: FromWorker) => void} */
  #listener = () => {};
  /** @type {(fraction: number) => void} */
  onProgress = () => {};
  /** @type {(event: string) => void} */
  onEvent = () => {};
  /** @type {(past?: Past) => void} With a past, it could not wait and must be run again. */
  onQuestion = () => {};

  constructor() {
    this.#worker.onmessage = (event) => this.#listener(event.data);
    this.#worker.onerror = (event) => {
      event.preventDefault(); // it is reported in the page
      this.end("worker");
    };
  }

  /** @param {{ retry: boolean, reader?: Reader }} how */
  start(how) {
    return this.ask({ start: { root, runtime, ...how } });
  }

  /**
   * @param {ToWorker} message
   * @param {number} [seconds] How long it may take, from the last download or typed line.
   * @returns {Promise<string>}
   */
  ask(message, seconds = WATCHDOG_SECONDS) {
    return new Promise((resolve, reject) => {
      const watch = () => setTimeout(() => this.end("silent"), seconds * 1000);
      let timer = watch();
      this.#listener = (reply) => {
        if ("event" in reply) return this.onEvent(reply.event);
        if ("keep" in reply)
          return new OfflineCache(root).put(reply.keep, reply.blob).catch(() => {});
        clearTimeout(timer);
        if ("result" in reply) resolve(reply.result);
        else if ("asking" in reply) this.onQuestion(reply.past);
        else if ("fault" in reply) {
          if (reply.fault.values?.status === 404) reloadIfRedeployed();
          reject(new PythonFault(reply.fault));
        } else {
          if (!("paused" in reply && reply.paused)) timer = watch();
          if ("progress" in reply) this.onProgress(reply.progress);
        }
      };
      this.#worker.postMessage(message);
    });
  }

  /** @param {string} line The answer to its question. */
  type(line) {
    this.#listener({ paused: false });
    this.#worker.postMessage({ line });
  }

  /** @param {string} phrase Why, for whoever is waiting on an answer. */
  end(phrase) {
    this.#worker.terminate();
    this.#listener({ fault: { phrase } });
    this.#listener = () => {};
  }
}
