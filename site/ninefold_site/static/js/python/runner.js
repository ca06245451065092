// The reader's worker. Each run gets a new one, so nothing that code does can outlast its run. Only
// the moves of one game, which all run the same code, share one.

import { parse } from "../page/json.js";
import { folder } from "../page/settings.js";
import { ownWorker } from "./connection.js";
import { PythonFault } from "./fault.js";
import { Python, reloadIfRedeployed } from "./python.js";
import { isSlow, timeLimit } from "./time-limit.js";

/** @import { Action, Past, Run } from "./types.js" */

const NEWS_MILLISECONDS = 120;

/** @type {Record<string, string>} */
const ENDINGS = { silent: "timeout", stopped: "stopped", no_memory: "no_memory" };

/** @type {ReturnType<typeof launch>[]} Started ahead of their runs, oldest first. */
let spares = [];
/** @type {ReadersRun | undefined} */
let current;
/** @type {{ key: string, worker: ReturnType<typeof launch> } | undefined} */
let kept;

function launch(hashSeed = 1 + Math.floor(Math.random() * 2 ** 31)) {
  const python = new Python(ownWorker());
  const started = python.start({ retry: true, reader: { folder, hashSeed } });
  started.catch(() => {
    python.end("worker");
    spares = spares.filter((spare) => spare.python !== python);
  });
  return { python, started, hashSeed };
}

/** @param {string} key That of a run that may use the kept worker. */
function takeWorker(key) {
  const last = kept;
  kept = undefined;
  if (last?.key === key) return last.worker;
  last?.worker.python.end("stopped");
  return spares.shift() ?? launch();
}

/** @param {number} count */
function keepSpares(count) {
  while (spares.length < count) spares.push(launch());
}

/** Starts the next run's worker now, while the reader is still typing. */
export function warmUp() {
  if (!current) keepSpares(1);
}

/** Code is often run again at once. The second spare waits, so as not to slow the first. */
async function getReadyForMore() {
  keepSpares(1);
  const isReady = await spares[0].started.catch(() => {});
  if (isReady && !current) keepSpares(2);
}

/** Waits until no code is running, since a new run would stop it. */
export async function noRun() {
  while (current) await current.ended;
}

export class ReadersRun {
  #worker;
  #tell;
  /** @type {unknown[]} */
  #events = [];
  /** @type {string[]} Typed before the code asked. */
  #lines = [];
  /** @type {(() => void) | undefined} */
  #wake;
  #stopped = false;
  #handedOn = false;
  #timer = 0;

  /**
   * Stops any other run, so that there is never more than one.
   * @param {Run} request
   * @param {(action: Action) => void} tell
   * @param {(event: any) => unknown} keepPictures Gives the event without any picture in it.
   */
  constructor(request, tell, keepPictures) {
    current?.stop();
    this.#worker = takeWorker(request.worker_key);
    current = this;
    this.#tell = tell;
    const hear = (/** @type {string} */ event) => {
      const news = parse(event); // the engine refuses a null
      if (news?.kind === "unfetched") reloadIfRedeployed();
      this.#events.push(keepPictures(news));
      this.#reportSoon();
    };
    this.ended = this.#ending(request, hear).then((value) => {
      this.#worker.python.onEvent = () => {};
      this.#handedOn = value === "done" && request.worker_key !== "" && !this.#stopped;
      if (this.#handedOn) kept = { key: request.worker_key, worker: this.#worker };
      this.stop();
      this.#report(value);
      if (current === this) current = undefined;
      if (!["unavailable", "no_memory"].includes(value) && !this.#handedOn) getReadyForMore();
    });
  }

  /** @param {string} line For input(), now or when it next asks. */
  type(line) {
    this.#lines.push(line);
    this.#wake?.();
  }

  stop() {
    this.#stopped = true;
    if (!this.#handedOn) this.#worker.python.end("stopped");
    this.#wake?.();
  }

  /**
   * @param {Run} request
   * @param {(event: string) => void} hear
   */
  async #ending({ task, seconds, worker_key }, hear) {
    let [otherwise, slow] = ["unavailable", false];
    /** @type {Past | undefined} */
    let past;
    try {
      for (;;) {
        const { python, started, hashSeed } = this.#worker;
        otherwise = "unavailable";
        slow = isSlow(await started);
        otherwise = "crashed";
        python.onEvent = hear;
        this.#reportSoon();
        if (await python.ask({ prepare: task })) return this.#lastUse();
        if (!worker_key) keepSpares(1); // no sooner, so that it finds this one's snapshot
        const limit = timeLimit(seconds, slow);
        const result = await this.#run({ run: task, past, again: worker_key !== "" }, limit);
        if (result === "over") return this.#lastUse();
        if (typeof result === "string") return result === "diverged" ? result : "done";
        python.end("stopped");
        this.#worker = launch(hashSeed); // while the reader types
        past = { ...result, answers: [...result.answers, await this.#nextLine()] };
        if (this.#stopped) return "stopped";
      }
    } catch (error) {
      if (slow) this.#events.push({ kind: "slow" });
      return (error instanceof PythonFault && ENDINGS[error.fault.phrase]) || otherwise;
    }
  }

  /**
   * @param {{ run: string, past?: Past, again: boolean }} message
   * @param {number} seconds
   * @returns {Promise<string | Past>} Its result, or its past if it met a question and cannot wait.
   */
  #run(message, seconds) {
    const { python } = this.#worker;
    return new Promise((resolve, reject) => {
      python.onQuestion = async (past) =>
        past ? resolve(past) : python.type(await this.#nextLine());
      python.ask(message, seconds).then(resolve, reject);
    });
  }

  /** The run is over, but its code may not be, so its worker is not kept. */
  #lastUse() {
    this.stop();
    return "done";
  }

  async #nextLine() {
    if (!this.#lines.length && !this.#stopped) {
      await new Promise((resolve) => (this.#wake = () => resolve(undefined)));
    }
    this.#events.push({ kind: "answered" });
    this.#reportSoon();
    return this.#lines.shift() ?? "";
  }

  /** @param {string} value */
  #report(value) {
    clearTimeout(this.#timer);
    this.#timer = value === "running" ? 0 : -1; // nothing follows an ending
    const fields = { events: JSON.stringify(this.#events.splice(0)) };
    this.#tell({ name: "heard", value, fields });
  }

  /** News goes in batches: a message for each line of an endless print would freeze the page. */
  #reportSoon() {
    this.#timer ||= window.setTimeout(() => this.#report("running"), NEWS_MILLISECONDS);
  }
}
