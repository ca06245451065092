// A table of buttons is one stop for the Tab key, and the arrow keys move within it.

import { STEPS } from "../widgets/grid.js";

/**
 * It passes over the cells that hold no button. From the table's frame, it goes to the first.
 * @param {KeyboardEvent} event
 */
export function moveInTable(event) {
  const { key, target } = event;
  const table = target instanceof Element && target.closest(".table-frame")?.querySelector("table");
  if (!table || !(key in STEPS)) return;
  event.preventDefault();
  const from = target.closest("td");
  if (!from) return table.querySelector("button")?.focus();
  const [down, across] = STEPS[key];
  let row = /** @type {HTMLTableRowElement} */ (from.parentElement).sectionRowIndex;
  let column = from.cellIndex;
  for (;;) {
    [row, column] = [row + down, column + across];
    const cell = table.tBodies[0].rows[row]?.cells[column];
    if (!cell) break;
    const button = cell.querySelector("button");
    if (button) return button.focus();
  }
  // A button may share no row or column with another, so the side keys go on in reading order.
  const buttons = [...table.querySelectorAll("button")];
  if (across) buttons[buttons.indexOf(/** @type {HTMLButtonElement} */ (target)) + across]?.focus();
}
