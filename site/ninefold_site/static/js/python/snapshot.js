// A copy of Python's memory as it is after a start, from which later workers start far sooner.
// It is kept as 32-bit words: a checksum, the length, a flag for each block, and the blocks in use.

import { OfflineCache } from "../offline/cache.js";

/** @typedef {Int32Array<ArrayBuffer>} Words */

const BLOCK = 4096; // words. Two thirds of the blocks are empty

/** @type {(words: Words, index: number) => Words} */
const blockOf = (words, index) => words.subarray(index * BLOCK, (index + 1) * BLOCK);

/** @param {Words} words */
function isUsed(words) {
  for (let at = 0; at < words.length; at++) if (words[at]) return true;
  return false;
}

/**
 * The browser's digests are asynchronous, and the reader may be leaving the page.
 * @param {Words[]} pieces
 */
function checksum(pieces) {
  let sum = 1;
  for (const words of pieces) {
    for (let at = 0; at < words.length; at++) sum = (Math.imul(sum, 31) + words[at]) | 0;
  }
  return sum;
}

export class Snapshot {
  #cache;
  #key;

  /**
   * @param {string} root
   * @param {string} library The path of the zip that Python starts from. Its folder is named for
   *   all that is in memory, so the snapshot is kept there, and goes when that changes.
   */
  constructor(root, library) {
    this.#cache = new OfflineCache(root);
    this.#key = `${library}.snapshot-1`;
  }

  /** @param {Uint8Array} bytes */
  keep({ buffer }) {
    const memory = new Int32Array(/** @type {ArrayBuffer} */ (buffer));
    const length = Math.ceil(memory.length / BLOCK);
    const blocks = Array.from({ length }, (_, index) => blockOf(memory, index));
    const flags = Int32Array.from(blocks, (block) => Number(isUsed(block)));
    const pieces = [Int32Array.of(memory.length), flags, ...blocks.filter((_, n) => flags[n])];
    return this.#cache.put(this.#key, new Blob([Int32Array.of(checksum(pieces)), ...pieces]));
  }

  /** @returns {Promise<Uint8Array | undefined>} Nothing, if there is none or it is damaged. */
  async read() {
    const buffer = await (await this.#cache.get(this.#key))?.arrayBuffer().catch(() => {});
    if (!buffer || buffer.byteLength % 4) return;
    const kept = new Int32Array(buffer);
    if (kept[0] !== checksum([kept.subarray(1)])) return;
    const memory = new Int32Array(kept[1]);
    const flags = kept.subarray(2, 2 + Math.ceil(memory.length / BLOCK));
    const blocks = kept.subarray(2 + flags.length);
    let taken = 0;
    for (const [index, flag] of flags.entries()) {
      if (flag) memory.set(blockOf(blocks, taken++), index * BLOCK);
    }
    return new Uint8Array(memory.buffer);
  }
}
