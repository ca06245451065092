// Starts Pyodide from files that have been checked. It would fetch its own, and hang on a bad one.

import { PythonFault } from "./fault.js";
import { pyodideSettings } from "./reader.js";

/** @import { Saved } from "./snapshot.js" */
/** @import { Settings } from "./types.js" */
/** @typedef {Uint8Array<ArrayBuffer>} Bytes */

/** @param {unknown} error */
const isLackOfMemory = (error) => error instanceof RangeError || /memory/i.test(String(error));

/** @param {unknown} error From compiling the WebAssembly, or from starting it. */
const refusal = (error) =>
  new PythonFault({ phrase: isLackOfMemory(error) ? "no_memory" : "cannot_compile" });

/** @param {Promise<Bytes>} wasm */
export async function compile(wasm) {
  return WebAssembly.compile(await wasm).catch((error) => Promise.reject(refusal(error)));
}

/** @param {Promise<Bytes>} source */
const importFrom = async (source) =>
  import(URL.createObjectURL(new Blob([await source], { type: "text/javascript" })));

/**
 * @param {(name: string) => Promise<Bytes>} file
 * @param {WebAssembly.Module | Promise<WebAssembly.Module>} compiled
 * @param {Settings} settings
 * @returns {Promise<(saved?: Saved) => Promise<import("pyodide").PyodideAPI>>} Starts one.
 */
export async function interpreterFrom(file, compiled, { root, runtime, reader }) {
  const [{ loadPyodide }, { default: createPyodideModule }, library] = await Promise.all([
    importFrom(file("pyodide.mjs")),
    importFrom(file("pyodide.asm.mjs")),
    file("startup.zip"),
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
      // Pyodide would swallow a failure of either kind, and never settle.
      Promise.resolve(compiled).catch(reject);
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
