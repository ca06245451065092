// On the home page: how far the reader has come, and the lesson to go on with.

import { say } from "../page/settings.js";

/** @typedef {{ link: HTMLAnchorElement, done: number, count: number }} Progress */

const invitations = /** @type {HTMLCollectionOf<HTMLAnchorElement>} */ (
  document.getElementsByClassName("go-on")
);
let isFirstLook = true;

/** @param {Progress[]} all For each link to a lesson that sets tasks, in the course's order. */
export function showWhereToGoOn(all) {
  const lessons = all.filter(({ link }) => link.matches(".map li:not(.unnumbered) > a"));
  if (!lessons.length || !invitations.length) return;
  // From the furthest lesson that is begun, and then round to any that was left unfinished.
  const furthest = lessons.findLastIndex(({ done }) => done > 0);
  const onward = [...lessons.slice(Math.max(furthest, 0)), ...lessons];
  const next = onward.find(({ done, count }) => done < count);
  const { link } = next ?? lessons[0];
  const done = lessons.reduce((sum, lesson) => sum + lesson.done, 0);
  const count = lessons.reduce((sum, lesson) => sum + lesson.count, 0);
  // A reader who comes back meets it at the top too. Added later, it would make the page jump.
  if (done && isFirstLook) document.querySelector("main")?.prepend(invitations[0].cloneNode(true));
  isFirstLook = false;
  for (const invitation of invitations) {
    const [lead, title] = invitation.children;
    lead.textContent = say(!done ? "start_here" : next ? "go_on" : "all_done", { done, count });
    title.textContent = link.querySelector("strong")?.textContent ?? "";
    invitation.href = link.href;
    invitation.style.setProperty("--done", String(done / count));
  }
}
