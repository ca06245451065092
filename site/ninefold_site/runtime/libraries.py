"""The browser libraries, as libraries.toml pins them."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Library:
    name: str  # on npm
    version: str
    files: Mapping[str, str]  # but for Pyodide and Mermaid, a script and then its licence
    editor: bool = False  # part of CodeMirror

    def __str__(self) -> str:
        return f"{self.name}@{self.version}"

    @property
    def slug(self) -> str:
        """The name as npm writes it in a file's name."""
        return self.name.removeprefix("@").replace("/", "-")


_PINS = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
LIBRARIES = {name: Library(name, **pin) for name, pin in _PINS.items()}
PYODIDE, IDIOMORPH, MERMAID = LIBRARIES["pyodide"], LIBRARIES["idiomorph"], LIBRARIES["mermaid"]
EDITOR = [library for library in LIBRARIES.values() if library.editor]
PYODIDE_PYTHON = (3, 14)


def notices(licences: Mapping[str, bytes], *, python: bool) -> bytes:
    """Pyodide's and Pagefind's packages have no licence file to copy, so theirs are linked."""
    text = """\
This site includes the following software.

Ninefold: its engine, scripts and theme
  MIT License: https://opensource.org/license/mit
  Copyright (c) 2026 The Ninefold contributors

Pagefind, for search
  MIT License: https://github.com/Pagefind/pagefind/blob/main/LICENSE
"""
    if python:
        text += f"""
Pyodide {PYODIDE.version}
  Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/
  Source: https://github.com/pyodide/pyodide/tree/{PYODIDE.version}

Python and its standard library, as built by Pyodide
  Python Software Foundation License 2: https://docs.python.org/3/license.html
  Copyright (c) 2001 Python Software Foundation; All Rights Reserved
  startup.zip and python_stdlib.zip hold that library, in part compiled, with its code unchanged,
  and up to three files of Ninefold's.
"""
    return text.encode() + b"".join(f"\n\n{name}\n\n".encode() + t for name, t in licences.items())
