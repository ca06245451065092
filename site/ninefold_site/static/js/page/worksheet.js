// A lesson for paper, at ?worksheet and ?worksheet=answers. No Python runs, and no saved work is shown.

import { withProse } from "../widgets/prose.js";
import { button, make } from "./elements.js";
import { fetchPacked } from "./files.js";
import { root, say, sheets } from "./settings.js";

/** @param {(Node | string)[]} others */
export function printBar(...others) {
  const printing = button(say("print"), () => print());
  return make("div", { className: "print-bar" }, printing, ...others);
}

/** @param {boolean} answers */
function heading(answers) {
  const blank = (/** @type {string} */ label) => make("p", { className: "blank" }, label);
  const lines = answers
    ? [make("p", {}, make("strong", {}, say("answer_sheet")))]
    : [blank(say("sheet_name")), blank(say("sheet_date"))];
  const head = make("header", { className: "sheet-head" }, make("div", {}, ...lines));
  const code = document.getElementById("ninefold-qr");
  if (code instanceof HTMLTemplateElement) {
    const address = make("figcaption", {}, decodeURI(code.dataset.address ?? ""));
    code.content.firstElementChild?.setAttribute("aria-hidden", "true");
    head.append(make("figure", {}, address, code.content));
  }
  return head;
}

/** @param {boolean} answers */
async function putOnPaper(answers) {
  /** @type {Record<string, [string, string]>} */
  const papers = sheets ? await fetchPacked(root + sheets) : {};
  for (const [id, [blank, filled]] of Object.entries(papers)) {
    const widget = document.getElementById(id);
    const html = answers ? filled : blank;
    if (!widget || !html) continue;
    const view = withProse(html, widget);
    const old = /** @type {Element} */ (widget.querySelector(".view"));
    if (typeof view === "string") old.outerHTML = view;
    else old.replaceWith(view);
  }
}

/** @param {boolean} answers */
export async function showWorksheet(answers) {
  const article = document.querySelector("article");
  if (!article) return;
  const { dataset } = document.documentElement;
  const link = (/** @type {string} */ href, /** @type {string} */ label) =>
    make("a", { href }, label);
  const other = answers
    ? link("?worksheet", say("worksheet"))
    : link("?worksheet=answers", say("answer_sheet"));
  const bar = printBar(other, link("./", say("back_to_lesson")));
  dataset.sheet = "loading";
  document.title += ` · ${answers ? say("answer_sheet") : say("worksheet")}`;
  article.before(bar);
  article.prepend(heading(answers));
  for (const fold of answers ? article.querySelectorAll("details:not(.widget *)") : [])
    fold.toggleAttribute("open", true);
  for (const picture of article.querySelectorAll("img")) picture.loading = "eager";
  await putOnPaper(answers).catch(() => {
    bar.append(make("p", { role: "alert" }, say("sheet_failed")));
  });
  for (const control of article.querySelectorAll(".widget button"))
    control.setAttribute("tabindex", "-1");
  dataset.sheet = "ready";
}
