// The two jobs that run pupils' code. The engine says what to run, and judges what comes of it.

import { ask } from "./requests.js";
import { Sandbox } from "./sandbox.js";

/** @import { Job } from "./job.js" */

/**
 * Each piece of code gets a sandbox of its own, so none can see or disturb another.
 * @param {Job} job
 * @param {AbortSignal} stop
 */
export async function checkAgain(job, stop) {
  /** @type {import("./sandbox.js").SandboxRun[]} */
  const checks = await ask("plan_checks");
  /** @type {Sandbox[]} */
  const sandboxes = [];
  const endAll = () => sandboxes.map((sandbox) => sandbox.end());
  stop.addEventListener("abort", endAll);
  try {
    for (const [number, check] of checks.entries()) {
      if (stop.aborted) break;
      job.progress(number, checks.length);
      sandboxes[number] ??= new Sandbox(check.folder);
      // The next starts meanwhile, once the first has left a snapshot to start from.
      if (number && checks[number + 1]) sandboxes.push(new Sandbox(checks[number + 1].folder));
      const { ending, events } = await sandboxes[number].run(check);
      sandboxes[number].end();
      if (!stop.aborted) await ask("end_check", number, ending, events);
    }
  } finally {
    endAll();
  }
}

/**
 * @param {number} task
 * @param {Job} job
 * @param {AbortSignal} stop
 */
export async function playRoundRobin(task, job, stop) {
  const games = await ask("begin_round_robin", task);
  /** @type {Map<number, Sandbox>} By player. */
  const sandboxes = new Map();
  const keepOnly = (/** @type {number[]} */ players) => {
    for (const [player, sandbox] of sandboxes) {
      if (players.includes(player)) continue;
      sandbox.end();
      sandboxes.delete(player);
    }
  };
  stop.addEventListener("abort", () => keepOnly([]));
  try {
    let { turn, played } = await ask("next_turn");
    while (turn && !stop.aborted) {
      job.progress(played, games);
      keepOnly(turn.running);
      const sandbox = sandboxes.get(turn.player) ?? new Sandbox(turn.run.folder);
      sandboxes.set(turn.player, sandbox);
      const { ending, events } = await sandbox.run(turn.run);
      if (!stop.aborted) ({ turn, played } = await ask("next_turn", ending, events));
    }
  } finally {
    keepOnly([]);
  }
}
