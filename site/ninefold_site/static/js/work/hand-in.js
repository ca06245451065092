// The panel with which a pupil saves their work for their teacher. Their name is never stored.

import { say } from "../page/settings.js";
import { offerWork } from "./progress-file.js";
import { clearEverywhere } from "./storage.js";

const DOWNLOAD_MILLISECONDS = 500; // for it to begin, as a dialog would hold it up

/** @param {string} pupil Loses the characters that some system forbids in a file's name. */
const fileName = (pupil) => `${pupil.replace(/[\\/:*?"<>|\p{C}]|^\./gu, "_")}.ninefold.json`;

/** @param {SubmitEvent} event */
async function handIn(event) {
  event.preventDefault();
  const form = /** @type {HTMLFormElement} */ (event.target);
  const [box] = form.getElementsByTagName("input");
  const news = /** @type {Element} */ (form.querySelector("[aria-live]"));
  box.value = box.value.replace(/\s+/g, " ").trim();
  if (!form.reportValidity()) return;
  const name = fileName(box.value);
  const count = offerWork(name, box.value);
  news.textContent = count ? say("handed_in", { name, count }) : say("handed_in_empty", { name });
  news.scrollIntoView({ block: "nearest" });
  if (event.submitter?.getAttribute("name") !== "clear") return;
  await new Promise((go) => setTimeout(go, DOWNLOAD_MILLISECONDS));
  // A page cannot tell whether a download was saved, so it asks.
  if (confirm(say("clear_after_hand_in", { name }))) clearEverywhere();
}

const panel = document.querySelector(".hand-in");
if (panel instanceof HTMLElement) {
  panel.hidden = false;
  panel.addEventListener("submit", handIn);
}
