// The answers to a widget's first presses, which the build worked out.

import { fetchPacked } from "../page/files.js";
import { root } from "../page/settings.js";

/** @import { Action, Frame } from "../python/types.js" */
/** @typedef {{ frames: Frame[], answers: { from: number, name: string, value: string, to: number }[] }} Answers */

export class FirstMoves {
  #path;
  /** @type {Promise<Answers | undefined> | undefined} */
  #table;

  /** @param {string | undefined} path */
  constructor(path) {
    this.#path = path;
  }

  /** Without them the reader only waits for Python, so a failure is no news. */
  load() {
    const fetched = async () => (this.#path ? fetchPacked(root + this.#path) : undefined);
    this.#table ??= fetched().catch(() => {});
    return this.#table;
  }

  /**
   * @param {unknown} state
   * @param {Action} action
   * @returns {Promise<Frame | undefined>}
   */
  async answer(state, { name, value = "", fields }) {
    const table = !fields && (await this.load());
    if (!table) return;
    const now = JSON.stringify(state);
    const found = table.answers.find(
      (answer) =>
        answer.name === name &&
        answer.value === value &&
        JSON.stringify(table.frames[answer.from].state) === now,
    );
    return found && table.frames[found.to];
  }
}
