// Work and links follow a lesson that has been renamed, and a widget that has moved to another.

import { aliases, embedded, page } from "../page/settings.js";
import { despiteFaults, isAside, names, peek, remove, save, setAside } from "./storage.js";

const moves = new Map(Object.entries(aliases));

/** @param {string} name That of a record, as in `old-name#tree`. */
export function currentName(name) {
  const old = name.slice(0, name.lastIndexOf("#"));
  const rest = name.slice(old.length);
  const [id, renamed] = [rest.replace(/~\d+$/, ""), moves.get(old) ?? old];
  return (moves.get(renamed + id) ?? renamed) + rest;
}

/** Leaves for the lesson that now has the widget or heading in the address. */
export function followMovedAnchor() {
  const fields = new URLSearchParams(location.hash.slice(1));
  const [anchor] = fields.keys();
  const lesson = moves.get(`${page}#${embedded ?? fields.get("widget") ?? anchor}`);
  if (lesson === undefined) return;
  const folders = (/** @type {string} */ name) => name.split("/").filter(Boolean);
  const path = [".", ...folders(page).fill(".."), ...folders(lesson).map(encodeURIComponent), ""];
  location.replace(path.join("/") + location.search + location.hash);
}

export function followRenamedLessons() {
  for (const old of names()) {
    const name = currentName(old);
    const work = name !== old && peek(old);
    if (!work) continue;
    const mine = peek(name);
    despiteFaults(() => {
      if (!mine && !isAside(name)) save(name, work);
      else setAside(name.replace(/~\d+$/, ""), work);
      if (mine && work.done) save(name, { ...mine, done: true });
      remove(old); // last, so that nothing is lost if there is no room
    });
  }
}
