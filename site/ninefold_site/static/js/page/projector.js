// One figure at a time on the whole screen, as large as it will fit.

import { showAlone } from "./alone.js";
import { button, FIELDS, make } from "./elements.js";
import { embedded, say } from "./settings.js";

// Every length in a figure is in rem, so the page's font size scales all of it.
const USUAL_PIXELS = 16;
const MOST_REMS_ACROSS = 80; // with more, words could not be read from the back, so it scrolls
const FEWEST_REMS_ACROSS = 34;
/** @type {Record<string, number>} A clicker sends one pair or another. */
const STEPS = { PageUp: -1, PageDown: 1, ArrowLeft: -1, ArrowRight: 1, ArrowUp: -1, ArrowDown: 1 };

const html = document.documentElement;
/** @type {HTMLElement[]} Empty unless one of them is on show. */
let figures = [];
let at = 0;

const place = make("span", { ariaLive: "polite" });
const back = button(say("previous_figure"), () => show(at - 1), "‹");
const on = button(say("next_figure"), () => show(at + 1), "›");
const leave = button(say("leave_projector"), leaveProjector, "✕");
const bar = make("nav", { className: "projector-bar" }, back, place, on, leave);
bar.setAttribute("aria-label", say("projector"));

/** @param {number} [largest] In pixels. */
function fit(largest = innerWidth / FEWEST_REMS_ACROSS) {
  const scrolls = (/** @type {Element} */ box) => getComputedStyle(box).overflowX === "auto";
  const boxes = [html, ...[...figures[at].querySelectorAll("div, pre")].filter(scrolls)];
  const fits = (/** @type {number} */ pixels) => {
    html.style.fontSize = `${pixels}px`;
    return (
      html.scrollHeight <= innerHeight &&
      boxes.every((box) => box.scrollWidth <= box.clientWidth + 1)
    );
  };
  const least = Math.max(USUAL_PIXELS, innerWidth / MOST_REMS_ACROSS);
  let pixels = Math.max(largest, least);
  // Not by halving, since a narrower layout may be the shorter one.
  while (!fits(pixels) && pixels > least) pixels = Math.max(pixels * 0.96, least);
}

/** It never grows back, or the controls would move about under the pointer. */
const growing = new ResizeObserver(() =>
  requestAnimationFrame(() => figures.length && fit(Number.parseFloat(html.style.fontSize))),
);

/** @param {number} index */
function show(index) {
  if (!figures[index]) return;
  at = index;
  showAlone(figures[at]);
  place.textContent = `${at + 1} / ${figures.length}`;
  back.setAttribute("aria-disabled", String(at === 0));
  on.setAttribute("aria-disabled", String(at === figures.length - 1));
  if (!bar.contains(document.activeElement)) on.focus();
  fit();
  scrollTo(0, 0);
  growing.disconnect();
  growing.observe(figures[at]);
}

/**
 * @param {HTMLElement} figure
 * @param {HTMLElement[]} all The lesson's. Those that are folded away are answers, and are left out.
 */
export function project(figure, all) {
  figures = all.filter((one) => one.offsetParent && !one.closest("details:not([open])"));
  html.toggleAttribute("data-projector", true);
  document.body.append(bar);
  show(figures.indexOf(figure));
  // An iPhone has no full screen, and the figure then fills the window.
  html.requestFullscreen?.().catch(() => {});
}

export function leaveProjector() {
  const figure = figures[at];
  if (!figure) return;
  figures = [];
  growing.disconnect();
  bar.remove();
  html.removeAttribute("data-projector");
  html.style.fontSize = "";
  showAlone(embedded ? figure : undefined);
  if (document.fullscreenElement) document.exitFullscreen().catch(() => {});
  figure.scrollIntoView({ block: "center" });
  /** @type {HTMLElement | null} */ (figure.querySelector(".to-projector"))?.focus({
    preventScroll: true,
  });
}

addEventListener("resize", () => figures.length && fit());
addEventListener("fullscreenchange", () => document.fullscreenElement || leaveProjector());
addEventListener("keydown", (event) => {
  const { key, target, altKey, ctrlKey, metaKey, shiftKey } = event;
  if (!figures.length || altKey || ctrlKey || metaKey || shiftKey) return;
  // A figure that has the focus keeps the arrows that it uses.
  const isTaken = event.defaultPrevented || (target instanceof Element && target.closest(FIELDS));
  if (key === "Escape" && !isTaken) return leaveProjector();
  if (!(key in STEPS) || (isTaken && key.startsWith("Arrow"))) return;
  event.preventDefault();
  const unseen = STEPS[key] > 0 ? html.scrollHeight - innerHeight - scrollY : scrollY;
  // A clicker must be able to reach the foot of a figure that is taller than the screen.
  if (unseen > innerHeight / 10 && !/Left|Right/.test(key))
    scrollBy(0, STEPS[key] * innerHeight * 0.8);
  else show(at + STEPS[key]);
});
