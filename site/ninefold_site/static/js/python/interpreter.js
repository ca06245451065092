// Starts Pyodide from files that have been checked. It would fetch its own, and hang on a bad one.

import { PythonFault } from "./fault.js";
import { pyodideSettings } from "./reader.js";
import { Snapshot } from "./snapshot.js";
import { storeFor } from "./store.js";

/** @import { Downloads } from "./downloads.js" */
/** @import { Saved } from "./snapshot.js" */
/** @import { Settings } from "./types.js" */
/** @import { PyodideAPI } from "pyodide" */

export const WASM = "pyodide.asm.wasm";

/** @param {unknown} error */
const isLackOfMemory = (error) => error instanceof RangeError || /memory/i.test(String(error));

/** @param {unknown} error From compiling the WebAssembly, or from starting it. */
const refusal = (error) =>
  new PythonFault({ phrase: isLackOfMemory(error) ? "no_memory" : "cannot_compile" });

/** @param {Downloads} downloads */
export async function compile(downloads) {
  const wasm = await downloads.bytes(WASM);
  return WebAssembly.compile(wasm).catch((error) => Promise.reject(refusal(error)));
}

/**
 * @param {Downloads} downloads
 * @param {string} name
 */
async function importFrom(downloads, name) {
  const type = "text/javascript";
  // In a sandbox, WebKit would refuse a blob as coming from another origin.
  if (self.origin === "null") {
    const source = `${await downloads.text(name)}\n//# sourceURL=${name}`;
    return import(`data:${type},${encodeURIComponent(source)}`);
  }
  return import(URL.createObjectURL(new Blob([await downloads.bytes(name)], { type })));
}

/**
 * @param {Downloads} downloads
 * @param {Promise<WebAssembly.Module>} compiled
 * @param {Settings} settings
 * @returns {Promise<(saved?: Saved) => Promise<PyodideAPI>>} Starts one, from a snapshot or plainly.
 */
async function loader(downloads, compiled, { root, runtime, reader }) {
  const [{ loadPyodide }, { default: createPyodideModule }, library] = await Promise.all([
    importFrom(downloads, "pyodide.mjs"),
    importFrom(downloads, "pyodide.asm.mjs"),
    downloads.bytes("startup.zip"),
  ]);
  const [indexURL, network] = [`${root}.pyodide/`, fetch];
  self.fetch = async (url, options) =>
    String(url).startsWith(indexURL)
      ? new Response(String(url).endsWith(".zip") ? library : null)
      : network(url, options);
  const usual = { indexURL, createPyodideModule, lockFileContents: runtime.lock };
  const resuming = (/** @type {Saved} */ { header, bytes, copyInto }) => ({
    _loadSnapshot: header,
    async createPyodideModule(/** @type {object} */ settings) {
      const module = await createPyodideModule(Object.assign(settings, { INITIAL_MEMORY: bytes }));
      copyInto(module.HEAP8.buffer);
      return module;
    },
  });
  return (saved) =>
    new Promise((resolve, reject) => {
      // Pyodide would swallow a failure to compile or to instantiate, and never settle.
      compiled.catch(reject);
      WebAssembly.instantiateStreaming = async (_, imports) => {
        const module = await compiled;
        const instantiating = WebAssembly.instantiate(module, imports);
        instantiating.catch((error) => reject(refusal(error)));
        return { module, instance: await instantiating };
      };
      const options = saved ? resuming(saved) : { _makeSnapshot: true };
      loadPyodide({ ...usual, ...pyodideSettings(reader?.hashSeed), ...options }).then(
        resolve,
        (/** @type {unknown} */ error) => reject(isLackOfMemory(error) ? refusal(error) : error),
      );
    });
}

/**
 * Snapshots are a private part of Pyodide, so after any failure it starts in the plain way.
 * @param {Downloads} downloads
 * @param {Promise<WebAssembly.Module>} compiled
 * @param {Settings} settings
 * @returns {Promise<{ pyodide: PyodideAPI, snapshotToMake?: Snapshot }>}
 */
export async function startPyodide(downloads, compiled, settings) {
  const snapshot = new Snapshot(storeFor(settings), downloads.path("startup.zip"));
  const [load, saved] = await Promise.all([loader(downloads, compiled, settings), snapshot.read()]);
  try {
    if (saved) {
      const pyodide = await load(saved);
      pyodide.pyimport("random").seed(); // or every worker would draw the same numbers
      return { pyodide };
    }
  } catch (error) {
    console.warn(error);
  }
  const pyodide = await load();
  pyodide.pyimport("sitecustomize").finish_starting();
  return { pyodide, snapshotToMake: snapshot };
}
