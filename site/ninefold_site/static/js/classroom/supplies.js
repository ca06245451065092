// The site's files that sandboxed workers are given, since they can fetch nothing themselves.

import { OfflineCache } from "../offline/cache.js";
import { root, runtime, workerScript } from "../page/settings.js";
import { download } from "../python/download.js";
import { PythonFault } from "../python/fault.js";

/** @import { RuntimeFile } from "../python/types.js" */

/** @type {Record<string, Uint8Array<ArrayBuffer>>} By path. */
export const given = {};
let script = "";

/** @param {RuntimeFile} file */
async function supply(file) {
  if (given[file.path]) return;
  const { bytes, keep } = await download(file, { root, runtime, retry: true }, () => {});
  given[file.path] = bytes;
  await keep().catch(() => {});
}

/** @returns {Promise<string>} The worker's script, once all that it starts from is here. */
export async function supplyPython() {
  await Promise.all(
    [...Object.values(runtime.startup), runtime.library, runtime.listing].map(supply),
  );
  script ||= await fetchScript();
  return script;
}

async function fetchScript() {
  const response =
    (await new OfflineCache(root).get(workerScript)) ?? (await fetch(workerScript).catch(() => {}));
  if (!response?.ok) throw new PythonFault({ phrase: "worker" });
  return response.text();
}

/**
 * @param {unknown} name Of a package or a file of the course, which a run has asked for.
 * @param {string[]} had The paths of what it was given.
 * @returns {Promise<boolean>} Whether there is such a thing that it did not have.
 */
export async function supplyMore(name, had) {
  /** @type {(RuntimeFile & { name: string })[]} */
  const offered = [
    ...JSON.parse(new TextDecoder().decode(given[runtime.listing.path])),
    ...runtime.packages,
  ];
  const file = offered.find((one) => one.name === name && !had.includes(one.path));
  if (file) await supply(file);
  return file !== undefined;
}
