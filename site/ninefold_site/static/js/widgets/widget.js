// One widget on the page. It owns the state, and sends the reader's presses to the engine in order.

import { offerFile } from "../page/files.js";
import { engine } from "../python/engine.js";
import { run } from "../python/runner.js";
import { Autosave } from "../work/autosave.js";
import { listen } from "./controls.js";
import { Editor } from "./editor.js";
import { FirstMoves } from "./first-moves.js";
import { offerLink } from "./links.js";
import { Loader } from "./loader.js";
import { patch } from "./patch.js";

/** @import { Action, Frame, Run, Work } from "../python/types.js" */

/** @type {Map<string, Widget>} */
const byId = new Map();

export class Widget {
  /** @type {Action[]} */
  #queue = [];
  #autosave;
  #draining = false;
  #busy = false;
  #interrupted = false;
  #timer = 0;
  /** @type {(() => void) | undefined} */
  #stopRun;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    /** @type {unknown} */
    this.state = JSON.parse(root.dataset.state ?? "");
    this.loader = new Loader(root);
    this.firstMoves = new FirstMoves(root.dataset.firstMoves);
    this.#autosave = new Autosave(this);
    const code = this.#find("[data-editor]");
    this.editor =
      code &&
      new Editor(code, {
        onChange: () => this.#autosave.save(),
        onShortcut: (name) => this.press({ name }),
      });
    byId.set(root.id, this);
    listen(root, this);
    this.#autosave.restore();
  }

  /** @param {Action} action */
  press(action) {
    this.loader.tell("");
    // A press made while progress is on show cuts in; one made earlier waits for the work to end.
    this.#interrupted ||= this.#busy;
    this.#send(action);
  }

  /**
   * Takes up saved work.
   * @param {Work} work
   * @param {string} [html] Its view, if that was saved too.
   */
  adopt({ state, draft }, html) {
    if (this.editor && draft) this.editor.draft = draft;
    if (this.#stopRun || (this.#draining && engine.status === "ready")) return;
    if (!draft && JSON.stringify(state) === JSON.stringify(this.state)) return;
    this.state = state;
    if (html) patch(this.root, html);
    if (!this.#queue.some(({ name }) => name === "restore")) this.#send({ name: "restore" });
  }

  /** @param {Action} action */
  #send(action) {
    this.#queue.push(action);
    if (!this.#draining) this.#drain();
  }

  async #drain() {
    this.#draining = true;
    this.root.toggleAttribute("data-pending", true);
    for (let action = this.#queue.shift(); action; action = this.#queue.shift()) {
      if (action.name === "stop" && !this.#busy) this.#stopRun?.();
      else await this.#carryOut(action);
    }
    this.#draining = false;
    this.root.toggleAttribute("data-pending", false);
    this.root.dispatchEvent(new Event("settled"));
  }

  /** @param {Action} action */
  async #carryOut(action) {
    const seed = Math.floor(Math.random() * 2 ** 31);
    const request = {
      id: this.root.id,
      kind: this.root.dataset.widget,
      language: document.documentElement.lang,
      options: JSON.parse(this.root.dataset.options ?? ""),
      state: this.state,
      action: { ...action, fields: { ...action.fields, ...this.#code() }, seed },
    };
    this.#interrupted = false;
    let more = false;
    do {
      const frame =
        (await this.#firstMove(request.state, action)) ??
        (await engine.answer({ ...request, more }));
      this.#busy = frame?.busy ?? false;
      if (!frame) return;
      // Another tab's newer work arrived while this request waited for Python to load.
      if (action.name === "restore" && !more && this.state !== request.state) return;
      this.#show(frame);
      // Restoring saves nothing, or two tabs would answer each other for ever.
      if (action.name !== "restore") this.#autosave.save(frame.done);
      if (!frame.busy) this.#autosave.saveView(frame.html);
      more = true;
    } while (this.#busy && !this.#interrupted);
  }

  /**
   * The build's answer, for as long as Python cannot give its own.
   * @param {unknown} state
   * @param {Action} action
   */
  async #firstMove(state, action) {
    if (engine.status === "ready") return;
    const frame = await Promise.race([this.firstMoves.answer(state, action), engine.ready()]);
    this.loader.waiting = !frame && action.name !== "restore";
    return frame;
  }

  /** The code in this widget's editor, and in those that it borrows as its set-up. */
  #code() {
    if (!this.editor) return {};
    const borrowed = this.editor.element.dataset.borrows?.split(" ") ?? [];
    const others = borrowed.map((id) => [`code:${id}`, byId.get(id)?.editor?.draft.code]);
    return { code: this.editor.draft.code, ...Object.fromEntries(others) };
  }

  /** @param {Frame} frame */
  #show(frame) {
    this.state = frame.state;
    patch(this.root, frame.html);
    if (frame.link) offerLink(this.root, frame.link).then((note) => this.loader.tell(note));
    if (frame.download) offerFile(frame.download);
    // A run lasts only while the view offers to stop it.
    if (frame.run || !this.#find('[data-action="stop"]:not([aria-disabled])')) this.#dropRun();
    if (frame.run) this.#run(frame.run);
    clearTimeout(this.#timer);
    const { action, after } = this.#find("[data-after]")?.dataset ?? {};
    if (action) this.#timer = window.setTimeout(() => this.press({ name: action }), Number(after));
  }

  /** @param {Run} request */
  #run(request) {
    const stop = run(request, (news) => this.#stopRun === stop && this.#send(news));
    this.#stopRun = stop;
  }

  #dropRun() {
    this.#stopRun?.();
    this.#stopRun = undefined;
    this.#queue = this.#queue.filter(({ name }) => name !== "heard");
  }

  /**
   * @param {string} selector
   * @returns {HTMLElement | null}
   */
  #find(selector) {
    return this.root.querySelector(selector);
  }
}
