// Brings the page's widgets to life. Python starts when one of them nears the screen.

import { engine } from "./engine.js";
import { openLink } from "./links.js";
import { Widget } from "./widget.js";

// How long the first moves have the line to themselves, before Python's megabytes join them.
const HEAD_START_MILLISECONDS = 1000;

const roots = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-widget]"));
const widgets = [...roots].map((root) => new Widget(root));

/** @param {IntersectionObserverEntry[]} entries */
async function prepare(entries) {
  const near = widgets.filter(({ root }) =>
    entries.some((e) => e.isIntersecting && e.target === root),
  );
  if (!near.length || engine.status === "ready") return;
  const loaded = Promise.all(near.map(({ firstMoves }) => firstMoves.load()));
  await Promise.race([loaded, new Promise((go) => setTimeout(go, HEAD_START_MILLISECONDS))]);
  engine.wake();
}

const nearing = new IntersectionObserver(prepare, { rootMargin: "100% 0px" });
for (const root of roots) nearing.observe(root);

openLink(widgets);
addEventListener("hashchange", () => openLink(widgets));
