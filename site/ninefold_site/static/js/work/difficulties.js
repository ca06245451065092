// The help that a reader opened and the wrong answers that they gave, added up for their teacher.

/** @import { Difficulties } from "../python/types.js" */

const SOLUTION = 2;
const MOST_WRONG = 20;

/**
 * @param {any} data
 * @returns {Difficulties | undefined}
 */
export function readDifficulties(data) {
  if (![0, 1, SOLUTION].includes(data?.help) || !Array.isArray(data.wrong)) return;
  return { help: data.help, wrong: data.wrong.map(String) };
}

/**
 * Once the solution has been seen, a wrong answer tells nothing.
 * @param {Difficulties | undefined} before
 * @param {Difficulties | undefined} now
 */
export function addUp(before, now) {
  if (!before || !now || before.help === SOLUTION) return before ?? now;
  const wrong = [...new Set([...before.wrong, ...now.wrong])].slice(0, MOST_WRONG);
  return { help: Math.max(before.help, now.help), wrong };
}
