// The reader's progress in the navigation, and the panel for exporting, importing and clearing it.

import { say } from "../page/settings.js";
import { showWhereToGoOn } from "./go-on.js";
import { askToKeepStorage } from "./lasting-storage.js";
import { clearWork, exportWork, importWork } from "./progress-file.js";
import { followRenamedLessons } from "./renaming.js";
import { names, peek, StorageFault } from "./storage.js";
import { showWork } from "./work-list.js";

function showProgress() {
  const links = [...document.getElementsByTagName("a")].filter((link) => link.dataset.tasks);
  const lessons = links.map((link) => {
    const tasks = link.dataset.tasks?.split(" ") ?? [];
    const done = tasks.filter((id) => peek(`${link.dataset.page}#${id}`)?.done).length;
    return { link, done, count: tasks.length };
  });
  for (const { link, done, count } of lessons) {
    link.querySelector(".progress")?.remove();
    if (!done) continue;
    const badge = link.appendChild(document.createElement("small"));
    badge.className = done === count ? "progress complete" : "progress";
    badge.textContent = `${done === count ? "✓ " : ""}${done}/${count}`;
    badge.title = say("tasks_done", { done, count });
  }
  showWhereToGoOn(lessons);
}

/** @param {HTMLElement} panel */
function connect(panel) {
  const [chooser] = panel.getElementsByTagName("input");
  const news = /** @type {HTMLElement} */ (panel.querySelector("[aria-live]"));
  const list = panel.querySelector(".work-list");

  /** @param {() => string | Promise<string>} job */
  async function report(job) {
    try {
      news.textContent = await job();
    } catch (error) {
      if (!(error instanceof StorageFault)) throw error;
      news.textContent = error.message;
    }
    refresh();
    news.scrollIntoView({ block: "nearest" });
  }

  function refresh() {
    showProgress();
    if (panel.hasAttribute("open") && list) showWork(list);
  }

  const reminder = /** @type {HTMLElement} */ (document.querySelector(".export-reminder"));
  const remind = async () => (reminder.hidden = await askToKeepStorage());
  if (names().length) remind();
  else addEventListener("ninefold-saving", remind, { once: true });
  reminder.querySelector("button")?.addEventListener("click", () => {
    panel.toggleAttribute("open", true);
    report(exportWork);
  });

  panel.addEventListener("toggle", refresh);
  panel.hidden = false;
  panel.addEventListener("click", ({ target }) => {
    const job = /** @type {HTMLElement} */ (target).dataset.progress;
    if (job === "import") chooser.click();
    else if (job) report(job === "export" ? exportWork : clearWork);
  });
  chooser.addEventListener("change", async () => {
    const [file] = chooser.files ?? [];
    if (file) await report(() => importWork(file));
    chooser.value = "";
  });
  for (const event of "storage ninefold-saved pageshow".split(" "))
    addEventListener(event, refresh);
  showProgress();
}

// A course without widgets has no work to keep, and so no panel.
const panel = document.querySelector(".saved-work");
if (panel instanceof HTMLElement) {
  followRenamedLessons();
  connect(panel);
}
