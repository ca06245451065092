// The shapes of the messages between the page and its workers.

/**
 * @typedef {{ path: string, size: number, sha256: string }} RuntimeFile
 * @typedef {{ files: Record<string, RuntimeFile>, lock: object }} Runtime
 * @typedef {{ name: string, value?: string, fields?: Record<string, string> }} Action
 * @typedef {{ task: string, seconds: number }} Run
 * @typedef {{ code: string, revision: number }} Draft What is in an editor.
 * @typedef {{ state: unknown, draft?: Draft, done?: boolean }} Work What is saved of a widget.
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
 * @typedef {{ root: string, runtime: Runtime, retry: boolean, forReader: boolean }} Settings
 * @typedef {{ start: Settings } | { call: "answer" | "run", message: string }} ToWorker
 * @typedef {{ progress: number } | { event: string } | { result: string } | { fault: Fault }} FromWorker
 */

export {};
