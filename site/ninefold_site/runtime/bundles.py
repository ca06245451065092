"""The zips that Python starts from: the standard library and the engine, in parts and whole."""

import hashlib
from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from ninefold_site.caching.disk_cache import cached, computed_once, keep
from ninefold_site.problems import tell
from ninefold_site.runtime.compilers import Compiler, CompilerFailed, find_compiler
from ninefold_site.runtime.engine_files import engine_sources
from ninefold_site.runtime.engine_parts import module_name, part_names, startup_modules
from ninefold_site.runtime.fetching import fetch
from ninefold_site.runtime.libraries import PYODIDE
from ninefold_site.runtime.zips import unzipped, zipped

HERE = Path(__file__).parent
STANDARD_LIBRARY = "python_stdlib.zip"
# A reader's worker needs these too, to check and unpack what it fetches.
UNPACKING = ("hashlib", "shutil", "threading", "zipfile", "zipfile._path", "zipfile._path.glob")
AS_SOURCE = "Python is shipped as source, which starts more slowly"
WHOLE, NO_DOCSTRINGS = 0, 2  # Python's `optimize` levels

Sources = Mapping[str, bytes]


@dataclass(frozen=True)
class Bundles:
    startup: bytes
    parts: Mapping[str, bytes]  # of the engine, by file name
    library: bytes  # all of Python's, with docstrings for help(), and all of the engine


@cache
def pinned_bundles() -> Bundles:
    return make_bundles(fetch(PYODIDE))


def make_bundles(pyodide: Mapping[str, bytes]) -> Bundles:
    library = unzipped(pyodide[STANDARD_LIBRARY])
    wanted = startup_modules()
    readers = _to_start_on(library, {*wanted, *UNPACKING}, whole=True)
    readers["_ninefold_reader.py"] = (HERE / "reader_bridge.py").read_bytes()
    slim = [_zip(_to_start_on(library, wanted, whole=False)), _zip(engine_sources())]
    full = [_zip(readers)]
    if compiler := find_compiler():
        try:
            slim = _compiled(slim, compiler, pyodide, NO_DOCSTRINGS)
            full = _compiled(full, compiler, pyodide, WHOLE)
        except (CompilerFailed, OSError) as error:
            tell(f"{AS_SOURCE}: {compiler.name} failed ({error}).")
    else:
        tell(f"{AS_SOURCE}: to compile it, build with Python 3.14 or install Node 20 or newer.")
    rest = {name: data for name, data in library.items() if name not in readers and name[-1] != "/"}
    startup, engine = slim[0], unzipped(slim[1])
    return Bundles(startup, _in_parts(engine), _zip(rest | unzipped(full[0]) | engine))


def _zip(files: Sources) -> bytes:
    """Compressing them all again would be a tenth of a build in which nothing has changed."""
    listing = {name: hashlib.sha256(data).hexdigest() for name, data in files.items()}
    return computed_once(repr(listing).encode(), lambda: zipped(files))


def _in_parts(engine: Sources) -> dict[str, bytes]:
    parts: dict[str, dict[str, bytes]] = defaultdict(dict)
    for path, data in engine.items():
        parts[part_names()[module_name(path)]][path] = data
    return {name: _zip(files) for name, files in parts.items()}


def _to_start_on(library: Sources, wanted: Collection[str], *, whole: bool) -> dict[str, bytes]:
    """These modules, with booting.py. `whole` says whether all the others will be beside them."""
    paths = {module_name(path): path for path in library if path.endswith(".py")}
    # booting.py reads these, to find a module that is not here or else ask for the whole library.
    rest = "" if whole else " ".join(sorted(paths.keys() - wanted))
    parts = {} if whole else part_names()
    ours = {
        "_ninefold_rest.py": f"MODULES = {rest!r}.split()\nPARTS = {parts!r}\n".encode(),
        "sitecustomize.py": (HERE / "booting.py").read_bytes(),
    }
    return {paths[name]: library[paths[name]] for name in wanted} | ours


def _compiled(zips: list[bytes], compiler: Compiler, pyodide: Sources, level: int) -> list[bytes]:
    maker = f"{PYODIDE} {compiler.name} {level}".encode()
    names = [f"bytecode/{hashlib.sha256(maker + data).hexdigest()[:32]}.zip" for data in zips]
    missing = {
        name: data for name, data in zip(names, zips, strict=True) if not cached(name).exists()
    }
    if missing:
        tell(f"Compiling to bytecode with {compiler.name}...")
        with TemporaryDirectory() as scratch:
            for name, data in missing.items():
                Path(scratch, Path(name).name).write_bytes(data)
            compiler.compile(Path(scratch), pyodide, level)
            for name in missing:
                keep(name, zipped(unzipped(Path(scratch, Path(name).name).read_bytes())))
    return [cached(name).read_bytes() for name in names]
