// Making elements, and telling which take typing.

export const FIELDS = "input, select, textarea, [data-editor]";

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {Partial<HTMLElementTagNameMap[T]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[T]}
 */
export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {string} [glyph] Is shown in place of the label.
 */
export function button(label, onclick, glyph) {
  const named = glyph === undefined ? {} : { title: label };
  const made = make("button", { type: "button", onclick, ...named }, glyph ?? label);
  if (glyph !== undefined) made.setAttribute("aria-label", label);
  return made;
}
