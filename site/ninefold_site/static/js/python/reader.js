// The limits on a reader's code, and the call that runs it. `ninefold check` uses this file too.

/**
 * @typedef {object} Outside What a run needs from the worker that it is in.
 * @property {(event: string, last: boolean) => unknown} post
 * @property {() => string | undefined | Promise<string>} ask The next line; none ends the run.
 * @property {(seconds: number) => unknown} sleep
 * @property {(path: string) => Uint8Array | undefined} fetch
 */

const MAX_BYTES = 512 * 2 ** 20;
// Of Python's own C stack. The browser's stack fills in step with it, and if that fills first then
// Python dies. Chromium's was measured to hold 160 kB of it, or 310 kB in a call that can wait.
const STACK_BYTES = { plain: 150_000, waiting: 290_000 };

/** A reader's code may fail in any way at all, and that is no error of the site's. */
export function confine() {
  console.error = () => {};
  // Python then raises MemoryError, long before a phone would close the tab.
  const grow = WebAssembly.Memory.prototype.grow;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * 65_536 > MAX_BYTES) throw new RangeError();
    return grow.call(this, pages);
  };
}

/** @param {number} [hashSeed] */
export function pyodideSettings(hashSeed) {
  /** @type {Record<string, string>} */
  const env = hashSeed ? { PYTHONHASHSEED: String(hashSeed) } : {};
  return { env, jsglobals: {} }; // Python has no business with the network or the worker's state
}

/** @param {import("pyodide").PyodideAPI} pyodide */
export function bridgeIn(pyodide) {
  const bridge = pyodide.pyimport("_ninefold_reader");

  /** @param {number} bytes Past this, Python raises RecursionError. */
  function guardStack(bytes) {
    const { _module: c } = /** @type {any} */ (pyodide);
    c._PyUnstable_ThreadState_SetStackProtection(
      c._PyThreadState_Get(),
      c.stackSave() - bytes,
      bytes,
    );
  }

  return {
    /** @returns {number} */
    secondsForASmallTask: () => bridge.seconds_for_a_small_task(),

    /**
     * @param {string} task
     * @param {string} offer
     * @returns {string[]} The packages that the task will probably import.
     */
    packagesFor: (task, offer) => bridge.packages_for(task, offer).toJs(),

    /**
     * @param {string} task
     * @param {string} offer
     * @param {Outside} outside
     * @param {boolean} [waits] Whether `ask` may give a promise, which needs JSPI.
     */
    async run(task, offer, outside, waits = false) {
      const page = {
        ...outside,
        ask: () => ({ line: outside.ask() }),
        guardStack: () => guardStack(waits ? STACK_BYTES.waiting : STACK_BYTES.plain),
      };
      await (waits ? bridge.run.callPromising(task, offer, page) : bridge.run(task, offer, page));
    },
  };
}
