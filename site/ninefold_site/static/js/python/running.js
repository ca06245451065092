// A run, as its worker sees it: fetching for it, waiting for it, and passing on what it says.

import { download } from "./download.js";
import { bridgeIn } from "./reader.js";
import { noPast, Replay } from "./replay.js";

/** @import { Past } from "./replay.js" */
/** @import { FromWorker, RuntimeFile, Settings } from "./types.js" */

const SLOWEST_LINE = 10_000; // bytes a second, for a download whose progress cannot be seen
const canWait = "Suspending" in Object(self.WebAssembly);
const realTime = performance.now.bind(performance); // a replay replaces it

/** @param {FromWorker} message */
const send = (message) => postMessage(message);
/** @param {object} event */
const tell = (event) => send({ event: JSON.stringify(event) });

export class Running {
  #bridge;
  #settings;
  #offer;
  /** @type {(RuntimeFile & { name: string })[]} */
  #offered;
  /** @type {Map<string, Uint8Array>} By path. */
  #fetched = new Map();
  /** @type {Replay | undefined} */
  #replay;
  #over = false;
  #again = false;
  /** @type {(line: string) => void} */
  answer = () => {};

  /**
   * @param {import("pyodide").PyodideAPI} pyodide
   * @param {Settings} settings
   * @param {string} listing The course's files, as JSON.
   */
  constructor(pyodide, settings, listing) {
    const [files, { packages }] = [JSON.parse(listing), settings.runtime];
    this.#bridge = bridgeIn(pyodide);
    this.#settings = settings;
    this.#offer = JSON.stringify({ folder: settings.reader?.folder, files, packages });
    this.#offered = [...files, ...packages];
  }

  secondsForASmallTask() {
    return this.#bridge.secondsForASmallTask();
  }

  /**
   * Fetches the packages that the task names, with progress, before its time starts to count.
   * @param {string} task
   */
  async prepare(task) {
    if (!this.#settings.runtime.packages.length) return "";
    const names = this.#bridge.packagesFor(task, this.#offer);
    const packages = this.#settings.runtime.packages.filter(({ name }) => names.includes(name));
    const total = packages.reduce((sum, { size }) => sum + size, 0);
    let [received, percent] = [0, -1];
    const count = (/** @type {number} */ bytes) => {
      received += bytes;
      const before = percent;
      percent = Math.min(Math.floor((100 * received) / total), 100);
      if (percent === before) return;
      send({ progress: received / total });
      tell({ kind: "loading", text: names[0], fields: { percent: String(percent) } });
    };
    if (packages.length) count(0);
    const fetchOne = async (/** @type {RuntimeFile & { name: string }} */ file) => {
      const found = await download(file, this.#settings, count).catch(() => {});
      if (!found) return this.#post(JSON.stringify({ kind: "unfetched", text: file.name }), true);
      this.#fetched.set(file.path, found.bytes);
      await found.keep().catch(() => {});
    };
    await Promise.all(packages.map(fetchOne));
    if (packages.length && !this.#over) tell({ kind: "loaded" });
    return this.#over ? "over" : "";
  }

  /**
   * @param {string} task
   * @param {boolean} again Whether the page would use this worker again.
   * @param {Past} [past] That of an earlier run, which ended at a question.
   */
  async run(task, again, past = noPast()) {
    this.#again = again;
    // Only a cell asks questions.
    if (!canWait && JSON.parse(task).runner === "python") this.#replay = new Replay(past);
    const outside = {
      post: this.#post.bind(this),
      ask: () => (canWait ? this.#wait() : this.#askByReplay(past)),
      sleep: this.#sleep.bind(this),
      fetch: this.#fetch.bind(this),
    };
    await this.#bridge.run(task, this.#offer, outside, canWait);
    return "";
  }

  /**
   * @param {string} event
   * @param {boolean} last
   */
  #post(event, last) {
    // Its caller is about to return, which tells the page that the worker is fit for another run.
    if (this.#over || (this.#again && last && JSON.parse(event).kind === "done")) return;
    const against = this.#replay?.compare(event) ?? "new";
    const failedToFetch = last && JSON.parse(event).kind === "unfetched";
    if (against === "new" || failedToFetch) send({ event });
    this.#over = last || against === "different";
    // The code may be past stopping, so the page must not wait for it.
    if (this.#over)
      send({ result: against === "different" && !failedToFetch ? "diverged" : "over" });
  }

  /** @returns {Promise<string>} */
  async #wait() {
    send({ asking: true });
    return new Promise((resolve) => {
      this.answer = resolve;
    });
  }

  /** @param {Past} past */
  #askByReplay(past) {
    const line = this.#replay?.nextAnswer();
    if (line === undefined && !this.#over) send({ asking: true, past });
    this.#over ||= line === undefined;
    if (!this.#over) send({ paused: false }); // as in a run that waits, the time starts again
    return line;
  }

  /** @param {number} seconds */
  #sleep(seconds) {
    const end = realTime() + (this.#replay?.isRepeating ? 0 : seconds * 1000);
    while (realTime() < end);
  }

  /**
   * Python is waiting inside `open` or `import`, and so this must not return without the bytes.
   * @param {string} path
   */
  #fetch(path) {
    const file = this.#offered.find((offered) => offered.path === path);
    if (!file || this.#fetched.has(path)) return this.#fetched.get(path);
    const { root, runtime, given } = this.#settings;
    if (given) return given[path];
    const request = new XMLHttpRequest();
    // The hash keeps an earlier edition in the browser's cache from answering.
    request.open("GET", new URL(`./${path}?${file.sha256.slice(0, 10)}`, root), false);
    request.responseType = "arraybuffer";
    request.timeout = 1000 * (runtime.stallSeconds + file.size / SLOWEST_LINE);
    send({ paused: true });
    if (!this.#replay?.isRepeating) tell({ kind: "loading", text: file.name });
    try {
      request.send();
    } catch {
      return undefined;
    } finally {
      if (!this.#replay?.isRepeating) tell({ kind: "loaded" });
      send({ paused: false });
    }
    const bytes = new Uint8Array(request.response);
    const type = request.getResponseHeader("Content-Type") ?? "";
    if (bytes.length === file.size) send({ keep: `./${path}`, blob: new Blob([bytes], { type }) });
    return bytes;
  }
}
