// One widget on the page. It owns the state, and sends the reader's presses to the engine in order.

import { offerFile } from "../page/files.js";
import { say } from "../page/settings.js";
import { engine } from "../python/engine.js";
import { noRun, ReadersRun } from "../python/runner.js";
import { Autosave } from "../work/autosave.js";
import { fillBoxes, markForms, unsentText } from "./boxes.js";
import { Callout } from "./callout.js";
import { listen } from "./controls.js";
import { Editor } from "./editor.js";
import { FirstMoves } from "./first-moves.js";
import { offerLink } from "./links.js";
import { Loader } from "./loader.js";
import { patch, showNewest } from "./patch.js";
import { Pictures } from "./pictures.js";
import { listenForPointing } from "./pointing.js";
import { showPrintout } from "./printout.js";
import { Waiting } from "./waiting.js";
import { zoomAcross } from "./zooming.js";

/** @import { Action, Frame, Run, Work } from "../python/types.js" */
/** @typedef {{ action: Action, control?: Element, edits?: number }} Press */

export class Widget {
  /** @type {Press[]} */
  #queue = [];
  #autosave;
  #callout;
  #waiting;
  #draining = false;
  #busy = false;
  #interrupted = false;
  #timer = 0;
  /** @type {ReadersRun | undefined} */
  #run;
  #pictures = new Pictures();

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    /** @type {unknown} */
    this.state = JSON.parse(root.dataset.state ?? "");
    /** @type {Record<string, string>} */
    this.options = JSON.parse(root.dataset.options ?? "");
    this.#callout = new Callout(root);
    this.#waiting = new Waiting(root);
    this.loader = new Loader(root, this.#callout);
    this.firstMoves = new FirstMoves(root.dataset.firstMoves);
    this.#autosave = new Autosave(this);
    const code = this.#find("[data-editor]");
    /** @type {Editor | null} */
    this.editor =
      code &&
      new Editor(code, {
        onChange: () => this.#edited(),
        onShortcut: (name) => this.press({ name }, this.#find(`[data-action="${name}"]`) ?? code),
      });
    listen(root, this);
    listenForPointing(root, this);
    root.addEventListener("input", ({ target }) => {
      if (!(target instanceof Element && target.matches("form [name]"))) return;
      markForms(root);
      this.#autosave.save();
    });
    this.#autosave.restore();
    this.editor?.start();
  }

  /** Whether it is in the middle of something that a saved state must not disturb. */
  get occupied() {
    return this.#run !== undefined || (this.#draining && engine.status === "ready");
  }

  /**
   * @param {Action} action
   * @param {Element} control What was pressed. The answer is shown near it.
   */
  press(action, control) {
    const ready = engine.status === "ready";
    if (!this.editor && this.#waiting.hides(action, ready)) return this.#pointTo(control);
    if (this.#waiting.bars(action)) return;
    this.#callout.aim(this.#waiting.note(action, control, ready));
    this.loader.tell("");
    const isComing = !ready && engine.status !== "failed";
    const shown = isComing && this.#waiting.typing.note(action, control);
    if (!ready) this.loader.wait(say("waiting"), !shown);
    // A press made while progress is on show cuts in; one made earlier waits for the work to end.
    this.#interrupted ||= this.#busy;
    this.#send(action, control);
  }

  /** Starts what its author wants on show from the first, once that can disturb nothing. */
  async seen() {
    await engine.ready();
    await this.#settled();
    await noRun();
    const name = this.#find("[data-when-seen]")?.dataset.whenSeen;
    if (name) this.#send({ name });
    await this.#settled();
  }

  async #settled() {
    if (this.#draining)
      await new Promise((go) => this.root.addEventListener("settled", go, { once: true }));
  }

  /**
   * A press that makes any of its own that are still queued pointless.
   * @param {Action} action
   * @param {Element} slider
   */
  slide(action, slider) {
    this.#queue = this.#queue.filter(({ control }) => control !== slider);
    this.press(action, slider);
  }

  /**
   * Unlike a press, it never waits for Python or cuts work short.
   * @param {string} place
   */
  point(place) {
    if (engine.status !== "ready" || this.#busy || this.#find('[data-action="resume"]')) return;
    this.#queue = this.#queue.filter(({ action }) => action.name !== "point");
    this.#send({ name: "point", value: place });
  }

  /** @param {Record<string, string>} fields Those of a link. */
  open(fields) {
    this.#interrupted ||= this.#busy;
    this.loader.tell("");
    this.#await({ name: "open", fields }, say("opening_link"));
    this.#pointTo();
  }

  /**
   * @param {string} reason
   * @param {Element} [control]
   */
  refuse(reason, control) {
    this.loader.tell(reason);
    this.#pointTo(control);
  }

  /**
   * Takes up saved work.
   * @param {Work} work
   * @param {string} [html] Its view, if that was saved too.
   */
  adopt({ state, draft, done, boxes }, html) {
    fillBoxes(this.root, boxes);
    const first = JSON.stringify(JSON.parse(this.root.dataset.state ?? ""));
    if (!draft && !done && [state, this.state].every((s) => JSON.stringify(s) === first)) return;
    this.state = state;
    if (html) this.#draw(html, boxes);
    this.#queue = this.#queue.filter(({ action }) => action.name !== "restore");
    if (this.#waiting.opening?.name === "restore") this.#waiting.answered(this.#waiting.opening);
    if (html || this.#waiting.opening) this.#send(this.#autosave.restoring);
    else this.#await(this.#autosave.restoring, say("opening_work"));
  }

  #edited() {
    this.#autosave.save();
    this.#tellEdit();
  }

  #tellEdit() {
    if (this.editor?.outdatesView && !this.#queue.length) this.#send({ name: "edit" });
  }

  /** @param {Element} [control] */
  #pointTo(control) {
    this.#callout.aim(control);
    this.#callout.place();
  }

  /**
   * @param {Action} action
   * @param {string} reason Why the widget takes no press until it is answered.
   */
  #await(action, reason) {
    this.#waiting.open(action);
    this.loader.wait(reason);
    this.#send(action);
  }

  /**
   * @param {Action} action
   * @param {Element} [control]
   */
  #send(action, control) {
    this.#queue.push({ action, control, edits: this.editor?.edits });
    if (!this.#draining) this.#drain();
  }

  async #drain() {
    this.#draining = true;
    this.root.toggleAttribute("data-pending", true);
    for (let press = this.#queue.shift(); press; press = this.#queue.shift()) {
      if (press.action.name === "stop" && !this.#busy) this.#run?.stop();
      else await this.#carryOut(press);
      this.#waiting.answered(press.action);
      if (press.edits !== this.editor?.edits) this.#tellEdit();
    }
    this.#draining = false;
    this.loader.wait("");
    this.root.toggleAttribute("data-pending", false);
    this.root.dispatchEvent(new Event("settled"));
  }

  /** @param {Press} press */
  async #carryOut({ action, edits }) {
    const seed = Math.floor(Math.random() * 2 ** 31);
    const request = {
      id: this.root.id,
      kind: this.root.dataset.widget,
      language: document.documentElement.lang,
      options: this.options,
      state: this.state,
      done: this.#autosave.done,
      action: { ...action, fields: { ...action.fields, ...this.editor?.fields }, seed },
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
      if (frame.set_aside) this.#autosave.setAside();
      this.editor?.expect(frame, edits);
      this.#waiting.answered(action);
      this.#show(frame, action.name === "restore");
      if (action.name !== "point") this.#autosave.keep(frame, action.name === "restore");
      more = true;
    } while (this.#busy && !this.#interrupted);
  }

  /**
   * The build's answer, for as long as Python cannot give its own.
   * @param {unknown} state
   * @param {Action} action
   */
  async #firstMove(state, action) {
    if (engine.status === "ready" || this.#autosave.done) return;
    return Promise.race([this.firstMoves.answer(state, action), engine.ready()]);
  }

  /**
   * @param {Frame} frame
   * @param {boolean} restored Whether it only takes up saved work, and so leaves typed text alone.
   */
  #show(frame, restored) {
    this.state = frame.state;
    this.#draw(frame.html, restored && !frame.set_aside ? unsentText(this.root) : {});
    if (frame.link) offerLink(this.root, frame.link).then((note) => this.loader.tell(note));
    if (frame.download) offerFile(frame.download);
    if (frame.printout) showPrintout(frame.printout, this.root);
    // A run lasts only while the view offers to stop it.
    if (frame.run || !this.#find('[data-action="stop"]:not([aria-disabled])')) this.#dropRun();
    if (frame.run) this.#startRun(frame.run);
    if (frame.line !== undefined) this.#run?.type(frame.line);
    clearTimeout(this.#timer);
    const { action, after } = this.#find("[data-after]")?.dataset ?? {};
    if (action) this.#timer = window.setTimeout(() => this.#send({ name: action }), Number(after));
  }

  /**
   * @param {string} html
   * @param {Work["boxes"]} boxes
   */
  #draw(html, boxes) {
    zoomAcross(this.root, () => patch(this.root, html, this.#queue.length > 0));
    this.#pictures.show(this.root, () => showNewest(this.root));
    fillBoxes(this.root, boxes);
    this.#waiting.redraw();
    this.#callout.place();
  }

  /** @param {Run} request */
  #startRun(request) {
    this.#pictures.clear();
    /** @type {ReadersRun} */
    const run = new ReadersRun(
      request,
      (news) => this.#run === run && this.#send(news),
      (event) => this.#pictures.keep(event),
    );
    this.#run = run;
  }

  #dropRun() {
    this.#run?.stop();
    this.#run = undefined;
    this.#queue = this.#queue.filter(({ action }) => action.name !== "heard");
  }

  /**
   * @param {string} selector
   * @returns {HTMLElement | null}
   */
  #find(selector) {
    return this.root.querySelector(selector);
  }
}
