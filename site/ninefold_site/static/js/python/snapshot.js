// A copy of Python's memory as it is after a start, from which later workers start far sooner.
// Pyodide's own snapshot is a header and then all the memory, most of which is empty. Copying that
// is slow, so Pyodide makes and reads only the header, and the blocks in use are copied here.
// They are kept as 32-bit words: a checksum, two lengths, the header, a flag for each block, the blocks.

/** @typedef {Int32Array<ArrayBuffer>} Words */
/** @typedef {{ header: ArrayBuffer, bytes: number, copyInto: (heap: ArrayBuffer) => void }} Saved */

const BLOCK = 4096; // words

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
   * @param {import("./store.js").Store} store
   * @param {string} library The path of the zip that Python starts from. Its folder is named for
   *   all that is in memory, so the snapshot is kept there, and goes when that changes.
   */
  constructor(store, library) {
    this.#cache = store;
    this.#key = `${library}.snapshot-1`;
  }

  /** @param {any} pyodide */
  keep(pyodide) {
    const module = pyodide._module;
    const { HEAP8 } = module;
    let header;
    try {
      module.HEAP8 = new Int8Array();
      header = new Int32Array(pyodide.makeMemorySnapshot().buffer);
    } finally {
      module.HEAP8 = HEAP8;
    }
    const memory = new Int32Array(HEAP8.buffer);
    const blocks = Array.from({ length: memory.length / BLOCK }, (_, n) => blockOf(memory, n));
    const flags = Int32Array.from(blocks, (block) => Number(isUsed(block)));
    const lengths = Int32Array.of(header.length, flags.length);
    const pieces = [lengths, header, flags, ...blocks.filter((_, n) => flags[n])];
    return this.#cache.put(this.#key, new Blob([Int32Array.of(checksum(pieces)), ...pieces]));
  }

  /** @returns {Promise<Saved | undefined>} Nothing, if there is none or it is damaged. */
  async read() {
    const buffer = await (await this.#cache.get(this.#key))?.arrayBuffer().catch(() => {});
    if (!buffer || buffer.byteLength % 4) return;
    const kept = new Int32Array(buffer);
    if (kept[0] !== checksum([kept.subarray(1)])) return;
    const [flagsAt, blocksAt] = [3 + kept[1], 3 + kept[1] + kept[2]];
    const [flags, blocks] = [kept.subarray(flagsAt, blocksAt), kept.subarray(blocksAt)];
    return {
      header: kept.slice(3, flagsAt).buffer,
      bytes: flags.length * BLOCK * 4,
      copyInto(heap) {
        const memory = new Int32Array(heap);
        let taken = 0;
        for (const [index, flag] of flags.entries()) {
          const block = blockOf(memory, index);
          if (flag) block.set(blockOf(blocks, taken++));
          else if (isUsed(block)) block.fill(0);
        }
      },
    };
  }
}
