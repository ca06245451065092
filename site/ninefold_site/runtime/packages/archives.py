"""The zip of a package that a page unpacks: trimmed, compiled if it can be, and cached."""

import hashlib
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from ninefold_site.problems import tell
from ninefold_site.runtime.compilers import Compiler, CompilerFailed, find_compiler
from ninefold_site.runtime.fetching import fetch
from ninefold_site.runtime.libraries import PYODIDE
from ninefold_site.runtime.packages.store import recall, remember, stored
from ninefold_site.runtime.packages.trimming import trimmed
from ninefold_site.runtime.packages.unpacking import unpacked
from ninefold_site.runtime.zips import unzipped, zipped

AS_SOURCE = "is shipped as source, which imports more slowly"

_failed: set[str] = set()  # the keys of archives whose compiler failed; `serve` does not try again


@cache
def recipe() -> str:
    """Changes with Pyodide and with the code that makes archives, so nothing cached is stale."""
    here = Path(__file__).parent
    code = [
        *sorted(here.glob("*.py")),
        here.with_name("compilers.py"),
        here.with_name("compile.mjs"),
    ]
    return f"{PYODIDE} {hashlib.sha256(b''.join(map(Path.read_bytes, code))).hexdigest()}"


def archive_of(wheel: str, sha256: str) -> Path | None:
    """None if it has to be made, and the cache has lost the wheel."""
    key = f"{recipe()} {sha256}"
    if not (compiler := find_compiler()):
        remedy = "to compile it, build with Python 3.14 or install Node 20 or newer"
        _tell_once(f"{wheel} {AS_SOURCE}: {remedy}.")
    elif (compiled_key := f"{key} {compiler.name}") not in _failed:
        try:
            return _archive(compiled_key, wheel, sha256, compiler)
        except CompilerFailed as error:
            _failed.add(compiled_key)
            tell(f"{wheel} {AS_SOURCE}: {compiler.name} failed ({error}).")
    return _archive(key, wheel, sha256, None)


_tell_once = cache(tell)


def _archive(key: str, wheel: str, sha256: str, compiler: Compiler | None) -> Path | None:
    if archive := recall(key):
        return archive
    if not (data := stored(sha256)):
        return None
    files = trimmed(unpacked(wheel, data))
    sources = {path: source for path, source in files.items() if path.endswith(".py")}
    if compiler and sources:
        tell(f"Compiling {wheel} to bytecode with {compiler.name}...")
        for path, bytecode in _bytecode(sources, compiler).items():
            del files[path.removesuffix("c")]
            files[path] = bytecode
    return remember(key, zipped(files))


def _bytecode(sources: dict[str, bytes], compiler: Compiler) -> dict[str, bytes]:
    """One package to a run: what an interpreter compiled earlier can change the bytes it writes."""
    pyodide = fetch(PYODIDE)
    with TemporaryDirectory() as scratch:
        file = Path(scratch, "package.zip")
        file.write_bytes(zipped(sources))
        compiler.compile_valid(Path(scratch), pyodide, 0)  # docstrings and asserts stay
        return unzipped(file.read_bytes())
