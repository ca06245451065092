// Why Python did not start or answer. A worker sends the `fault` to the page, which puts it in words.

export class PythonFault extends Error {
  /** @param {import("./types.js").Fault} fault */
  constructor(fault) {
    super(fault.phrase);
    this.fault = fault;
  }
}
