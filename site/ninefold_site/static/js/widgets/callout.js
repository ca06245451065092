// Brings an urgent message to the control that was pressed, if it would be far away or off screen.

const NEAR = { down: 200, across: 400 }; // pixels
const GAP = 16;

export class Callout {
  #root;
  /** @type {DOMRect | undefined} The control's last known place within the widget. */
  #spot;
  /** @type {() => Element | undefined} The control, unless a new view has taken it away. */
  #control = () => undefined;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
    // It lies over other things, so it goes back to its place when the reader turns to them.
    const dismiss = (/** @type {Event} */ { target }) => {
      if (root.hasAttribute("data-pending") || this.#holds(target)) return;
      this.#spot = undefined;
      this.place();
    };
    for (const event of ["pointerdown", "input"]) root.addEventListener(event, dismiss);
  }

  /** @param {Element} [control] Without one, it is the middle of the widget's first screenful. */
  aim(control) {
    if (control && this.#holds(control)) return;
    const words = control?.textContent;
    this.#control = () =>
      control?.isConnected && control.textContent === words ? control : undefined;
    const frame = this.#root.getBoundingClientRect();
    const middle = frame.y + Math.min(frame.height, innerHeight) / 2;
    const box = control?.getBoundingClientRect() ?? new DOMRect(frame.x + frame.width / 2, middle);
    this.#spot = new DOMRect(box.x - frame.x, box.y - frame.y, box.width, box.height);
  }

  /** Only its picture moves, so nothing else shifts, and the order of reading stays. */
  place() {
    const root = this.#root;
    const messages = /** @type {NodeListOf<HTMLElement>} */ (
      root.querySelectorAll("[data-urgent], .callout")
    );
    for (const message of messages) {
      message.classList.remove("callout");
      message.style.translate = "";
    }
    const message = [...messages].findLast((found) => found.hasAttribute("data-urgent"));
    if (!message || !this.#spot) return;
    const frame = root.getBoundingClientRect();
    const { x, y, width, height } = this.#spot;
    const spot =
      this.#control()?.getBoundingClientRect() ??
      new DOMRect(x + frame.x, y + frame.y, width, height);
    // A phone's keyboard hides part of the window.
    const { offsetTop: screenTop = 0, height: screen = innerHeight } = visualViewport ?? {};
    let box = message.getBoundingClientRect();
    const across = Math.max(0, box.left - spot.right, spot.left - box.right);
    const down = Math.max(0, box.top - spot.bottom, spot.top - box.bottom);
    const inSight = box.top >= screenTop && box.bottom <= screenTop + screen;
    const waiting = root.querySelector("[data-waiting-move]");
    if (inSight && down < NEAR.down && across < NEAR.across && !waiting) return;
    message.classList.add("callout");
    box = message.getBoundingClientRect();
    const centred = spot.left + (spot.width - box.width) / 2;
    const left = Math.max(frame.left + GAP, Math.min(centred, frame.right - GAP - box.width));
    const above = spot.top - GAP - box.height; // where a thumb does not hide it
    const top = above >= screenTop + GAP ? above : spot.bottom + GAP;
    message.style.translate = `${Math.round(left - box.left)}px ${Math.round(top - box.top)}px`;
  }

  /** @param {EventTarget | null} target */
  #holds(target) {
    return target instanceof Element && target.closest(".callout") !== null;
  }
}
