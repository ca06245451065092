// Sheets that a widget has made, shown in place of the lesson until the reader goes back.

import { showAlone } from "../page/alone.js";
import { button, make } from "../page/elements.js";
import { leaveProjector } from "../page/projector.js";
import { embedded, say } from "../page/settings.js";
import { printBar } from "../page/worksheet.js";

/**
 * @param {string} html
 * @param {HTMLElement} root The widget's.
 */
export function showPrintout(html, root) {
  leaveProjector();
  document.querySelector(".printout")?.remove();
  const sheets = make("div", { className: "printout", innerHTML: html });
  const [pressed, place] = [document.activeElement, scrollY];
  const goBack = () => {
    sheets.remove();
    showAlone(embedded ? root : undefined);
    scrollTo(0, place);
    (pressed instanceof HTMLElement && pressed.isConnected ? pressed : root).focus();
  };
  sheets.dataset.sheet = "ready";
  sheets.prepend(printBar(button(say("back_to_lesson"), () => history.back())));
  sheets.addEventListener(
    "keydown",
    ({ key, repeat }) => key === "Escape" && !repeat && history.back(),
  );
  // It looks like another page, so the browser's Back must lead to the lesson.
  history.pushState(null, "");
  addEventListener("popstate", goBack, { once: true });
  document.querySelector("main")?.append(sheets);
  showAlone(sheets);
  scrollTo(0, 0);
  sheets.querySelector("button")?.focus();
}
