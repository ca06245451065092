// Brings the page's widgets to life. Python starts when one of them nears the screen.

import { engine } from "./engine.js";
import { openLink } from "./links.js";
import { Widget } from "./widget.js";

const roots = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-widget]"));
const widgets = [...roots].map((root) => new Widget(root));

const nearing = new IntersectionObserver(
  (entries) => entries.some((entry) => entry.isIntersecting) && engine.wake(),
  { rootMargin: "100% 0px" },
);
for (const root of roots) nearing.observe(root);

openLink(widgets);
addEventListener("hashchange", () => openLink(widgets));
