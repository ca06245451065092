// Saves one widget's work, and brings it back on a later visit or from another tab.

import { embedded, fingerprints, runtime, say } from "../page/settings.js";
import { unsentText } from "../widgets/boxes.js";
import { addUp } from "./difficulties.js";
import { belongsTo, nameOf } from "./following.js";
import {
  load,
  loadView,
  peek,
  remove,
  StorageFault,
  save,
  saveView,
  setAside,
  watch,
} from "./storage.js";

/** @import { Action, Difficulties, Frame, Origin } from "../python/types.js" */
/** @import { Widget } from "../widgets/widget.js" */

export class Autosave {
  /** Once a task is done, it stays done. */
  done = false;
  #widget;
  #name;
  #here;
  /** @type {Origin | undefined} That of the widget's state, until the engine has taken it up. */
  #origin;
  #outOfDate = false;
  /** @type {string | undefined} */
  #text;
  /** @type {Difficulties | undefined} */
  #difficulties;

  /** @param {Widget} widget */
  constructor(widget) {
    const { id } = widget.root;
    const [fingerprint] = fingerprints[id];
    const beside = Object.values(fingerprints).flatMap(([other]) => other ?? []);
    this.#widget = widget;
    this.#name = nameOf(id);
    this.#here = { options: widget.options, fingerprint, beside };
    this.#origin = this.#here;
    watch(this.#name, () => {
      // A tab that has another version of the lesson must not have its work set aside from here.
      const work = peek(this.#name);
      this.#outOfDate = work?.origin !== undefined && !belongsTo(work, id);
      if (this.#outOfDate) widget.loader.tell(say("storage_newer"));
      else this.restore();
    });
    addEventListener("ninefold-imported", () => this.restore());
    // A page that Back brings out of the browser's memory has missed any news since it was left.
    addEventListener("pageshow", (event) => event.persisted && this.restore());
  }

  restore() {
    this.#guarded(() => {
      const work = load(this.#name);
      if (work?.draft) this.#widget.editor?.takeUp(work.draft);
      if (!work || this.#widget.occupied) return;
      this.#text = work.text;
      this.done = work.done ?? false;
      this.#difficulties = work.difficulties;
      this.#origin = work.origin;
      const view = loadView(this.#name, this.#stamp(work.state));
      this.#widget.adopt(work, view);
    });
  }

  /** @returns {Action} See ui/restoring.py. */
  get restoring() {
    const options = Object.entries(this.#origin?.options ?? {});
    const fields = Object.fromEntries(options.map(([name, text]) => [`option:${name}`, text]));
    const { id } = this.#widget.root;
    fields.translations = fingerprints[id].join(" ");
    const value = belongsTo(this.#work, id) ? "same" : "edited";
    return { name: "restore", value: this.#origin ? value : "", fields };
  }

  /** Takes the widget's work out of its way, before it starts afresh. */
  setAside() {
    const work = this.#work;
    this.done = false;
    this.#difficulties = undefined;
    this.#guarded(() => {
      load(this.#name); // throws for a newer version's record, which must stay
      remove(this.#name);
      setAside(this.#name, work);
    });
    dispatchEvent(new Event("ninefold-saved"));
  }

  /**
   * @param {Frame} frame One that the widget now shows.
   * @param {boolean} restored Whether it only took up saved work.
   */
  keep({ done, busy, html, text, difficulties }, restored) {
    const stale = !belongsTo(this.#work, this.#widget.root.id);
    const justDone = !this.done && done === true;
    // An edit may have reordered the choices that wrong answers name.
    if (stale) this.#difficulties &&= { ...this.#difficulties, wrong: [] };
    if (!this.done) this.#difficulties = addUp(this.#difficulties, difficulties);
    this.done ||= justDone;
    this.#origin = this.#here;
    this.#text = text || undefined;
    // Restoring saves only to note an edit, or two tabs would answer each other for ever.
    if (!restored || stale || justDone) this.save();
    // A view that is playing, or that shows a recording, would be false on a later visit.
    const still = !busy && !this.#widget.root.querySelector("[data-after], [data-trace]");
    if (still) saveView(this.#name, this.#stamp(this.#widget.state), html);
    if (justDone) dispatchEvent(new Event("ninefold-saved"));
  }

  save() {
    this.#guarded(() => {
      const theirs = this.#outOfDate && peek(this.#name);
      this.#outOfDate = false;
      if (theirs) setAside(this.#name, theirs);
      save(this.#name, this.#work);
    });
  }

  get #work() {
    const { state, editor, root } = this.#widget;
    const typed = { draft: editor?.draft, boxes: unsentText(root) };
    const task = { done: this.done, difficulties: this.#difficulties };
    return { state, ...typed, ...task, origin: this.#origin, text: this.#text };
  }

  /** @param {unknown} state */
  #stamp(state) {
    const code = Object.values(runtime.startup).map(({ path }) => path);
    return JSON.stringify([code, runtime.language, this.#here.options, state, this.done]);
  }

  /** @param {() => void} use */
  #guarded(use) {
    try {
      use();
    } catch (error) {
      if (!(error instanceof StorageFault)) throw error;
      // In another site's frame, a pupil can do nothing about it.
      if (!embedded) this.#widget.loader.tell(error.message);
    }
  }
}
