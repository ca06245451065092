// Links to a widget's state. They live in the fragment, which is never sent to a server.

import { say } from "../page/settings.js";

/** @import { Widget } from "./widget.js" */

/**
 * Shows the link in the widget, and copies it if the browser allows.
 * @param {HTMLElement} root
 * @param {Record<string, string>} fields
 * @returns {Promise<string>} A note for the reader.
 */
export async function offerLink(root, fields) {
  const url = new URL(location.href);
  url.search = ""; // from a frame too, it leads to the lesson
  url.hash = new URLSearchParams({ widget: root.id, ...fields }).toString().replaceAll("%2C", ",");
  const box = /** @type {HTMLInputElement} */ (root.querySelector("[data-link]"));
  box.value = url.href;
  try {
    await navigator.clipboard.writeText(url.href);
    return say("copied");
  } catch {
    box.select();
    return "";
  }
}

/** @param {Widget[]} widgets */
export function openLink(widgets) {
  const { widget: id, ...fields } = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  if (id === undefined || !widgets.length) return;
  const widget = widgets.find((each) => each.root.id === id);
  const { root } = widget ?? widgets[0];
  root.scrollIntoView({ block: root.offsetHeight > innerHeight ? "start" : "center" });
  // Left in the address, it would replace the reader's later moves at every reload.
  const forget = () => history.replaceState(null, "", location.pathname + location.search);
  if (widget) {
    widget.open(fields);
    widget.root.addEventListener("settled", forget, { once: true });
  } else {
    widgets[0].refuse(say("no_widget"));
    forget();
  }
}
