// A grid of buttons is one stop for the Tab key; the arrow keys move within it.

/** @type {Record<string, [number, number]>} */
export const STEPS = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** @param {Element} grid */
const cellsOf = (grid) => [...grid.querySelectorAll("button")];

/**
 * @param {KeyboardEvent} event
 * @returns {boolean} Whether the key was the grid's.
 */
export function moveInGrid({ key, target }) {
  const grid = target instanceof HTMLButtonElement && target.closest("[data-grid]");
  if (!grid || !(key in STEPS)) return false;
  const cells = cellsOf(grid);
  const width = Number(grid.getAttribute("data-grid"));
  const index = cells.indexOf(target);
  const [down, across] = STEPS[key];
  const column = (index % width) + across;
  const next = column >= 0 && column < width && cells[index + down * width + across];
  if (next) {
    next.focus();
    if (grid.hasAttribute("data-select-on-focus")) next.click();
  }
  return true;
}

/**
 * Makes the focused cell its grid's stop for the Tab key.
 * @param {HTMLElement} root
 */
export function rove(root) {
  const grid = document.activeElement?.closest("[data-grid]");
  if (!grid || !root.contains(grid)) return;
  for (const cell of cellsOf(grid)) cell.tabIndex = cell === document.activeElement ? 0 : -1;
}
