// Saves one widget's work, and brings it back on a later visit or from another tab.

import { page, runtime } from "../page/settings.js";
import { load, loadView, StorageFault, save, saveView, watch } from "./storage.js";

/** @import { Widget } from "../widgets/widget.js" */

export class Autosave {
  #widget;
  #name;
  #done = false;

  /** @param {Widget} widget */
  constructor(widget) {
    this.#widget = widget;
    this.#name = `${page}#${widget.root.id}`;
    const restore = () => this.restore();
    watch(this.#name, restore);
    addEventListener("ninefold-imported", restore);
    // A page that Back brings out of the browser's memory has missed any news since it was left.
    addEventListener("pageshow", (event) => event.persisted && restore());
  }

  restore() {
    this.#guarded(() => {
      const work = load(this.#name);
      if (!work) return;
      this.#done = work.done ?? false;
      this.#widget.adopt(work, loadView(this.#name, this.#stamp(work.state)));
    });
  }

  /** @param {boolean | null} [done] The engine's word on the task. Once done, it stays done. */
  save(done) {
    const { state, editor } = this.#widget;
    const justDone = !this.#done && done === true;
    this.#done ||= justDone;
    this.#guarded(() => save(this.#name, { state, draft: editor?.draft, done: this.#done }));
    if (justDone) dispatchEvent(new Event("ninefold-saved"));
  }

  /** @param {string} html */
  saveView(html) {
    saveView(this.#name, this.#stamp(this.#widget.state), html);
  }

  /** @param {unknown} state */
  #stamp(state) {
    const code = Object.values(runtime.startup).map(({ path }) => path);
    const { options } = this.#widget.root.dataset;
    return JSON.stringify([code, runtime.language, options, state]);
  }

  /** @param {() => void} use */
  #guarded(use) {
    try {
      use();
    } catch (error) {
      if (!(error instanceof StorageFault)) throw error;
      this.#widget.loader.tell(error.message);
    }
  }
}
