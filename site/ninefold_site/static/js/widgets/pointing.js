// Pointing at a picture, or at a button that stands for a place in it. A place is two shares of the
// picture: across, and down.

/** @import { Widget } from "./widget.js" */

/**
 * @param {HTMLElement} root
 * @param {Widget} widget
 */
export function listenForPointing(root, widget) {
  let last = "";
  /** @param {string} place */
  const point = (place) => {
    if (place !== last) widget.point(place);
    last = place;
  };
  for (const type of ["pointermove", "focusin"]) {
    root.addEventListener(type, (event) => point(placeOf(event)));
  }
  // A finger leaves as it lifts, and would take away what it was hiding.
  root.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && point(""));
  root.addEventListener("click", (event) => {
    const picture = /** @type {Element} */ (event.target).closest("[data-point='']");
    const name = picture?.getAttribute("data-action");
    if (picture && name && event.detail < 2) widget.press({ name, value: placeOf(event) }, picture);
  });
}

/** @param {Event} event */
function placeOf(event) {
  const element = /** @type {Element} */ (event.target).closest("[data-point]");
  if (!(element instanceof HTMLElement)) return "";
  if (element.dataset.point || !(event instanceof MouseEvent)) return element.dataset.point ?? "";
  const { x, y, width, height } = element.getBoundingClientRect();
  return `${(event.clientX - x) / width},${(event.clientY - y) / height}`;
}
