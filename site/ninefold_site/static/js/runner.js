// The reader's worker. Code there may never return, so the only way to stop it is to end it.

import { Python, PythonFault } from "./python.js";

/** @import { Action, Run } from "./types.js" */

/** @type {Record<string, string>} */
const ENDINGS = { silent: "timeout", stopped: "stopped" };

/** @type {Python | undefined} */
let idle;

/**
 * @param {Run} request
 * @returns {{ stop: () => void, ended: Promise<Action> }}
 */
export function run(request) {
  const warm = idle;
  const python = warm ?? new Python(() => {});
  idle = undefined;

  async function finish() {
    try {
      if (!warm) await python.start({ retry: true, whole: true });
      const message = JSON.stringify(request);
      const result = JSON.parse(await python.ask({ call: "run", message }, request.seconds));
      idle?.end("stopped");
      idle = python;
      return { name: "ran", value: "done", fields: { result } };
    } catch (error) {
      python.end("stopped");
      const ending = error instanceof PythonFault && ENDINGS[error.fault.phrase];
      return { name: "ran", value: ending || "crashed" };
    }
  }

  return { stop: () => python.end("stopped"), ended: finish() };
}
