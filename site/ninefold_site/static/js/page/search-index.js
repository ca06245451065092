// Asks Pagefind's index for pages, and cuts an excerpt from each. search_index.py made the index.

import { root } from "./settings.js";

/**
 * @typedef {object} Hit
 * @property {string} title
 * @property {string} address
 * @property {{ text: string, matched: boolean }[]} excerpt
 * @property {boolean} inOtherScript Whether it was the lesson's translation that matched.
 *
 * @typedef {object} Found What Pagefind knows of a page. A location counts words.
 * @property {string} content
 * @property {number[]} locations
 * @property {{ title: string, route: string, summary?: string }} meta A translation has a summary.
 * @property {{ element: string, id: string, location: number }[]} anchors
 */

export const MOST = 12;
const EXCERPT = { before: 8, after: 22 };
const UNSPACED = /[\u3000-\u30ff\u3400-\u9fff\uf900-\ufaff\uff00-\uff0f\uff1a-\uff20]/;
const RUNS = /[\u3005\u3007\u3041-\u30ff\u3400-\u9fff\uf900-\ufaff]+/g;

/** @type {Promise<any> | undefined} */
let loading;

/** @param {string} word */
const bare = (word) =>
  word
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");

async function load() {
  const attempt = new URL(import.meta.url).search; // see search-dialog.js
  const pagefind = await import(`${root}assets/search/pagefind.js${attempt}`);
  await pagefind.options({ basePath: `${root}assets/search/`, noWorker: true });
  return pagefind;
}

/**
 * @param {string} query
 * @param {() => boolean} wanted False once the reader has typed on.
 * @returns {Promise<Hit[]>}
 */
export async function find(query, wanted) {
  const text = query.normalize("NFKC");
  const runs = text.match(RUNS) ?? [];
  const spaced = text.replace(RUNS, (run) => ` ${[...run].join(" ")} `).trim();
  const terms = text.replace(RUNS, " ").split(/\s+/).map(bare);
  const stems = terms.map((term) => term.slice(0, Math.ceil(term.length / 3)));
  /** @type {Map<string, Hit>} By route. */
  const hits = new Map();
  loading ??= load();
  const { results } = await (await loading).search(spaced);
  while (results.length && hits.size < MOST && wanted()) {
    const pages = results.splice(0, MOST).map((/** @type {any} */ result) => result.data());
    for (const page of await Promise.all(pages)) {
      const hit = hitIn(page, runs, stems);
      if (hit && !(hit.inOtherScript && hits.has(page.meta.route))) hits.set(page.meta.route, hit);
    }
  }
  return [...hits.values()].sort((a, b) => +a.inOtherScript - +b.inOtherScript).slice(0, MOST);
}

/**
 * @param {Found} page
 * @param {string[]} runs Words in Chinese, whose characters must stand together and in order.
 * @param {string[]} stems How the other words begin. Pagefind would settle for X in xylophone.
 * @returns {Hit | undefined}
 */
function hitIn({ content, locations, meta, anchors }, runs, stems) {
  const words = content.split(/\s+/);
  const spans = runs.map((run) =>
    words.flatMap((_, at) => {
      const whole = [...run].every((character, n) => words[at + n]?.startsWith(character));
      return whole ? [...run].map((_, n) => at + n) : [];
    }),
  );
  if (runs.some((run, n) => !spans[n].length && !meta.title.includes(run))) return;
  const matched = [...spans.flat(), ...locations.filter((at) => !UNSPACED.test(words[at]))];
  const found = [meta.title, ...matched.map((at) => words[at] ?? "")].map(bare);
  if (!stems.every((stem) => found.some((word) => word.includes(stem)))) return;
  const [first = 0] = matched;
  const scale = runs.length ? 2 : 1;
  const start = Math.max(0, first - EXCERPT.before * scale);
  const excerpt = words.slice(start, first + EXCERPT.after * scale).flatMap((text, n) => {
    const joined = !n || UNSPACED.test(text) || UNSPACED.test(words[start + n - 1]);
    if (/^(¶\.?|\.)$/.test(text)) return [{ text: " ", matched: false }];
    const word = { text, matched: matched.includes(start + n) };
    return joined ? [word] : [{ text: " ", matched: false }, word];
  });
  while (/^[\p{P}\s]$/u.test(excerpt[0]?.text ?? "")) excerpt.shift();
  const heading = anchors.findLast((a) => /^h[2-6]$/.test(a.element) && a.location <= first);
  const path = meta.route.split("/").map(encodeURIComponent).join("/");
  return {
    title: meta.title,
    address: heading?.id ? `${path}#${heading.id}` : path,
    excerpt: meta.summary ? [{ text: meta.summary, matched: false }] : excerpt,
    inOtherScript: Boolean(meta.summary),
  };
}
