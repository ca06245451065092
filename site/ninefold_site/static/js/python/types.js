// The shapes of the messages between the page and its workers.

/**
 * @typedef {{ path: string, size: number, sha256: string }} RuntimeFile
 *
 * @typedef {object} Runtime What runtime/python_files.py tells of Python's files.
 * @property {Record<string, RuntimeFile>} startup By name: all that a worker needs to start.
 * @property {Record<string, RuntimeFile>} parts Those of the engine that this page's widgets need.
 * @property {RuntimeFile} library The whole standard library, and the whole engine.
 * @property {RuntimeFile} listing The course's files that code may open.
 * @property {(RuntimeFile & { name: string })[]} packages
 * @property {object} lock
 * @property {string} language
 * @property {number} stallSeconds
 *
 * @typedef {object} Source Where a download comes from.
 * @property {string} root
 * @property {Runtime} runtime
 * @property {boolean} retry Whether a failed try may have left a bad copy in the browser's cache.
 * @property {AbortSignal} [signal]
 * @property {Record<string, Uint8Array<ArrayBuffer>>} [given] By path: all that a sandboxed worker
 *   has. WebKit could not read a Blob there.
 *
 * @typedef {{ name: string, value?: string, fields?: Record<string, string> }} Action
 * @typedef {{ task: string, seconds: number, worker_key: string }} Run
 * @typedef {{ code: string, revision: number, displaced?: string }} Draft What is in an editor.
 *
 * @typedef {object} Work What is saved of a widget.
 * @property {unknown} state
 * @property {Draft} [draft]
 * @property {Record<string, string>} [boxes] Text in its forms that was not sent.
 * @property {boolean} [done]
 * @property {Difficulties} [difficulties] All that were met before that.
 * @property {Origin} [origin]
 * @property {string} [text] The state as a reader can read it.
 *
 * @typedef {{ help: number, wrong: string[] }} Difficulties See ui/difficulties.py.
 *
 * @typedef {object} Origin The figure in which work was done.
 * @property {Record<string, string>} options
 * @property {string} fingerprint
 * @property {string[]} beside The fingerprints of the page's other widgets.
 *
 * @typedef {object} Frame What the engine wants shown and done.
 * @property {unknown} state
 * @property {string} html
 * @property {boolean} busy
 * @property {boolean | null} done Whether its task is done, or null if it sets none.
 * @property {Difficulties} [difficulties] Those on show, if it sets a task.
 * @property {string} text
 * @property {string} [printout]
 * @property {boolean} [set_aside] Whether the state that was sent could not be used.
 * @property {Record<string, string>} [link]
 * @property {{ name: string, text: string }} [download]
 * @property {Run} [run]
 * @property {string} [line] For the input() of the run that is under way.
 *
 * @typedef {{ phrase: string, values?: Record<string, string | number> }} Fault
 *
 * @typedef {{ folder: string, hashSeed: number }} Reader What makes a worker a reader's.
 * @typedef {Source & { reader?: Reader, compiled?: WebAssembly.Module }} Settings
 * @typedef {import("./replay.js").Past} Past
 *
 * @typedef {{ start: Settings } | { answer: string } | { prepare: string }
 *   | { run: string, again: boolean, past?: Past } | { line: string } | { close: true }} ToWorker
 * @typedef {{ progress: number } | { event: string } | { result: string, grown?: boolean }
 *   | { fault: Fault } | { paused: boolean } | { asking: true, past?: Past } | { keep: string, blob: Blob }
 *   | { compiled: WebAssembly.Module }} FromWorker
 */

export {};
