// The two small buttons in the corner of each figure: full screen, and embed.

import { button, make } from "./elements.js";
import { offerSnippet } from "./embedding.js";
import { project } from "./projector.js";
import { embedded, say } from "./settings.js";

/**
 * A diagram draws itself in a shadow root, which would not show a button.
 * @param {Element} diagram
 */
function framed(diagram) {
  const frame = make("div", { className: "diagram-figure" });
  diagram.replaceWith(frame);
  frame.append(diagram);
}

export function addFigureTools() {
  for (const diagram of document.querySelectorAll(
    "article .highlight:has(code.language-mermaid):not(.widget *)",
  ))
    framed(diagram);
  const found = document.querySelectorAll("article :is(.widget, .diagram-figure)");
  const figures = /** @type {HTMLElement[]} */ ([...found]);
  for (const figure of figures) {
    const tools = make("div", { className: "figure-tools" });
    const add = (/** @type {string} */ name, /** @type {HTMLElement} */ tool) =>
      tools.append(Object.assign(tool, { className: name }));
    if (figure.dataset.widget && !embedded)
      add(
        "to-embed",
        button(say("embed"), () => offerSnippet(figure), ""),
      );
    add(
      "to-projector",
      button(say("projector"), () => project(figure, figures), ""),
    );
    figure.append(tools);
  }
}
