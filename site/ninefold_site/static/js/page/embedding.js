// One widget alone, at ?embed=ID, and the snippet that puts it in another site's page.

import { showAlone } from "./alone.js";
import { make } from "./elements.js";
import { say } from "./settings.js";

const SPARE_HEIGHT = 160; // pixels, as a widget grows when it is used

/** @param {string} id */
export function showEmbedded(id) {
  const lesson = make("a", { href: `./#${encodeURIComponent(id)}` }, say("open_lesson"));
  let shown = document.getElementById(id);
  if (!shown?.matches("article [data-widget]")) {
    shown = make("div", { className: "notice" }, make("p", {}, say("not_embedded")));
    document.querySelector("main")?.append(shown);
  }
  shown.after(make("p", { className: "embed-source" }, lesson));
  document.head.append(make("base", { target: "_blank" })); // or a link would open in the frame
  document.documentElement.toggleAttribute("data-embedded", true);
  showAlone(shown);
}

/** @param {HTMLElement} widget */
function snippet(widget) {
  const published = document.getElementById("ninefold-qr")?.dataset.address;
  const src = new URL(`?${new URLSearchParams({ embed: widget.id })}`, published ?? location.href);
  const height = Math.ceil((widget.offsetHeight + SPARE_HEIGHT) / 10) * 10;
  // Made in a template, so that it fetches nothing.
  const { content } = document.createElement("template");
  const frame = content.ownerDocument.createElement("iframe");
  const attributes = {
    src,
    title: document.title,
    width: "100%",
    height,
    loading: "lazy",
    allow: "fullscreen; clipboard-write",
    style: "border:0",
  };
  for (const [name, value] of Object.entries(attributes)) frame.setAttribute(name, String(value));
  return frame.outerHTML;
}

/**
 * Shows it under the widget, and copies it if the browser allows. A second press puts it away.
 * @param {HTMLElement} widget
 */
export async function offerSnippet(widget) {
  const shown = widget.querySelector(".snippet");
  if (shown) return shown.remove();
  const box = make("textarea", { readOnly: true, rows: 3, value: snippet(widget) });
  const news = make("span", { ariaLive: "polite" }, say("snippet"));
  widget.querySelector(".loader")?.before(make("label", { className: "field snippet" }, news, box));
  try {
    await navigator.clipboard.writeText(box.value);
    news.textContent = say("snippet_copied");
  } catch {
    box.select();
  }
}
