// The reader's worker. Each run gets a new one, so nothing that code does can outlast its run.

import { Python, PythonFault } from "./python.js";

/** @import { Action, Run } from "./types.js" */

const NEWS_MILLISECONDS = 120;

/** @type {Record<string, string>} */
const ENDINGS = { silent: "timeout", stopped: "stopped" };

/** @type {ReturnType<typeof launch> | undefined} */
let spare;
/** @type {Python | undefined} */
let current;

function launch() {
  const python = new Python();
  const started = python.start({ retry: true, forReader: true });
  started.catch(() => {
    python.end("worker");
    if (spare?.python === python) spare = undefined;
  });
  return { python, started };
}

/** Starts the next run's worker now, while the reader is still typing. */
export function warmUp() {
  if (!current) spare ??= launch();
}

/**
 * Stops any other run, so that there is never more than one.
 * @param {Run} request
 * @param {(action: Action) => void} tell
 * @returns {() => void} Stops this run.
 */
export function run({ task, seconds }, tell) {
  current?.end("stopped");
  const { python, started } = spare ?? launch();
  [current, spare] = [python, undefined];
  /** @type {string[]} */
  const events = [];
  let timer = 0;

  // News goes in batches: a message for each line of an endless print would freeze the page.
  function report(/** @type {string} */ value) {
    clearTimeout(timer);
    timer = 0;
    tell({ name: "heard", value, fields: { events: `[${events.splice(0).join(",")}]` } });
  }

  function reportSoon() {
    timer ||= window.setTimeout(() => report("running"), NEWS_MILLISECONDS);
  }

  async function ending() {
    let otherwise = "unavailable";
    try {
      await started;
      otherwise = "crashed";
      reportSoon();
      await python.ask({ call: "run", message: task }, seconds);
      return "done";
    } catch (error) {
      return (error instanceof PythonFault && ENDINGS[error.fault.phrase]) || otherwise;
    }
  }

  python.onEvent = (event) => {
    events.push(event);
    reportSoon();
  };
  ending().then((value) => {
    python.onEvent = () => {};
    python.end("stopped");
    report(value);
    if (current === python) current = undefined;
    if (value !== "unavailable") warmUp();
  });
  return () => python.end("stopped");
}
