// Turns what the reader does into actions, going only by the attributes that a view carries.

import { readText } from "../page/files.js";
import { say } from "../page/settings.js";
import { moveInGrid, rove } from "./grid.js";

/** @import { Widget } from "./widget.js" */

const FIELDS = "input, select, textarea, [data-editor]";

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
    if (!button) return;
    button.focus({ preventScroll: true }); // Safari would not, and keys need the focus
    widget.press({ name: button.dataset.action ?? "", value: button.dataset.value });
  });

  /** @type {((encoding: string) => Promise<void>) | undefined} Sends the last file chosen. */
  let sendFile;

  root.addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement || target instanceof HTMLSelectElement)) return;
    if ("encoding" in target.dataset) return sendFile?.(target.value);
    const name = target.dataset.action;
    if (!name) return;
    const file = target instanceof HTMLInputElement && target.files?.[0];
    if (!file) return widget.press({ name, value: target.value });
    const limit = Number(target.dataset.limit);
    target.value = ""; // or choosing the same file again would do nothing
    if (file.size > limit)
      return widget.loader.tell(say("file_too_big", { limit: limit.toLocaleString() }));
    sendFile = async (encoding) => {
      const value = await readText(file, encoding).catch(() => {});
      if (value === undefined) widget.loader.tell(say("file_unreadable"));
      else widget.press({ name, value, fields: { name: file.name, encoding } });
    };
    sendFile("");
  });

  root.addEventListener("submit", (event) => {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.target);
    const entries = [...new FormData(form)].map(([name, text]) => [name, String(text)]);
    const { value, ...fields } = Object.fromEntries(entries);
    widget.press({ name: form.dataset.action ?? "", value, fields });
  });

  // Some browsers aim a paste at the body when the focus is not in a text field.
  document.addEventListener("paste", (event) => {
    const zone =
      root.contains(document.activeElement) && document.activeElement?.closest("[data-paste]");
    if (!zone) return;
    event.preventDefault();
    const value = event.clipboardData?.getData("text/plain");
    widget.press({ name: zone.getAttribute("data-paste") ?? "", value });
  });

  root.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || within(event, FIELDS)) return;
    const key = event.key.normalize("NFKC"); // full-width digits, from a Chinese keyboard
    const keys = root.querySelector(".view")?.getAttribute("data-keys")?.split(" ") ?? [];
    if (moveInGrid(event)) event.preventDefault();
    else if (keys.includes(key)) {
      event.preventDefault();
      widget.press({ name: "key", value: key });
    }
  });

  root.addEventListener("focusin", () => rove(root));
}
