// input() in a browser that cannot wait. The run ends at the question, and a new worker runs the
// code again, in silence, with the same clock and the same chance, until it has the new answer.

/**
 * @typedef {object} Past All that a run has met and done.
 * @property {string[]} answers
 * @property {string[]} events
 * @property {Record<string, [unknown, number][]>} readings By source: each value, and how often.
 */

const MAX_READINGS = 500_000; // of one source. A run that took more may go differently

/** @returns {Past} */
export const noPast = () => ({ answers: [], events: [], readings: {} });

export class Replay {
  #past;
  #answered = 0;
  #repeated = 0;

  /** @param {Past} past It grows as the run goes beyond it. */
  constructor(past) {
    this.#past = past;
    // Python's clocks, `random`, `secrets` and `uuid` all come down to these three.
    const [now, sinceStart] = [Date.now, performance.now.bind(performance)];
    const fill = crypto.getRandomValues.bind(crypto);
    const date = this.#recording("date");
    const time = this.#recording("time");
    const chance = this.#recording("chance");
    // It must not go back in a new worker, whose own count starts afresh.
    const origin = performance.timeOrigin - this.#recording("origin")(() => performance.timeOrigin);
    Date.now = () => date(now);
    performance.now = () => time(() => origin + sinceStart());
    crypto.getRandomValues = (/** @type {any} */ bytes) => {
      bytes.set(chance(() => fill(new Uint8Array(bytes.length))).subarray(0, bytes.length));
      return bytes;
    };
  }

  /** Whether the reader has already seen what the run is doing. */
  get isRepeating() {
    return this.#answered < this.#past.answers.length;
  }

  /** @returns {string | undefined} */
  nextAnswer() {
    return this.isRepeating ? this.#past.answers[this.#answered++] : undefined;
  }

  /**
   * @param {string} event
   * @returns {"new" | "same" | "different"} Against what the earlier run said at this point.
   */
  compare(event) {
    const { events } = this.#past;
    const said = event.replace(/\bat 0x[0-9a-f]+/g, ""); // an object's address is of no account
    const index = this.#repeated++;
    if (index < events.length) return events[index] === said ? "same" : "different";
    events.push(said);
    return "new";
  }

  /**
   * @param {string} source
   * @returns {<T>(read: () => T) => T} Gives the earlier run's readings, and then real ones.
   */
  #recording(source) {
    this.#past.readings[source] ??= [];
    const readings = /** @type {[any, number][]} */ (this.#past.readings[source]);
    const earlier = readings.length;
    let [index, used] = [0, 0];
    return (read) => {
      if (index < earlier && this.isRepeating) {
        const [value, count] = readings[index];
        if (++used === count) [index, used] = [index + 1, 0];
        return value;
      }
      const value = read();
      const last = readings.length > earlier ? readings.at(-1) : undefined;
      if (last?.[0] === value) last[1]++;
      else if (readings.length < MAX_READINGS) readings.push([value, 1]);
      return value;
    };
  }
}
