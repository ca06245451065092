"""The browser libraries, pinned by version and by the SHA-256 of each file."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class Library:
    name: str  # on npm
    version: str
    files: Mapping[str, str]

    def __str__(self) -> str:
        return f"{self.name}@{self.version}"


PYODIDE = Library(
    "pyodide",
    "314.0.8",
    {
        "pyodide.mjs": "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
        "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
        "pyodide.asm.wasm": "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
        "python_stdlib.zip": "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
        "pyodide-lock.json": "5dc2fc119108bc148c7457dc86e7675b5c87e1cafd420b9c34c1eaef7b36c010",
    },
)
PYODIDE_PYTHON = (3, 14)

IDIOMORPH = Library(
    "idiomorph",
    "0.8.0",
    {
        "dist/idiomorph.esm.js": "e1e2c7dbd606233d302bac48074fd1307c15609b77ea485c18f1b13d6be67c14",
        "LICENSE": "d3d2456f76414f2456104660ebd65aff1c04cd7966b942bdabd63f3cdb316a38",
    },
)


def notices(idiomorph_licence: bytes) -> bytes:
    """Pyodide's package has no licence file to copy, so its licences are named and linked."""
    text = f"""\
This site includes the following software.

Ninefold: its engine, scripts and theme
  MIT License: https://opensource.org/license/mit
  Copyright (c) 2026 The Ninefold contributors

Pyodide {PYODIDE.version}
  Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/
  Source: https://github.com/pyodide/pyodide/tree/{PYODIDE.version}

Python and its standard library, as built by Pyodide
  Python Software Foundation License 2: https://docs.python.org/3/license.html
  Copyright (c) 2001 Python Software Foundation; All Rights Reserved
  startup.zip holds part of that library, with its code unchanged.

Idiomorph {IDIOMORPH.version}

"""
    return text.encode() + idiomorph_licence
