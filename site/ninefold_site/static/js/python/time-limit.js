// How long a run may take on this device.

// A device is slow if it takes this long over reader_bridge.py's small task. A desktop takes 3 ms.
const SLOW_SECONDS = 0.02;
const MORE_TIME_IF_SLOW = 3;

/** @param {string} started The answer with which a reader's worker starts. */
export const isSlow = (started) => Number(started) > SLOW_SECONDS;

/** @type {(seconds: number, slow: boolean) => number} */
export const timeLimit = (seconds, slow) => seconds * (slow ? MORE_TIME_IF_SLOW : 1);
