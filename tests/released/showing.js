// The reader's work in a widget, as it shows in the page.
export function showing(root) {
  const all = (selector, read) => [...root.querySelectorAll(selector)].map(read);
  const words = (element) => element.textContent.replace(/\s+/g, " ").trim();
  return {
    status: all('[role="status"]', words),
    position: all("[data-position]", (element) => element.dataset.position),
    cells: all("[data-cell]", words),
    verdict: all("[data-verdict]", (element) => element.dataset.verdict),
    output: all("[data-output]", words),
    challenge: all("[data-challenge]", (element) => element.dataset.challenge),
    fields: all("select, textarea, input:not([type=file], [readonly])", (field) => field.value),
    pressed: all('[aria-pressed="true"]', words),
    listed: all("li, dd", words),
  };
}
