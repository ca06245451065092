// The shapes of the messages between the page and its workers.

/**
 * @typedef {{ path: string, size: number, sha256: string }} RuntimeFile
 * @typedef {{ files: Record<string, RuntimeFile>, lock: object }} Runtime
 * @typedef {{ name: string, value?: string, fields?: Record<string, string> }} Action
 * @typedef {{ function: string, argument: string, seconds: number }} Run
 *
 * @typedef {object} Frame What the engine wants shown and done.
 * @property {unknown} state
 * @property {string} html
 * @property {boolean} busy
 * @property {Record<string, string>} [link]
 * @property {{ name: string, text: string }} [download]
 * @property {Run} [run]
 *
 * @typedef {{ phrase: string, values?: Record<string, string | number> }} Fault
 *
 * @typedef {{ start: { root: string, runtime: Runtime, retry: boolean, whole: boolean } }
 *   | { call: "answer" | "run", message: string }} ToWorker
 * @typedef {{ progress: number } | { result: string } | { fault: Fault }} FromWorker
 */

export {};
