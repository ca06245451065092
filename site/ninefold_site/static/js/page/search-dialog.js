// The search dialog. The index and the code that reads it are fetched only when it is used.

import { root, SITE, say } from "./settings.js";

/** @import { Hit } from "./search-index.js" */

const dialog = /** @type {HTMLDialogElement} */ (document.querySelector(".search-dialog"));
const [box, slashSwitch] = dialog.getElementsByTagName("input");
const [news] = dialog.getElementsByTagName("p");
const [list] = dialog.getElementsByTagName("ol");
const opener = document.querySelector(".find");
const SLASH_KEY = `${SITE}search-key`;
const SWITCHED_OFF = JSON.stringify({ v: 1, on: false });
let searched = Promise.resolve();
// A browser remembers a failed import, and Pagefind a failed start, so both get a new address.
let attempt = "";

function open() {
  if (!dialog.open) dialog.showModal();
  box.select();
  tryAgain();
}

function tryAgain() {
  if (news.textContent === say("search_failed")) searched = search();
}

async function search() {
  const words = box.value.trim();
  const current = () => box.value.trim() === words;
  if (!list.hasChildNodes()) news.textContent = words && say("searching");
  try {
    /** @type {typeof import("./search-index.js")} */
    const { find, MOST } = await import(`../page/search-index.js${attempt}`);
    const hits = words ? await find(words, current) : [];
    if (!current()) return;
    list.replaceChildren(...hits.map(draw));
    const phrase = hits.length === MOST ? "found_first" : hits.length ? "found" : "found_nothing";
    news.textContent = words && say(phrase, { count: hits.length, words });
  } catch {
    attempt = `?${Date.now()}`;
    if (!current()) return;
    list.replaceChildren();
    news.textContent = words && say("search_failed");
  }
}

/** @param {Hit} hit */
function draw({ title, address, excerpt }) {
  const item = document.createElement("li");
  const link = item.appendChild(document.createElement("a"));
  link.href = new URL(address, root).href;
  link.appendChild(document.createElement("strong")).textContent = title;
  for (const { text, matched } of excerpt) {
    link.appendChild(document.createElement(matched ? "mark" : "span")).textContent = text;
  }
  return item;
}

function typed(/** @type {Event} */ event) {
  // While an input method is composing, the box holds only spelling.
  if (!(/** @type {InputEvent} */ (event).isComposing)) searched = search();
}

/** A key with no Ctrl may be pressed by mistake, or by speech input (WCAG 2.1.4). */
function showSlashKey() {
  opener?.setAttribute("aria-keyshortcuts", slashSwitch.checked ? "/ Control+K" : "Control+K");
  opener?.querySelector("kbd")?.toggleAttribute("hidden", !slashSwitch.checked);
}

function readSlashKey() {
  try {
    slashSwitch.checked = localStorage.getItem(SLASH_KEY) !== SWITCHED_OFF;
  } catch {
    // With storage blocked, the choice lasts for this page.
  }
  showSlashKey();
}

slashSwitch.addEventListener("change", () => {
  showSlashKey();
  try {
    if (slashSwitch.checked) localStorage.removeItem(SLASH_KEY);
    else localStorage.setItem(SLASH_KEY, SWITCHED_OFF);
  } catch {
    // As above.
  }
});
addEventListener("storage", ({ key }) => key === SLASH_KEY && readSlashKey());
addEventListener("pageshow", (event) => event.persisted && readSlashKey());
readSlashKey();
opener?.addEventListener("click", open);
box.addEventListener("input", typed);
box.addEventListener("compositionend", typed);
dialog.addEventListener("submit", async (event) => {
  event.preventDefault();
  tryAgain();
  await searched;
  list.querySelector("a")?.click();
});
dialog.addEventListener("click", ({ target }) => {
  if (target === dialog || /** @type {Element} */ (target).closest("a, button")) dialog.close();
});
dialog.addEventListener("keydown", (event) => {
  if (event.isComposing) return;
  if (event.key === "Escape") dialog.close(); // a search box would only empty itself
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step) return;
  event.preventDefault();
  const stops = [box, ...list.querySelectorAll("a")];
  stops[stops.indexOf(/** @type {HTMLAnchorElement} */ (event.target)) + step]?.focus();
});
addEventListener("keydown", (event) => {
  const target = /** @type {HTMLElement} */ (event.target);
  // The box of a dialog that has just closed holds the focus until the next frame.
  const field = dialog.contains(target) ? dialog.open : target.matches("input, textarea, select");
  const typing = field || target.isContentEditable;
  const command = event.ctrlKey || event.metaKey;
  if (typing || event.defaultPrevented || event.key !== (command ? "k" : "/")) return;
  if (!command && !slashSwitch.checked) return;
  event.preventDefault();
  open();
});
