// Fetches a file piece by piece, for as long as the pieces keep coming.

/**
 * @typedef {object} Patience
 * @property {RequestCache} cache
 * @property {number} [stallSeconds] With no data for this long, it fails with a TimeoutError.
 * @property {AbortSignal} [signal]
 */

/**
 * @param {string | URL} url
 * @param {Patience} how
 * @param {(piece: Uint8Array<ArrayBuffer>) => void} take Gets none of a response that is not ok.
 * @returns {Promise<Response>}
 */
export async function receive(url, { cache, stallSeconds = 30, signal }, take) {
  signal?.throwIfAborted();
  const stop = new AbortController();
  const cancel = () => stop.abort();
  const stall = () => stop.abort(new DOMException("stalled", "TimeoutError"));
  let timer = setTimeout(stall, stallSeconds * 1000);
  signal?.addEventListener("abort", cancel);
  try {
    const response = await fetch(url, { cache, signal: stop.signal });
    const reader = response.ok ? response.body?.getReader() : undefined;
    for (let read = await reader?.read(); read?.value; read = await reader?.read()) {
      clearTimeout(timer);
      timer = setTimeout(stall, stallSeconds * 1000);
      take(read.value);
    }
    return response;
  } catch (error) {
    throw stop.signal.reason ?? error;
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", cancel);
  }
}
