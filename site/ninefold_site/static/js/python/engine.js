// The page's one engine worker: starting it, taking turns with it, and surviving its failure.

import { early, worksheet } from "../page/settings.js";
import { lastingWorker, ownWorker, wasHandedOver } from "./connection.js";
import { checkWebAssembly, PythonFault } from "./fault.js";
import { Python, refreshScript } from "./python.js";

/** @import { Fault, Frame } from "./types.js" */

const HAND_OVER_MILLISECONDS = 150;

class Engine extends EventTarget {
  /** @type {"idle" | "loading" | "ready" | "failed"} */
  status = "idle";
  progress = 0;
  /** @type {Fault | undefined} */
  fault;
  /** @type {Python | undefined} */
  #python;
  /** @type {Promise<unknown>} */
  #turn = Promise.resolve();

  constructor() {
    super();
    addEventListener("pagehide", () => this.#handOver());
  }

  wake() {
    if (this.status === "idle") this.start();
  }

  async start() {
    const retry = this.status === "failed";
    this.progress = 0;
    this.#become("loading");
    if (retry) await refreshScript();
    // Only a page's own worker can be ended while it is stuck.
    const python = new Python(retry ? ownWorker() : lastingWorker());
    this.#python = python;
    python.onProgress = (fraction) => {
      this.progress = fraction;
      this.#become(this.status);
    };
    python.onEvent = (name) => dispatchEvent(new Event(`ninefold-python-${name}`));
    try {
      checkWebAssembly();
      await python.start({ retry });
      this.#become("ready");
    } catch (error) {
      if (python === this.#python) this.#fail(error);
    }
  }

  /**
   * Waits, through any failed starts, until the engine can answer.
   * @param {object} request
   * @returns {Promise<Frame | undefined>} Nothing, if the request itself brought the engine down.
   */
  answer(request) {
    this.wake();
    const frame = this.#turn.then(() => this.#ask(JSON.stringify(request)));
    this.#turn = frame;
    return frame;
  }

  /** @returns {Promise<undefined>} */
  async ready() {
    while (this.status !== "ready") {
      await new Promise((resolve) => this.addEventListener("change", resolve, { once: true }));
    }
  }

  /**
   * @param {string} message
   * @returns {Promise<Frame | undefined>}
   */
  async #ask(message) {
    await this.ready();
    const python = this.#python;
    try {
      return JSON.parse((await python?.ask({ answer: message })) ?? "");
    } catch (error) {
      if (python !== this.#python) return this.#ask(message); // the reader left, and may come back
      this.#fail(error);
    }
  }

  #handOver() {
    const python = this.#python;
    if (!python?.outlivesPage || this.status === "failed") return;
    this.#python = undefined;
    python.handOver();
    this.#become("loading");
    // Back may bring this page out of the browser's memory, before the other has handed over.
    const comeBack = () => setTimeout(() => this.start(), HAND_OVER_MILLISECONDS);
    addEventListener("pageshow", comeBack, { once: true });
  }

  /** @param {unknown} error */
  #fail(error) {
    this.fault = error instanceof PythonFault ? error.fault : { phrase: "worker" };
    this.#python?.end("worker");
    this.#become("failed");
  }

  /** @param {Engine["status"]} status */
  #become(status) {
    this.status = status;
    const { dataset } = document.documentElement;
    if (dataset.python !== status) dataset.python = status;
    this.dispatchEvent(new Event("change"));
  }
}

export const engine = new Engine();

// If this script came from a cache then so will Python, which need not make way for the lesson.
const [fetched] = performance.getEntriesByName(import.meta.url);
const cached = /** @type {PerformanceResourceTiming} */ (fetched)?.transferSize === 0;
if (worksheet === null && ((early && cached) || wasHandedOver())) engine.wake();
