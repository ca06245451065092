// Quizzes and cells are numbered, so an edit can give one another id. Its work then follows it.

import { fingerprints, page } from "../page/settings.js";
import {
  despiteFaults,
  isAside,
  names,
  peek,
  releasedOptions,
  remove,
  save,
  setAside,
} from "./storage.js";

/** @import { Work } from "../python/types.js" */

const ALIKE = 0.7;
const ids = Object.keys(fingerprints).filter((id) => fingerprints[id].length);

/** @param {string} id */
export const nameOf = (id) => `${page}#${id}`;

/**
 * Whether work was done in this widget as it is now, in any language.
 * @param {Work | undefined} work
 * @param {string} id
 */
export const belongsTo = (work, id) => fingerprints[id]?.includes(work?.origin?.fingerprint ?? "");

/** @type {(id: string) => Record<string, string>} */
const optionsOf = (id) => JSON.parse(document.getElementById(id)?.dataset.options ?? "{}");

/**
 * Gives a record from the first release its origin, from its view or else from its starter.
 * @param {string} id
 */
function migrate(id) {
  const work = peek(nameOf(id));
  if (!work || work.origin) return;
  const [saved, starter] = [releasedOptions(nameOf(id)), Object(work.state).now?.starter];
  const isSame = (/** @type {Record<string, string>} */ options) =>
    saved ? JSON.stringify(options) === JSON.stringify(saved) : starter && options.code === starter;
  const same = [id, ...ids].find((other) => isSame(optionsOf(other)));
  const options = same ? optionsOf(same) : saved;
  const fingerprint = same ? fingerprints[same][0] : "";
  if (options) save(nameOf(id), { ...work, origin: { options, fingerprint, beside: [] } });
}

/**
 * From 0 to 1: the share of their runs of three characters that two sets of options have in common.
 * @param {Record<string, string>[]} pair
 */
function likeness(...pair) {
  const [one, other] = pair.map((options) => {
    const text = Object.values(options).join(" ");
    return new Set([...text].map((_, at) => text.slice(at, at + 3)));
  });
  return (2 * [...one].filter((run) => other.has(run)).length) / (one.size + other.size);
}

/** @type {(work: Work, id: string) => boolean} Whether that widget was there already, as another. */
const stoodBeside = ({ origin }, id) =>
  fingerprints[id].some((print) => origin?.beside.includes(print));

/**
 * Where a numbered widget has gone if it was reworded as well as moved.
 * @param {string} id
 * @param {Work} work
 * @param {string[]} free
 */
function reworded(id, work, free) {
  const series = (/** @type {string} */ name) => name.match(/^\w+-[0-9a-f]{6}\b/)?.[0];
  const score = (/** @type {string} */ to) => likeness(work.origin?.options ?? {}, optionsOf(to));
  const [best] = free
    .filter((to) => series(id) && series(to) === series(id) && !stoodBeside(work, to))
    .sort((a, b) => score(b) - score(a));
  return best && score(best) >= ALIKE && (!free.includes(id) || score(best) > score(id)) && best;
}

export function followWidgets() {
  const here = names().filter((name) => name.startsWith(nameOf("")) && !isAside(name));
  const saved = here.map((name) => name.slice(nameOf("").length));
  for (const id of saved) despiteFaults(() => migrate(id));
  let free = ids.filter((id) => !belongsTo(peek(nameOf(id)), id));
  /** @type {Map<string, Work>} Work whose id now names another widget, or none. */
  const astray = new Map();
  for (const id of saved) {
    const work = peek(nameOf(id));
    if (work && !belongsTo(work, id)) astray.set(id, work);
  }
  /** @type {{ from: string, to: string, work: Work }[]} */
  const moves = [];
  /** @param {(id: string, work: Work) => string | false | undefined} findHome */
  const rehome = (findHome) => {
    for (const [from, work] of astray) {
      const to = findHome(from, work);
      if (!to) continue;
      moves.push({ from, to, work });
      astray.delete(from);
      free = free.filter((id) => id !== to);
    }
  };
  rehome((_, work) => free.find((to) => belongsTo(work, to)));
  rehome((id, work) => reworded(id, work, free));
  // Work whose widget has gone makes way for the one that has moved into its place.
  const ousted = [...astray].filter(
    ([id, work]) => ids.includes(id) && (!free.includes(id) || stoodBeside(work, id)),
  );
  for (const id of [...moves.map(({ from }) => from), ...ousted.map(([id]) => id)]) {
    remove(nameOf(id));
  }
  for (const [id, work] of ousted) despiteFaults(() => setAside(nameOf(id), work));
  for (const { to, work } of moves) despiteFaults(() => save(nameOf(to), work));
  if (moves.length || ousted.length) dispatchEvent(new Event("ninefold-saved"));
}
