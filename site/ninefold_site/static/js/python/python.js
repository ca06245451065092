// One Python worker, as an object that answers one message at a time.

import { OfflineCache } from "../offline/cache.js";
import { root, runtime, runtimeFiles, workerScript } from "../page/settings.js";
import { PythonFault } from "./fault.js";

/** @import { Fault, FromWorker, Past, Reader, ToWorker } from "./types.js" */

// After a fatal error in Pyodide a promise may never settle.
const WATCHDOG_SECONDS = 60;

/** @type {WebAssembly.Module | undefined} The page's own workers use what the first compiled. */
let compiled;

/** The browser's cache may hold whatever came in place of the worker's script. */
export function refreshScript() {
  return new OfflineCache(root).fetch(workerScript, "reload").catch(() => {});
}

/** An open tab may ask for files that a redeploy has removed. The reader's work is saved. */
export async function reloadIfRedeployed() {
  const response = await fetch(location.href, { cache: "reload" }).catch(() => {});
  const page = response?.ok ? await response.text() : "";
  const outdated = runtimeFiles.some(({ path }) => !page.includes(path));
  if (outdated && page.includes("ninefold-settings")) location.reload();
}

export class Python {
  #connection;
  /** @type {(message: FromWorker) => void} */
  #listener = () => {};
  /** Whether it is idle, and has not taken much memory. */
  #fitToHandOver = false;
  /** @type {(fraction: number) => void} */
  onProgress = () => {};
  /** @type {(event: string) => void} */
  onEvent = () => {};
  /** @type {(past?: Past) => void} With a past, it could not wait and must be run again. */
  onQuestion = () => {};

  /** @param {import("./connection.js").Connection} connection */
  constructor(connection) {
    this.#connection = connection;
    connection.port.onmessage = (event) => this.#listener(event.data);
    connection.worker.onerror = (event) => {
      event.preventDefault(); // it is reported in the page
      this.end("worker");
    };
  }

  /** @param {{ retry: boolean, reader?: Reader }} how */
  start(how) {
    return this.ask({
      start: { root, runtime, compiled: this.outlivesPage ? undefined : compiled, ...how },
    });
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
      this.#fitToHandOver = false;
      this.#listener = (reply) => {
        if ("event" in reply) return this.onEvent(reply.event);
        if ("compiled" in reply) {
          compiled = reply.compiled;
          return;
        }
        if ("keep" in reply)
          return new OfflineCache(root).put(reply.keep, reply.blob).catch(() => {});
        clearTimeout(timer);
        if ("result" in reply) {
          this.#fitToHandOver = !reply.grown;
          resolve(reply.result);
        } else if ("asking" in reply) this.onQuestion(reply.past);
        else if ("fault" in reply) {
          if (reply.fault.values?.status === 404) reloadIfRedeployed();
          reject(new PythonFault(reply.fault));
        } else {
          if (!("paused" in reply && reply.paused)) timer = watch();
          if ("progress" in reply) this.onProgress(reply.progress);
        }
      };
      this.#connection.port.postMessage(message);
    });
  }

  /** @param {string} line The answer to its question. */
  type(line) {
    this.#listener({ paused: false });
    this.#connection.port.postMessage({ line });
  }

  get outlivesPage() {
    return this.#connection.handOver !== undefined;
  }

  /** Leaves it for the next page, or else ends it. */
  handOver() {
    if (this.#fitToHandOver) this.#connection.handOver?.();
    else this.end("worker");
  }

  /** @param {string} phrase Why, for whoever is waiting on an answer. */
  end(phrase) {
    this.#fitToHandOver = false;
    this.#connection.close();
    this.#listener({ fault: { phrase } });
    this.#listener = () => {};
  }
}
