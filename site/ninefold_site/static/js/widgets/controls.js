// Turns what the reader does into actions, going only by the attributes that a view carries.

import { FIELDS } from "../page/elements.js";
import { readText } from "../page/files.js";
import { say } from "../page/settings.js";
import { moveInGrid, rove } from "./grid.js";

/** @import { Widget } from "./widget.js" */

/**
 * @param {HTMLElement} root
 * @param {Widget} widget
 */
export function listen(root, widget) {
  /**
   * @param {Event} event
   * @param {string} selector
   * @returns {HTMLElement | null}
   */
  const within = (event, selector) => /** @type {Element} */ (event.target).closest(selector);

  root.addEventListener("click", (event) => {
    const button = within(event, ".view button[data-action]");
    // The second half of a double click would land on whatever the first had put there.
    if (!button || (event.detail > 1 && !("repeats" in button.dataset))) return;
    button.focus({ preventScroll: true }); // Safari would not, and keys need the focus
    widget.press({ name: button.dataset.action ?? "", value: button.dataset.value }, button);
  });

  // A slider acts while it moves. Taking hold of it counts too, so that Play lets go.
  for (const type of ["pointerdown", "input", "change"]) {
    root.addEventListener(type, ({ target }) => {
      if (!(target instanceof HTMLInputElement && target.type === "range")) return;
      widget.slide({ name: target.dataset.action ?? "", value: target.value }, target);
    });
  }

  /** @type {((encoding: string, control: Element) => Promise<void>) | undefined} */
  let sendLastFile;

  root.addEventListener("change", (event) => {
    const field = /** @type {HTMLInputElement | null} */ (within(event, "[data-action], select"));
    if (field !== event.target || !field || field.type === "range") return;
    if ("encoding" in field.dataset) return sendLastFile?.(field.value, field);
    const name = field.dataset.action ?? "";
    const file = field.files?.[0];
    if (!file) return widget.press({ name, value: field.value }, field);
    const limit = Number(field.dataset.limit);
    const label = field.closest("label") ?? field;
    field.value = ""; // or choosing the same file again would do nothing
    if (file.size > limit)
      return widget.refuse(say("file_too_big", { limit: limit.toLocaleString() }), label);
    sendLastFile = async (encoding, control) => {
      const value = await readText(file, encoding).catch(() => {});
      if (value === undefined) widget.refuse(say("file_unreadable"), control);
      else widget.press({ name, value, fields: { name: file.name, encoding } }, control);
    };
    sendLastFile("", label);
  });

  root.addEventListener("submit", (event) => {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.target);
    const entries = [...new FormData(form)].map(([name, text]) => [name, String(text)]);
    const { value, ...fields } = Object.fromEntries(entries);
    // At once, so that keys typed before the press is answered start a new line.
    if (form.querySelector("[data-sent-once]")) form.reset();
    widget.press({ name: form.dataset.action ?? "", value, fields }, event.submitter ?? form);
  });

  // A box holds one line, so pasted lines are sent one by one, as a terminal would send them.
  root.addEventListener("paste", (event) => {
    const box = within(event, "[data-sent-once]");
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (!(box instanceof HTMLInputElement)) return;
    event.preventDefault();
    for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
      if (index) box.form?.requestSubmit();
      box.setRangeText(line, box.selectionStart ?? 0, box.selectionEnd ?? 0, "end");
    }
  });

  // Some browsers aim a paste at the body when the focus is not in a text field.
  document.addEventListener("paste", (event) => {
    const focused = document.activeElement;
    const zone = root.contains(focused) && focused?.closest("[data-paste]");
    if (!zone || !focused) return;
    event.preventDefault();
    const value = event.clipboardData?.getData("text/plain");
    widget.press({ name: zone.getAttribute("data-paste") ?? "", value }, focused);
  });

  root.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || within(event, FIELDS)) return;
    const space = event.key === " " && within(event, "[data-grid]"); // elsewhere it presses a button
    const key = space ? "Space" : event.key.normalize("NFKC"); // a Chinese keyboard's wide digits
    const zone = within(event, "[data-keys]") ?? root.querySelector(".view");
    const keys = zone?.getAttribute("data-keys")?.split(" ") ?? [];
    if (moveInGrid(event)) event.preventDefault();
    else if (keys.includes(key)) {
      event.preventDefault();
      widget.press({ name: "key", value: key }, /** @type {Element} */ (event.target));
    }
  });

  root.addEventListener("focusin", () => rove(root));
}
