// A long piece of work on the class view, with its progress, its Stop button and its last word.

import { say } from "../page/settings.js";
import { PythonFault } from "../python/fault.js";
import { EngineRefusal } from "./requests.js";

/** @type {Job | undefined} There is one at a time, so that no run is slowed past its limit. */
let current;

export class Job {
  #root;
  #stopping = new AbortController();
  /** @type {Promise<void> | undefined} */
  #ended;

  /** @param {string} name */
  constructor(name) {
    this.#root = /** @type {HTMLElement} */ (document.querySelector(`[data-job="${name}"]`));
    this.#part("button").onclick = () => this.#stopping.abort();
  }

  /**
   * Stops any other job first.
   * @param {(stop: AbortSignal) => Promise<string>} work Gives its last word.
   */
  async run(work) {
    while (current) {
      current.#stopping.abort();
      await current.#ended;
    }
    current = this;
    this.#stopping = new AbortController();
    this.#ended = this.#carryOut(work).finally(() => (current = undefined));
    return this.#ended;
  }

  /**
   * @param {number} done
   * @param {number} count
   */
  progress(done, count) {
    Object.assign(this.#part("progress"), { max: count, value: done });
    this.#part("span").textContent = `${done} / ${count}`;
  }

  /** @param {(stop: AbortSignal) => Promise<string>} work */
  async #carryOut(work) {
    const { signal } = this.#stopping;
    const pressed = document.activeElement;
    let news = "";
    this.#show(true, "");
    try {
      news = await work(signal);
    } catch (error) {
      if (error instanceof PythonFault) news = say(error.fault.phrase, error.fault.values);
      else if (error instanceof EngineRefusal) news = error.message;
      else throw error;
    } finally {
      if (this.#root.contains(document.activeElement) && pressed instanceof HTMLElement)
        pressed.focus();
      this.#show(false, signal.aborted ? `${say("job_stopped")} ${news}` : news);
    }
  }

  /**
   * @param {boolean} working
   * @param {string} news
   */
  #show(working, news) {
    for (const name of ["progress", "button"]) this.#part(name).hidden = !working;
    this.#part("progress").removeAttribute("value");
    this.#part("span").textContent = "";
    this.#part("p").textContent = news;
  }

  /** @param {string} tag */
  #part(tag) {
    return /** @type {HTMLElement} */ (this.#root.querySelector(tag));
  }
}
