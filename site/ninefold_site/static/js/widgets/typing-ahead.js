// Shows what is typed into a grid while Python is on its way. The view says which cells can be
// written in, and what each key writes. The engine's answers then take the place of all this.

/** @import { Action } from "../python/types.js" */
/** @typedef {{ action: Action, cell: number, text?: string }} Stroke With no text, it only selects. */

export class TypingAhead {
  #root;
  /** @type {Stroke[]} */
  #strokes = [];
  /** @type {Action | undefined} Another press, after which keys may do something else. */
  #unsure;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
  }

  /**
   * @param {Action} action
   * @param {Element} pressed
   * @returns {boolean} Whether the press is now on show.
   */
  note(action, pressed) {
    const cells = this.#cells;
    const pads = /** @type {NodeListOf<HTMLElement>} */ (
      this.#root.querySelectorAll("[data-writes]")
    );
    const isKey = action.name === "key";
    const pad = [...pads].find((one) =>
      isKey ? one.dataset.writesKeys?.split(" ").includes(action.value ?? "") : one === pressed,
    );
    const cell = cells.findIndex((one) => (pad ? one.ariaCurrent === "true" : one === pressed));
    if (cell < 0 || (isKey && !pad) || !pads.length) {
      this.#unsure = action;
      return false;
    }
    if (pad && !cells[cell].dataset.writable) return false;
    this.#strokes.push({ action, cell, text: pad && (this.#unsure ? "…" : pad.dataset.writes) });
    this.redraw();
    return true;
  }

  redraw() {
    const cells = this.#strokes.length ? this.#cells : [];
    for (const { cell, text } of this.#strokes.filter(({ cell }) => cell in cells)) {
      for (const other of cells) other.ariaCurrent = other === cells[cell] ? "true" : null;
      cells[cell].parentElement?.toggleAttribute("data-typed-ahead", true);
      if (text === undefined) continue;
      const written = document.createElement("span");
      written.className = cells[cell].dataset.writable ?? "";
      written.textContent = text;
      cells[cell].replaceChildren(written);
      cells[cell].ariaLabel = `${cells[cell].dataset.value} ${text}`;
      cells[cell].toggleAttribute("data-waiting-move", true);
    }
  }

  /** @param {Action} action */
  answered(action) {
    this.#strokes = this.#strokes.filter((stroke) => stroke.action !== action);
    if (action === this.#unsure) this.#unsure = undefined;
  }

  get #cells() {
    return [...(this.#root.querySelector("[data-grid]")?.querySelectorAll("button") ?? [])];
  }
}
