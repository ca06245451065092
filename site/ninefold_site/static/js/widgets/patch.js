// Changes a view in place, keeping what belongs to the reader: focus, typed text, open sections.

import { rove } from "./grid.js";
import { Idiomorph } from "./idiomorph.js";
import { proseKey, withProse } from "./prose.js";

/**
 * @param {HTMLElement} root
 * @param {string} html
 * @param {boolean} [behind] Whether later presses are still to be answered.
 */
export function patch(root, html, behind = false) {
  const focused = document.activeElement;
  const before = focused instanceof HTMLElement && root.contains(focused) && { ...focused.dataset };
  const wasAsking = root.querySelector("[data-take-focus]");
  const { top = -1 } = wasAsking?.getBoundingClientRect() ?? {};
  const wasInSight = top >= 0 && top < innerHeight;
  /** @type {WeakSet<Node>} */
  const untouched = new WeakSet();
  const output = root.querySelector("[data-output]")?.textContent;
  let afresh = false;
  Idiomorph.morph(/** @type {Element} */ (root.querySelector(".view")), withProse(html, root), {
    callbacks: {
      beforeNodeMorphed(old, fresh) {
        if (old instanceof HTMLElement && old.dataset.editor) {
          old.dispatchEvent(new CustomEvent("view", { detail: fresh })); // it looks after itself
          return false;
        }
        // The same words need no change, and may hold a diagram that has since been drawn.
        if (proseKey(old) && proseKey(old) === proseKey(fresh)) return false;
        if (pictureKey(old) && pictureKey(old) === pictureKey(fresh)) return false;
        if (fresh instanceof HTMLElement && "unchanged" in fresh.dataset) return false;
        if (fresh instanceof HTMLElement && "afresh" in fresh.dataset) afresh = true;
        // A slider that is being moved is ahead of the view.
        if (behind && old instanceof HTMLInputElement && old.type === "range") untouched.add(old);
        if (isTyped(old) && isTyped(fresh) && !fresh.readOnly) {
          // A field is the reader's while they are in it, and until the view gives it a new value.
          const theirs = old === focused || old.defaultValue === fresh.defaultValue;
          const emptied = afresh && old instanceof HTMLInputElement;
          if (emptied || old.value === fresh.dataset.accepted) old.value = fresh.defaultValue;
          else if (theirs) untouched.add(old);
          old.defaultValue = fresh.defaultValue;
        }
        return true;
      },
      beforeAttributeUpdated: (name, element) =>
        !(name === "open" || (name === "value" && untouched.has(element))),
    },
  });
  if (before && focused !== root) refocus(root, before);
  const asking = root.querySelector("[data-take-focus]");
  if (before && asking instanceof HTMLElement && asking !== wasAsking) {
    asking.focus({ preventScroll: true });
    asking.scrollIntoView({ block: "nearest" });
  }
  rove(root);
  reveal(root);
  if (root.querySelector("[data-output]")?.textContent === output) return;
  showNewest(root);
  // Output that grows would push the box under it off the screen.
  if (wasInSight && asking === document.activeElement) asking?.scrollIntoView({ block: "nearest" });
}

/** @type {WeakMap<Element, string>} By box: the place in it that was last revealed. */
const revealed = new WeakMap();

/**
 * Scrolls each box to the first thing that matters in it. The page stays where it is, and so does a
 * box in which that thing has not moved, since the reader may have scrolled to something else.
 * @param {HTMLElement} root
 */
function reveal(root) {
  for (const scroller of root.querySelectorAll(".scrolls")) {
    const box = scroller.querySelector("[data-reveal]")?.getBoundingClientRect();
    if (!box) continue;
    const frame = scroller.getBoundingClientRect();
    const place = [box.x - frame.x + scroller.scrollLeft, box.y - frame.y + scroller.scrollTop]
      .map(Math.round)
      .join();
    if (revealed.get(scroller) === place) continue;
    revealed.set(scroller, place);
    scroller.scrollLeft += toCentre(box.left, box.right, frame.left, frame.right);
    scroller.scrollTop += toCentre(box.top, box.bottom, frame.top, frame.bottom);
  }
}

/**
 * How far to scroll along one axis: not at all, if the thing is within the frame.
 * @param {number} start
 * @param {number} end
 * @param {number} frameStart
 * @param {number} frameEnd
 */
const toCentre = (start, end, frameStart, frameEnd) =>
  start >= frameStart && end <= frameEnd ? 0 : (start + end - frameStart - frameEnd) / 2;

/** @param {Node} node */
const pictureKey = (node) => (node instanceof HTMLElement ? node.dataset.picture : undefined);

/** @param {HTMLElement} root */
export function showNewest(root) {
  const output = root.querySelector("[data-follow]");
  if (!output) return;
  output.scrollTop = output.scrollHeight;
  if (output.closest("[data-trace]")) return; // the reader is watching the code
  // The page moves only for a reader who is still looking at the button that they pressed.
  const pressed = root.querySelector("button:focus")?.getBoundingClientRect();
  if (!pressed || pressed.top < 0 || pressed.bottom > innerHeight) return;
  const hidden = output.getBoundingClientRect().bottom - innerHeight;
  if (hidden > 0) scrollBy(0, Math.min(hidden + 8, pressed.top - 8));
}

/**
 * @param {Node} node
 * @returns {node is HTMLInputElement | HTMLTextAreaElement}
 */
function isTyped(node) {
  return (
    node instanceof HTMLTextAreaElement ||
    (node instanceof HTMLInputElement && node.type === "text")
  );
}

/**
 * Keeps the focus on the same control if it is still there, and within the widget if it is not.
 * @param {HTMLElement} root
 * @param {DOMStringMap} before The data attributes of what had the focus.
 */
function refocus(root, before) {
  const now = document.activeElement;
  const home = /** @type {HTMLElement | null} */ (root.querySelector("[data-focus]"));
  const stayed =
    now instanceof HTMLElement && root.contains(now) && now.dataset.action === before.action;
  // The control marked `data-focus` carries the focus along with it, as the node of a tree does.
  if (stayed && !("focus" in before && home)) return;
  const same = [...root.querySelectorAll("button")].find(
    ({ dataset }) => dataset.action === before.action && dataset.value === before.value,
  );
  (("focus" in before ? home : same) ?? home ?? root).focus({ preventScroll: true });
}
