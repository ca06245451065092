// Showing one element with nothing else: on a projector, in another site's frame, or on paper.

/** @param {Element} [element] With none, the whole page comes back. */
export function showAlone(element) {
  for (const marked of document.querySelectorAll("[data-alone], [data-around]")) {
    marked.removeAttribute("data-alone");
    marked.removeAttribute("data-around");
  }
  element?.toggleAttribute("data-alone", true);
  for (let outer = element?.parentElement; outer; outer = outer.parentElement) {
    if (outer !== document.documentElement) outer.toggleAttribute("data-around", true);
    if (outer instanceof HTMLDetailsElement) outer.open = true;
  }
}
