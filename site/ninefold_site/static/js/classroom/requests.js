// Asking the engine's classroom/class_view.py, which holds what it has read of the pupils' files.

import { say } from "../page/settings.js";
import { engine } from "../python/engine.js";

/** Its message is for the teacher. */
export class EngineRefusal extends Error {}

/**
 * @param {string} method
 * @param {unknown[]} values
 * @returns {Promise<any>}
 */
export async function ask(method, ...values) {
  const answer = /** @type {any} */ (
    await engine.answer({ class_view: method, arguments: values })
  );
  if (!answer || "refusal" in answer) throw new EngineRefusal(answer?.refusal ?? say("silent"));
  return answer.result;
}
