// Some files of the runtime that a worker needs together, and whose progress is told as one.

import { download } from "./download.js";

/** @import { RuntimeFile, Source } from "./types.js" */

const PROGRESS_MILLISECONDS = 200;

export class Downloads {
  #files;
  #source;
  #onProgress;
  #total;
  #received = 0;
  #timer = 0;
  /** @type {Record<string, ReturnType<typeof download>>} */
  #begun = {};

  /**
   * @param {Record<string, RuntimeFile>} files By name. None is fetched until it is asked for.
   * @param {Source} source
   * @param {(fraction: number) => void} onProgress
   */
  constructor(files, source, onProgress) {
    this.#files = files;
    this.#source = source;
    this.#onProgress = onProgress;
    this.#total = Object.values(files).reduce((sum, file) => sum + file.size, 0);
    this.names = Object.keys(files);
  }

  /** @param {string} name */
  path(name) {
    return this.#files[name].path;
  }

  /** @param {string} name */
  async bytes(name) {
    this.#begun[name] ??= download(this.#files[name], this.#source, (size) => this.#count(size));
    return (await this.#begun[name]).bytes;
  }

  /** @param {string} name */
  async text(name) {
    return new TextDecoder().decode(await this.bytes(name));
  }

  /** Without room in the offline cache, they are only fetched again. */
  async keep(names = this.names) {
    await Promise.allSettled(names.map(async (name) => (await this.#begun[name]).keep()));
  }

  /** @param {number} bytes */
  #count(bytes) {
    const report = () => {
      clearTimeout(this.#timer);
      this.#timer = 0;
      this.#onProgress(Math.min(this.#received / this.#total, 1));
    };
    this.#received += bytes;
    // Each report repaints the page, which on a quick line would slow the start.
    if (this.#received >= this.#total) report();
    else this.#timer ||= self.setTimeout(report, PROGRESS_MILLISECONDS);
  }
}
