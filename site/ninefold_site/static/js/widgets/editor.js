// A widget's code. It is a plain textarea at first, and CodeMirror from its first use.

import { editor as codemirror, root } from "../page/settings.js";
import { warmUp } from "../python/runner.js";

/** @import { Draft, Frame } from "../python/types.js" */

/** @type {Map<string, Editor>} By the id of its widget. */
const editors = new Map();

export class Editor {
  /** How often the reader has changed the code. */
  edits = 0;
  #root;
  /** Whether they typed before this script came. */
  #typedFirst;
  /** Whether the next view answers a press that came before their last edit. */
  #typedOn = false;
  /** @type {string | undefined} Saved code that came too late for the editor. */
  #displaced;
  /** Whether the view has results that an edit would make false. */
  #hasResults = false;
  #viewsCode = "";
  #box;
  #revision = 0;
  #upgrading = false;
  #composing = false;
  #quiet = false;
  /** @type {ReturnType<typeof import("../../codemirror.js").takeOver> | undefined} */
  #rich;
  #onChange;

  /**
   * @param {HTMLElement} element
   * @param {{ onChange: () => void, onShortcut: (action: string) => void }} listeners
   */
  constructor(element, { onChange, onShortcut }) {
    this.element = element;
    this.#onChange = onChange;
    this.#box = /** @type {HTMLTextAreaElement} */ (element.querySelector("textarea"));
    this.#root = /** @type {HTMLElement} */ (element.closest("[data-widget]"));
    this.#typedFirst = this.#box.value !== this.#box.defaultValue;
    editors.set(this.#root.id, this);
    this.#box.addEventListener("input", () => this.#typed(this.#box.value));
    this.#box.addEventListener("compositionstart", () => (this.#composing = true));
    this.#box.addEventListener("compositionend", () => (this.#composing = false));
    element.addEventListener("focusin", () => {
      warmUp();
      this.#upgrade();
    });
    element.addEventListener("view", (event) =>
      this.#follow(/** @type {CustomEvent} */ (event).detail),
    );
    const shortcut = (/** @type {KeyboardEvent} */ event) => {
      if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      event.stopPropagation();
      onShortcut(element.dataset.shortcut ?? "");
    };
    element.addEventListener("keydown", shortcut, { capture: true });
  }

  /** Once saved work has been taken up, catches up with whatever the reader has already done. */
  start() {
    if (this.#typedFirst) this.#typed(this.#box.value);
    if (this.element.contains(document.activeElement)) this.#upgrade();
    this.#typedFirst = false;
  }

  /** @returns {Draft} */
  get draft() {
    return { code: this.#box.value, revision: this.#revision, displaced: this.#displaced };
  }

  /** What goes with every press: this code, and the other cells', for its set-up and for advice. */
  get fields() {
    const cells = [...editors].filter(([, it]) => it !== this && it.#root.dataset.widget === "run");
    const others = cells.map(([id, editor]) => [`code:${id}`, editor.draft.code]);
    return { code: this.#box.value, displaced: this.#displaced, ...Object.fromEntries(others) };
  }

  /** @param {Draft} draft Saved code. It goes to the history if the reader has typed first. */
  takeUp({ code, revision, displaced }) {
    this.#revision = revision;
    this.#displaced = this.#typedFirst ? code : displaced;
    if (!this.#typedFirst) this.#put(code);
  }

  /**
   * @param {Frame} frame The one whose view comes next.
   * @param {number} [edits] As they stood at the press that it answers.
   */
  expect({ set_aside }, edits) {
    this.#typedOn = !set_aside && edits !== this.edits;
    this.#displaced = undefined;
    if (set_aside) this.#revision = -1; // so that it takes the view's code
  }

  /** Whether the view shows the results of other code than this. */
  get outdatesView() {
    return this.#hasResults && this.#box.value !== this.#viewsCode;
  }

  /** @param {string} code */
  #put(code) {
    if (code === this.#box.value) return;
    this.#quiet = true;
    this.#typed(code);
    this.#rich?.replace(code);
    this.#quiet = false;
  }

  /** @param {string} code */
  #typed(code) {
    if (this.#box.value !== code) this.#box.value = code;
    const still = this.element.querySelector("pre");
    if (still) still.textContent = `${code}\n`;
    if (this.#quiet) return;
    this.edits++;
    this.#markOutdated();
    this.#onChange();
  }

  /**
   * The text is the reader's. A view replaces it only by raising the revision, as Reset does,
   * and never once they have typed on.
   * @param {HTMLElement} fresh
   */
  #follow(fresh) {
    const revision = Number(fresh.dataset.revision);
    this.#viewsCode = fresh.querySelector("textarea")?.value ?? "";
    this.#hasResults = "tellEdit" in fresh.dataset;
    if (revision > this.#revision && !this.#typedOn) this.#put(this.#viewsCode);
    this.#revision = revision;
    this.#markOutdated();
    const { faultyLine = "", currentLine = "" } = fresh.dataset;
    const { dataset } = this.element;
    if (faultyLine === (dataset.faultyLine ?? "") && currentLine === (dataset.currentLine ?? ""))
      return;
    Object.assign(dataset, { faultyLine, currentLine });
    this.#markLine();
    if (faultyLine || currentLine) this.#upgrade();
  }

  #markLine() {
    const { faultyLine, currentLine } = this.element.dataset;
    if (Number(currentLine)) this.#rich?.mark(Number(currentLine), "current-line");
    else this.#rich?.mark(Number(faultyLine), "faulty-line");
  }

  /** Until the engine has heard of an edit, the stylesheet hides what it has made false. */
  #markOutdated() {
    this.#root.toggleAttribute("data-edited", this.outdatesView);
  }

  async #upgrade() {
    if (this.#upgrading) return;
    this.#upgrading = true;
    /** @type {typeof import("../../codemirror.js") | undefined} */
    const library = await import(new URL(codemirror, root).href).catch(() => {});
    if (!library) return; // the textarea goes on working
    if (this.#composing) {
      // Swapping now would cut a Chinese word in half.
      await new Promise((go) => this.#box.addEventListener("compositionend", () => setTimeout(go)));
    }
    this.#rich = library.takeOver(this.#box, this.element, (code) => this.#typed(code));
    this.#box.parentElement?.remove();
    this.#markLine();
  }
}
