// Rewrites each zip in the current folder as bytecode, using the Pyodide in ./pyodide.
// Its arguments are Python's `optimize` level, and "raise" or "skip" for a file that is not valid.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

const [level, errors] = process.argv.slice(2);

const COMPILE = `
import py_compile, zipfile

with zipfile.ZipFile("in.zip") as sources, zipfile.ZipFile("out.zip", "w") as compiled:
    for name in sources.namelist():
        try:
            py_compile.compile(
                sources.extract(name, "sources"), "one.pyc", name, doraise=True, optimize=${level},
                invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
            )
        except py_compile.PyCompileError:
            if "${errors}" != "skip":
                raise
        else:
            compiled.write("one.pyc", name + "c")
`;

// Without a global `require`, Pyodide imports the package "ws", which it would never use here.
globalThis.require = createRequire(import.meta.url);

const { loadPyodide } = await import(pathToFileURL(resolve("pyodide/pyodide.mjs")).href);
const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
const pyodide = await loadPyodide({ indexURL: resolve("pyodide"), env });
for (const name of readdirSync(".").filter((file) => file.endsWith(".zip"))) {
  pyodide.FS.writeFile("in.zip", readFileSync(name));
  pyodide.runPython(COMPILE);
  writeFileSync(name, pyodide.FS.readFile("out.zip"));
}
