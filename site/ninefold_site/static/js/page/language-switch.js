// The language switch takes the reader to the same place in the other page, and remembers the
// choice. Headings' ids differ between languages, so the link's fragment describes the place.

import { page, SITE } from "./settings.js";

const READING_MILLISECONDS = 2000;
const CHOOSING_MILLISECONDS = 10_000;
const HEADING = ":is(h2, h3, h4, h5, h6)[id]:not(.widget *)";

const marks = [...document.querySelectorAll(`article :is(${HEADING}, [data-widget])`)];
const isHeading = (/** @type {Element} */ mark) => mark.matches(HEADING);
const headings = marks.filter(isHeading);
const outline = headings.map(({ tagName }) => tagName[1]).join("");

/** @type {Element | undefined} Where they last stopped to read, before going up to the switch. */
let lastRead;
let timer = 0;

/** The mark that the address leads to. */
function named() {
  const target = document.querySelector("article :target");
  const isAfter = (/** @type {Element} */ mark) =>
    target?.compareDocumentPosition(mark) === Node.DOCUMENT_POSITION_FOLLOWING;
  return target ? marks.findLast((mark) => !isAfter(mark)) : undefined;
}

/** The mark that the reader has scrolled to, unless they are at the top of the page. */
function onScreen() {
  if (scrollY < innerHeight / 4) return;
  const top = (/** @type {Element | undefined} */ mark) =>
    mark && mark.checkVisibility?.() !== false ? mark.getBoundingClientRect().top : Infinity;
  if (top(named()) >= 0 && top(named()) < innerHeight) return named();
  return marks.findLast((mark) => top(mark) < innerHeight / 3);
}

/** @param {Element} mark */
function describe(mark) {
  const at = marks.indexOf(mark);
  const widgetId = (/** @type {Element | undefined} */ other) =>
    other && !isHeading(other) ? other.id : "";
  return new URLSearchParams({
    place: mark.id,
    page,
    outline,
    section: `${marks.slice(0, at + 1).filter(isHeading).length}`,
    holds: isHeading(mark) ? widgetId(marks[at + 1]) : "",
    after: widgetId(marks.slice(0, at).findLast(widgetId)),
  });
}

function arrive() {
  lastRead = undefined;
  const told = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  if (!told.place) return;
  const find = (/** @type {string} */ id) => marks.findIndex((mark) => mark.id === id);
  // The surest sign first: a translation may have other headings, or fewer widgets.
  const mark =
    marks[find(told.place)] ??
    marks.slice(0, find(told.holds) + 1).findLast(isHeading) ??
    (told.outline === outline ? headings[Number(told.section) - 1] : undefined) ??
    marks[find(told.holds)] ??
    marks[find(told.after)];
  // A language that lacks the page shows its home page instead.
  if (mark && told.page === page) location.replace(`#${mark.id}`);
  else history.replaceState(null, "", location.pathname + location.search);
}

/** @param {string} language The site's root then leads to it: see choose-language.js. */
export function rememberLanguage(language) {
  try {
    localStorage.setItem(`${SITE}language`, JSON.stringify({ v: 1, language }));
  } catch {
    // The root then goes by the browser's language.
  }
}

for (const link of document.querySelectorAll("a")) {
  if (!link.matches(".languages [hreflang]")) continue;
  const aim = () => {
    const mark = onScreen() ?? lastRead ?? named();
    link.href = link.href.split("#")[0] + (mark ? `#${describe(mark)}` : "");
  };
  link.addEventListener("pointerdown", aim); // for a link that is opened in a new tab
  link.addEventListener("click", () => {
    aim();
    rememberLanguage(link.hreflang);
  });
}
addEventListener("scroll", () => {
  clearTimeout(timer);
  const wait = scrollY < innerHeight / 4 ? CHOOSING_MILLISECONDS : READING_MILLISECONDS;
  timer = window.setTimeout(() => {
    lastRead = onScreen();
  }, wait);
});
addEventListener("hashchange", arrive);
arrive();
