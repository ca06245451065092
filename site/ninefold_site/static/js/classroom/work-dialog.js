// The dialog that shows one pupil's work, or one game of a round robin.

import { ask } from "./requests.js";

const dialog = /** @type {HTMLDialogElement} */ (document.querySelector(".pupil-work"));
const [title, body] = /** @type {HTMLElement[]} */ ([...dialog.querySelectorAll("h2, .panel")]);
let shown = { method: "", place: "" };

/** @param {number} rewound */
async function draw(rewound) {
  const drawn = await ask(shown.method, shown.place, rewound);
  title.textContent = drawn.title;
  body.innerHTML = drawn.html;
}

/**
 * @param {string} method
 * @param {string} place
 */
export async function openWork(method, place) {
  shown = { method, place };
  await draw(0);
  if (!dialog.open) dialog.showModal();
}

dialog.addEventListener("click", async ({ target }) => {
  const arrows = () =>
    [...body.querySelectorAll("button")].filter((one) => one.dataset.action === "rewind");
  const pressed = arrows().findIndex((arrow) => arrow.contains(/** @type {Node} */ (target)));
  if (pressed < 0) return;
  await draw(Number(arrows()[pressed].dataset.value));
  arrows()[pressed]?.focus();
});
