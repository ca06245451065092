// What a widget is waiting for, and so will not take: a second move while one is unanswered, or any
// press while the view does not yet show a link or the reader's saved work.

import { TypingAhead } from "./typing-ahead.js";

/** @import { Action } from "../python/types.js" */

// With Python ready, most answers come sooner than this, and quick presses simply queue.
const PATIENCE_MILLISECONDS = 250;

export class Waiting {
  #root;
  /** @type {Action | undefined} */
  #move;
  /** @type {Element | undefined} */
  #control;
  #timer = 0;
  /** @type {Action | undefined} */
  opening;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
    this.typing = new TypingAhead(root);
  }

  /** @param {Action} action `open` or `restore`. */
  open(action) {
    this.opening = action;
    this.#root.toggleAttribute("data-opening", true);
  }

  /**
   * Whether the view is not the one that this press would meet.
   * @param {Action} action
   * @param {boolean} soon Whether an answer can be expected at once.
   */
  hides({ name }, soon) {
    return this.opening !== undefined && name !== "stop" && (this.opening.name === "open" || !soon);
  }

  /** @param {Action} action */
  bars(action) {
    return this.#control !== undefined && this.#isMove(action);
  }

  /**
   * @param {Action} action
   * @param {Element} pressed
   * @param {boolean} soon Whether an answer can be expected at once.
   * @returns {Element} The control that stands for the action.
   */
  note(action, pressed, soon) {
    if (!this.#isMove(action) || pressed.hasAttribute("aria-disabled")) return pressed;
    const drawn = `[data-move="${CSS.escape(action.value ?? "")}"]`;
    const control = (action.name === "key" && this.#root.querySelector(drawn)) || pressed;
    const draw = () => {
      this.#control = control;
      this.redraw();
    };
    if (this.#move) return control;
    this.#move = action;
    if (soon) this.#timer = window.setTimeout(draw, PATIENCE_MILLISECONDS);
    else draw();
    return control;
  }

  redraw() {
    this.typing.redraw();
    this.#control?.setAttribute("data-waiting-move", "");
  }

  /** @param {Action} action */
  answered(action) {
    this.typing.answered(action);
    if (action === this.opening) {
      this.opening = undefined;
      this.#root.toggleAttribute("data-opening", false);
    }
    if (action !== this.#move) return;
    clearTimeout(this.#timer);
    this.#control?.removeAttribute("data-waiting-move");
    this.#move = this.#control = undefined;
  }

  /** @param {Action} action */
  #isMove({ name }) {
    return name === "move" || (name === "key" && this.#root.querySelector("[data-move]") !== null);
  }
}
