// Runs one pupil's code in a worker, inside a frame that has no origin and may fetch nothing.
// The code can take over that worker, so once it has begun, only its events are heard, as data.

import { parse } from "../page/json.js";
import { root, runtime } from "../page/settings.js";
import { PythonFault } from "../python/fault.js";
import { isSlow, timeLimit } from "../python/time-limit.js";
import { given, supplyMore, supplyPython } from "./supplies.js";

/** @typedef {{ task: string, seconds: number, folder: string }} SandboxRun What the engine wants run. */
/** @typedef {{ ending: string, events: string }} Outcome As for the action `heard`. */

const START_SECONDS = 120;
const MOST = { messages: 100_000, characters: 20_000_000 }; // of one run

const template = /** @type {HTMLTemplateElement} */ (document.getElementById("ninefold-sandbox"));

export class Sandbox {
  #folder;
  /** @type {HTMLIFrameElement | undefined} */
  #frame;
  #port = new MessageChannel().port1;
  /** @type {Promise<boolean> | undefined} Whether the device is slow. */
  #started;
  #interrupt = () => {};
  #ended = false;
  /** @type {string[]} The paths of what its worker was given. */
  #supplied = [];

  /** @param {string} folder */
  constructor(folder) {
    this.#folder = folder;
    this.#started = this.#start();
    this.#started.catch(() => {}); // `run` reports it
  }

  /**
   * Throws a PythonFault if Python cannot be started, which is no fault of the pupil's.
   * @param {SandboxRun} request
   * @returns {Promise<Outcome>}
   */
  async run(request) {
    this.#started ??= this.#start();
    const slow = await this.#started;
    if (this.#ended) return { ending: "stopped", events: "[]" };
    const { ending, events, reusable } = await this.#hear(
      request.task,
      timeLimit(request.seconds, slow),
    );
    if (!reusable) this.#close();
    const lacking = events.find((event) => event?.kind === "unfetched");
    if (lacking && (await supplyMore(lacking.text, this.#supplied))) return this.run(request);
    return { ending, events: JSON.stringify(events) };
  }

  end() {
    this.#ended = true;
    this.#close();
  }

  #close() {
    this.#frame?.remove(); // which ends its worker, even in an endless loop
    this.#port.close();
    this.#started = undefined;
    this.#interrupt();
  }

  async #start() {
    const script = await supplyPython();
    if (this.#ended) return false;
    const frame = /** @type {HTMLIFrameElement} */ (template.content.children[0].cloneNode());
    const { port1, port2 } = new MessageChannel();
    [this.#frame, this.#port] = [frame, port1];
    frame.onload = () => frame.contentWindow?.postMessage(script, "*", [port2]);
    document.body.append(frame);
    const reader = { folder: this.#folder, hashSeed: 1 };
    this.#supplied = Object.keys(given);
    port1.postMessage({ start: { root, runtime, retry: false, reader, given } });
    let timer = 0;
    return new Promise((resolve, reject) => {
      this.#interrupt = () => resolve(false);
      timer = window.setTimeout(
        () => reject(new PythonFault({ phrase: "silent" })),
        START_SECONDS * 1000,
      );
      port1.onmessage = ({ data }) => {
        if (data.keep) given[data.keep] = data.bytes; // a snapshot, for the next to start from
        if (data.fault) reject(new PythonFault(data.fault));
        if ("result" in data) resolve(isSlow(data.result));
      };
    }).finally(() => clearTimeout(timer));
  }

  /**
   * @param {string} task
   * @param {number} seconds
   * @returns {Promise<{ ending: string, events: any[], reusable: boolean }>}
   */
  #hear(task, seconds) {
    /** @type {unknown[]} */
    const events = [];
    let [messages, characters] = [0, 0];
    return new Promise((resolve) => {
      const finish = (/** @type {string} */ ending, reusable = false) => {
        clearTimeout(timer);
        // Anything said between runs is a sign that the code is still at work.
        this.#port.onmessage = () => this.#close();
        resolve({ ending, events, reusable });
      };
      const timer = setTimeout(() => finish("timeout"), seconds * 1000);
      this.#interrupt = () => finish("stopped");
      this.#port.onmessage = ({ data }) => {
        const event = typeof data?.event === "string" ? data.event : "";
        characters += event.length;
        if (++messages > MOST.messages || characters > MOST.characters || data?.fault)
          finish("crashed");
        else if (event) events.push(parse(event));
        else if (typeof data?.result === "string") finish("done", data.result === "");
      };
      this.#port.postMessage({ run: task, again: true });
    });
  }
}
