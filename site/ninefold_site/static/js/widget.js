// One widget on the page. It owns the state, and sends the reader's presses to the engine in order.

import { listen } from "./controls.js";
import { engine } from "./engine.js";
import { offerLink } from "./links.js";
import { Loader } from "./loader.js";
import { patch } from "./patch.js";
import { run } from "./runner.js";

/** @import { Action, Frame } from "./types.js" */

export class Widget {
  /** @type {Action[]} */
  #queue = [];
  #state;
  #draining = false;
  #busy = false;
  #interrupted = false;
  #timer = 0;
  /** @type {ReturnType<typeof run> | undefined} */
  #running;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    this.#state = JSON.parse(root.dataset.state ?? "");
    this.loader = new Loader(root);
    listen(root, this);
  }

  /** @param {Action} action */
  press(action) {
    if (action.name === "stop" && this.#running) return this.#running.stop();
    // A Stop that arrives after the work has ended has nothing to stop.
    if (action.name === "stop" && !this.#busy) return;
    // A press made while progress is on show cuts in; one made earlier waits for the work to end.
    this.#interrupted ||= this.#busy;
    this.#queue.push(action);
    if (!this.#draining) this.#drain();
  }

  async #drain() {
    this.#setDraining(true);
    for (let action = this.#queue.shift(); action; action = this.#queue.shift()) {
      const request = {
        id: this.root.id,
        kind: this.root.dataset.widget,
        language: document.documentElement.lang,
        options: JSON.parse(this.root.dataset.options ?? ""),
        state: this.#state,
        action: { ...action, seed: Math.floor(Math.random() * 2 ** 31) },
      };
      this.#interrupted = false;
      this.#show(await engine.answer(request));
      while (this.#busy && !this.#interrupted) {
        this.#show(await engine.answer({ ...request, more: true }));
      }
    }
    this.#setDraining(false);
  }

  /** @param {boolean} draining */
  #setDraining(draining) {
    this.#draining = draining;
    this.root.toggleAttribute("data-pending", draining);
    this.loader.show();
  }

  /** @param {Frame | undefined} frame */
  #show(frame) {
    this.#busy = frame?.busy ?? false;
    if (!frame) return;
    this.#state = frame.state;
    patch(this.root, frame.html);
    if (frame.link) offerLink(this.root, frame.link).then((note) => this.loader.show(note));
    if (frame.download) save(frame.download);
    if (frame.run) this.#run(frame.run);
    clearTimeout(this.#timer);
    const timed = /** @type {HTMLElement | null} */ (this.root.querySelector("[data-after]"));
    const { action, after } = timed?.dataset ?? {};
    if (action) this.#timer = window.setTimeout(() => this.press({ name: action }), Number(after));
  }

  /** @param {import("./types.js").Run} request */
  async #run(request) {
    this.#running?.stop();
    const running = run(request);
    this.#running = running;
    const result = await running.ended;
    if (this.#running !== running) return;
    this.#running = undefined;
    this.press(result);
  }
}

/** @param {{ name: string, text: string }} file */
function save({ name, text }) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text]));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
