// The strip under each widget that tells how Python is getting on. Its room is always kept.

import { say } from "../page/settings.js";
import { engine } from "../python/engine.js";

export class Loader {
  #bar = document.createElement("progress");
  #words = document.createElement("span");
  #alert = document.createElement("span");
  #retry = document.createElement("button");
  #message = document.createElement("div");
  #note = "";
  #waiting = "";
  #waitingIsUrgent = true;
  #callout;

  /**
   * @param {HTMLElement} root
   * @param {import("./callout.js").Callout} callout
   */
  constructor(root, callout) {
    this.#callout = callout;
    // Only news is announced: a screen reader would read every per cent of the progress.
    this.#alert.setAttribute("aria-live", "polite");
    this.#bar.setAttribute("aria-hidden", "true");
    this.#retry.type = "button";
    this.#retry.className = "control primary";
    this.#retry.dataset.action = "retry";
    this.#retry.textContent = say("retry");
    this.#retry.onclick = () => {
      root.focus({ preventScroll: true });
      engine.start();
    };
    this.#message.append(this.#bar, this.#words, this.#alert, this.#retry);
    root.querySelector(".loader")?.append(this.#message);
    engine.addEventListener("change", () => this.#show());
    this.#show();
  }

  /** @param {string} note Something to tell the reader, until their next press. */
  tell(note) {
    this.#note = note;
    this.#show();
  }

  /**
   * @param {string} waiting What is waiting for Python, in words, if anything is.
   * @param {boolean} [urgent] Not so, if the reader can see that their press was taken.
   */
  wait(waiting, urgent = true) {
    this.#waitingIsUrgent = urgent;
    this.#waiting = waiting;
    this.#show();
  }

  #show() {
    const note = this.#note;
    const { status, progress, fault } = engine;
    const percent = Math.floor(progress * 100);
    const words = percent < 100 ? say("downloading", { percent }) : say("starting");
    const waiting = status === "ready" ? "" : this.#waiting;
    const news = status === "failed" && fault ? say(fault.phrase, fault.values) : note || waiting;
    this.#bar.value = progress;
    this.#bar.hidden = status !== "loading";
    this.#words.textContent = status === "loading" && !note ? words : "";
    if (this.#alert.textContent !== news) this.#alert.textContent = news;
    this.#retry.hidden = status !== "failed";
    this.#message.toggleAttribute(
      "data-urgent",
      news !== "" && (news !== waiting || this.#waitingIsUrgent),
    );
    this.#callout.place();
  }
}
