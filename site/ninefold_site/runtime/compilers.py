"""Two ways to turn a zip of source into a zip of bytecode that Pyodide's Python accepts."""

import os
import shutil
import subprocess
import sys
import warnings
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from importlib.util import find_spec
from pathlib import Path

from ninefold_site.runtime.libraries import PYODIDE_PYTHON
from ninefold_site.runtime.zips import unzipped, zipped

SECONDS = 300


class CompilerFailed(Exception):
    """Its message is the cause, in one line."""


@dataclass(frozen=True)
class Compiler:
    name: str
    # Rewrites every zip in a folder, given Pyodide's files by name and Python's `optimize` level.
    compile: Callable[[Path, Mapping[str, bytes], int], None]
    # The same, but a file that is not valid Python is left out, and is no error.
    compile_valid: Callable[[Path, Mapping[str, bytes], int], None]


def find_compiler() -> Compiler | None:
    if sys.version_info[:2] == PYODIDE_PYTHON and find_spec("pyodide_build"):
        return Compiler("pyodide-build", _with_pyodide_build, _valid_with_pyodide_build)
    if shutil.which("node"):
        return Compiler("Pyodide under Node", _with_node, partial(_with_node, errors="skip"))
    return None


def _with_pyodide_build(folder: Path, pyodide: Mapping[str, bytes], level: int) -> None:
    # Any epoch that a zip can hold makes it stamp files with a hash.
    settings = {"SOURCE_DATE_EPOCH": "946684800", "PYTHONHASHSEED": "0"}
    settings["PYTHONOPTIMIZE"] = str(level)
    settings["PYTHONNODEBUGRANGES"] = "1"  # column numbers are a sixth of the bytes
    command = [sys.executable, "-P", "-m", "pyodide_cli", "py-compile", "--silent", "."]
    _run(command, folder, settings)


def _valid_with_pyodide_build(folder: Path, pyodide: Mapping[str, bytes], level: int) -> None:
    for file in folder.glob("*.zip"):
        sources = unzipped(file.read_bytes()).items()
        file.write_bytes(zipped({name: source for name, source in sources if _is_valid(source)}))
    _with_pyodide_build(folder, pyodide, level)


def _is_valid(source: bytes) -> bool:
    try:
        with warnings.catch_warnings(action="ignore"):
            compile(source, "", "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return False
    return True


def _with_node(
    folder: Path, pyodide: Mapping[str, bytes], level: int, errors: str = "raise"
) -> None:
    (folder / "pyodide").mkdir()
    for name, data in pyodide.items():
        (folder / "pyodide" / name).write_bytes(data)
    _run(["node", str(Path(__file__).with_name("compile.mjs")), str(level), errors], folder, {})


def _run(command: list[str], folder: Path, settings: dict[str, str]) -> None:
    environment = os.environ | settings
    try:
        subprocess.run(
            command, cwd=folder, env=environment, capture_output=True, check=True, timeout=SECONDS
        )
    except (subprocess.SubprocessError, OSError) as error:
        said = (getattr(error, "stderr", None) or b"").decode(errors="replace").splitlines()
        cause = next((line for line in reversed(said) if "Error" in line), str(error))
        raise CompilerFailed(cause.strip()[:200]) from None
