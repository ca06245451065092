// Paper cannot scroll, so a table or a formula that is too wide for the column is shrunk.

const COLUMN_PIXELS = 600;

addEventListener("beforeprint", () => {
  for (const block of document.querySelectorAll("article :is(table, .formula):not(.widget *)")) {
    if (block.scrollWidth <= Math.max(block.clientWidth + 1, COLUMN_PIXELS)) continue;
    /** @type {HTMLElement} */ (block).style.setProperty(
      "--shrink",
      `${COLUMN_PIXELS / block.scrollWidth}`,
    );
    block.classList.add("too-wide");
  }
});
