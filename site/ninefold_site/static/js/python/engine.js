// The page's one engine worker: starting it, taking turns with it, and surviving its failure.

import { early } from "../page/settings.js";
import { Python, PythonFault, refreshScripts } from "./python.js";

/** @import { Fault, Frame } from "./types.js" */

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

  wake() {
    if (this.status === "idle") this.start();
  }

  async start() {
    const retry = this.status === "failed";
    this.progress = 0;
    this.#become("loading");
    try {
      if (retry) await refreshScripts();
      this.#python = new Python();
      this.#python.onProgress = (fraction) => {
        this.progress = fraction;
        this.#become(this.status);
      };
      this.#python.onEvent = () => dispatchEvent(new Event("ninefold-python-cached"));
      await this.#python.start({ retry });
      this.#become("ready");
    } catch (error) {
      this.#fail(error);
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

  /** @param {string} message */
  async #ask(message) {
    await this.ready();
    try {
      return JSON.parse((await this.#python?.ask({ answer: message })) ?? "");
    } catch (error) {
      this.#fail(error);
    }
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
if (early && /** @type {PerformanceResourceTiming} */ (fetched)?.transferSize === 0) engine.wake();
