// Why Python did not start or answer. A worker sends the `fault` to the page, which puts it in words.

const EMPTY_MODULE = Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0);

export class PythonFault extends Error {
  /** @param {import("./types.js").Fault} fault */
  constructor(fault) {
    super(fault.phrase);
    this.fault = fault;
  }
}

/** Spares a download that could be of no use. */
export function checkWebAssembly() {
  try {
    new WebAssembly.Module(EMPTY_MODULE);
  } catch {
    throw new PythonFault({ phrase: "no_webassembly" });
  }
}
