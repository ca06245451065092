// All saved work as text that can be read and copied, even when its widget has gone.

import { copyButton } from "../page/copy-buttons.js";
import { make } from "../page/elements.js";
import { fingerprints, page, say } from "../page/settings.js";
import { isAside, names, peek } from "./storage.js";

/** @import { Work } from "../python/types.js" */

/**
 * Every version of the code, or the engine's own words, or else the fields that hold anything.
 * @param {Work} work
 * @returns {string[]}
 */
function texts({ state, draft, text }) {
  const now = Object(Object(state).now);
  if (draft) {
    const earlier = [now.versions].flat().map((version) => version?.code);
    const all = [draft.code, draft.displaced, now.replaced, ...earlier.reverse()];
    return [...new Set(all)].filter((code) => code && typeof code === "string");
  }
  if (text) return [text];
  const fields = Object.entries(now).filter(([, value]) => value);
  const typed = fields.filter(([, value]) => typeof value === "string");
  const lines = (typed.length ? typed : fields).map(
    ([name, value]) => `${name}: ${typed.length ? value : JSON.stringify(value)}`,
  );
  return [lines.join("\n")];
}

/** @param {string} name */
function hasGone(name) {
  const id = name.startsWith(`${page}#`) && name.slice(page.length + 1);
  return isAside(name) || (id !== false && !Object.hasOwn(fingerprints, id));
}

/** @param {string} name */
function item(name) {
  const work = peek(name);
  if (!work) return [];
  const blocks = [...texts(work), ...Object.values(work.boxes ?? {}).map(String)].map((text) => {
    const pre = make("pre", { tabIndex: 0 }, text);
    return make("div", {}, pre, copyButton(pre));
  });
  const fold = make("details", {}, make("summary", {}, name), ...blocks);
  fold.toggleAttribute("open", hasGone(name));
  return fold;
}

/** @param {Element} list */
export function showWork(list) {
  const all = names().sort();
  const group = (/** @type {string} */ title, /** @type {string[]} */ members) =>
    members.length ? [make("p", {}, make("strong", {}, title)), ...members.flatMap(item)] : [];
  const present = all.filter((name) => !hasGone(name));
  list.replaceChildren(
    ...group(say("work_aside"), all.filter(hasGone)),
    ...group(say("work_saved"), present),
  );
}
