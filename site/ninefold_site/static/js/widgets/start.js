// Brings the page's widgets to life. Python starts when one of them nears the screen.

import "../page/start.js";
import { early, embedded, savingData, worksheet } from "../page/settings.js";
import { engine } from "../python/engine.js";
import { warmUp } from "../python/runner.js";
import { followWidgets } from "../work/following.js";
import { openLink } from "./links.js";
import { Widget } from "./widget.js";

export { engine }; // for the tests, which ask it directly

// How long the first moves have the line to themselves, before Python's megabytes join them.
const HEAD_START_MILLISECONDS = 1000;

const pythonFetched = new Promise((go) => addEventListener("ninefold-python-fetched", go));

followWidgets();
const all = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-widget]"));
const roots = [...all].filter(({ id }) => worksheet === null && (!embedded || id === embedded));
const widgets = roots.map((root) => new Widget(root));

/** @param {Widget[]} near */
async function prepare(near) {
  // So that Run can be answered as soon as the engine is ready.
  if (near.some(({ editor }) => editor) && !savingData) pythonFetched.then(warmUp);
  if (!near.length || engine.status === "ready") return;
  const loaded = Promise.all(near.map(({ firstMoves }) => firstMoves.load()));
  await Promise.race([loaded, new Promise((go) => setTimeout(go, HEAD_START_MILLISECONDS))]);
  await new Promise((go) => setTimeout(go)); // a press that was waiting for them is drawn first
  engine.wake();
}

// The observer speaks only after the first layout, which a slow phone takes a while over.
if (early) prepare(widgets.slice(0, 1));
const nearing = new IntersectionObserver(
  (entries) => {
    const near = entries.filter((entry) => entry.isIntersecting).map((entry) => entry.target);
    prepare(widgets.filter(({ root }) => near.includes(root)));
  },
  { rootMargin: "100% 0px" },
);
for (const root of roots) nearing.observe(root);

// They take turns, since a run that one starts would stop another's.
let turn = Promise.resolve();
const seeing = new IntersectionObserver((entries) => {
  for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
    seeing.unobserve(target);
    turn = turn.then(() => widgets.find(({ root }) => root === target)?.seen());
  }
});
for (const root of roots) seeing.observe(root);

openLink(widgets);
addEventListener("hashchange", () => openLink(widgets));
