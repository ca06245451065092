// An author's Markdown within a widget. The build rendered it, and left it in <template> elements.

/**
 * @param {Node} node
 * @returns {string | undefined} What names the text, if the node is a slot for one.
 */
export function proseKey(node) {
  return node instanceof HTMLElement ? node.dataset.prose : undefined;
}

/**
 * @param {string} html A view, whose slots hold plain text.
 * @param {HTMLElement} root Its widget.
 */
export function withProse(html, root) {
  const rendered = root.querySelectorAll(":scope > template[data-prose]");
  if (!rendered.length) return html;
  const view = document.createElement("template");
  view.innerHTML = html;
  for (const text of rendered) {
    for (const slot of view.content.querySelectorAll(`[data-prose="${proseKey(text)}"]`)) {
      slot.innerHTML = text.innerHTML;
    }
  }
  // Not as HTML again, which would lose a blank line at the start of an editor's code.
  return /** @type {Element} */ (view.content.firstElementChild);
}
