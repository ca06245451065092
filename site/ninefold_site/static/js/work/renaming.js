// Work follows a lesson that has been renamed.

import { aliases } from "../page/settings.js";
import { despiteFaults, isAside, names, peek, remove, save, setAside } from "./storage.js";

/** @param {string} name That of a record, as in `old-name#tree`. */
export function currentName(name) {
  const page = name.slice(0, name.lastIndexOf("#"));
  return Object.hasOwn(aliases, page) ? aliases[page] + name.slice(page.length) : name;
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
