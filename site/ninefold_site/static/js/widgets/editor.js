// A widget's code. It is a plain textarea at first, and CodeMirror from its first use.

import { editor as codemirror, root } from "../page/settings.js";
import { warmUp } from "../python/runner.js";

/** @import { Draft } from "../python/types.js" */

export class Editor {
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

  /** @returns {Draft} */
  get draft() {
    return { code: this.#box.value, revision: this.#revision };
  }

  set draft({ code, revision }) {
    this.#revision = revision;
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
    if (!this.#quiet) this.#onChange();
  }

  /**
   * The text is the reader's. A view replaces it only by raising the revision, as Reset does.
   * @param {HTMLElement} fresh
   */
  #follow(fresh) {
    const revision = Number(fresh.dataset.revision);
    const code = revision > this.#revision && fresh.querySelector("textarea")?.value;
    this.draft = { code: typeof code === "string" ? code : this.#box.value, revision };
    const line = fresh.dataset.faultyLine ?? "";
    if (line === (this.element.dataset.faultyLine ?? "")) return;
    this.element.dataset.faultyLine = line;
    this.#rich?.blame(Number(line));
    if (line) this.#upgrade();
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
    this.#rich.blame(Number(this.element.dataset.faultyLine));
  }
}
