// A line to a worker. The engine's worker outlives its page where the browser allows, and the next
// page in the tab takes it over. No two pages ever use one at the same time.

import { embedded, isClassView, runtime, SITE, workerScript } from "../page/settings.js";

/**
 * @typedef {object} Connection
 * @property {Worker | SharedWorker} worker
 * @property {Worker | MessagePort} port
 * @property {() => void} close
 * @property {() => void} [handOver] To the next page. A page's own worker has none.
 */

const KEY = `${SITE}worker`;

/** @returns {Connection} */
export function ownWorker() {
  const worker = new Worker(workerScript, { type: "module" });
  return { worker, port: worker, close: () => worker.terminate() };
}

/** Whether the last page may have left a worker running. */
export function wasHandedOver() {
  try {
    return KEY in sessionStorage;
  } catch {
    return false;
  }
}

function canOutlivePage() {
  let known = false;
  const options = {
    get extendedLifetime() {
      known = true;
      return false;
    },
  };
  try {
    // The options are read before the address is refused.
    new SharedWorker("http://[", /** @type {WorkerOptions} */ (options));
  } catch {
    // So no worker is started.
  }
  return known;
}

/**
 * @param {string} name
 * @returns {Connection}
 */
function sharedWorker(name) {
  const options = { type: "module", name, extendedLifetime: true };
  const worker = new SharedWorker(workerScript, /** @type {WorkerOptions} */ (options));
  const { port } = worker;
  const close = () => port.postMessage({ close: true });
  const handOver = () => {
    // One that came too late for this page would live as long as Back remembers its own page.
    const untaken = sessionStorage.getItem(KEY);
    if (untaken && untaken !== name) sharedWorker(untaken).close();
    sessionStorage.setItem(KEY, name);
  };
  return { worker, port, close, handOver };
}

/** @returns {Connection} */
export function lastingWorker() {
  // Pupils' files must go with their page, and one tab may hold several frames.
  if (isClassView || embedded || !canOutlivePage()) return ownWorker();
  // Another language or a redeploy needs another worker. A reader who reloads wants a new start.
  const files = String(Object.values(runtime.startup).map(({ path }) => path));
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  try {
    const left = sessionStorage.getItem(KEY);
    sessionStorage.removeItem(KEY);
    if (left?.endsWith(files) && visit?.type !== "reload") return sharedWorker(left);
    if (left) sharedWorker(left).close();
    return sharedWorker(Math.random() + files);
  } catch {
    return ownWorker(); // storage is blocked
  }
}
