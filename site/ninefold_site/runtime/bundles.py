"""The two zips that Python starts from: the engine, and the part of the library that it uses."""

import hashlib
import io
import subprocess
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from ninefold_site.caching.disk_cache import cached, keep
from ninefold_site.problems import tell
from ninefold_site.runtime.compilers import Compiler, find_compiler
from ninefold_site.runtime.engine_files import engine_sources
from ninefold_site.runtime.libraries import PYODIDE

STARTUP_MODULES = Path(__file__).with_name("startup-modules.txt")
AS_SOURCE = "Python is shipped as source, which starts more slowly"

Sources = Mapping[str, bytes]


@dataclass(frozen=True)
class Bundles:
    startup: bytes
    engine: bytes


def make_bundles(pyodide: Mapping[str, bytes]) -> Bundles:
    parts = [startup_sources(pyodide["python_stdlib.zip"]), engine_sources()]
    zips = [_zip(sources) for sources in parts]
    if compiler := find_compiler():
        try:
            zips = _compiled(zips, compiler, pyodide)
        except (subprocess.SubprocessError, OSError) as error:
            said = (getattr(error, "stderr", None) or b"").decode(errors="replace").splitlines()
            cause = next((line for line in reversed(said) if "Error" in line), str(error))
            tell(f"{AS_SOURCE}: {compiler.name} failed ({cause.strip()[:200]}).")
    else:
        tell(f"{AS_SOURCE}: to compile it, build with Python 3.14 or install Node 20 or newer.")
    return Bundles(zips[0], zips[1])


def startup_sources(library: bytes) -> Sources:
    wanted = {line for line in STARTUP_MODULES.read_text("utf-8").splitlines() if line[:1] != "#"}
    modules = {
        name.removesuffix(".py").removesuffix("/__init__").replace("/", "."): (name, source)
        for name, source in _unzip(library).items()
        if name.endswith(".py")
    }
    # booting.py reads this list to know which failed imports the full library would mend.
    rest = f"MODULES = {' '.join(sorted(modules.keys() - wanted))!r}.split()\n"
    ours = {
        "_ninefold_rest.py": rest.encode(),
        "sitecustomize.py": Path(__file__).with_name("booting.py").read_bytes(),
    }
    return dict(modules[name] for name in wanted) | ours


def _compiled(zips: list[bytes], compiler: Compiler, pyodide: Mapping[str, bytes]) -> list[bytes]:
    maker = f"{PYODIDE} {compiler.name}".encode()
    names = [f"bytecode/{hashlib.sha256(maker + data).hexdigest()[:32]}.zip" for data in zips]
    missing = {
        name: data for name, data in zip(names, zips, strict=True) if not cached(name).exists()
    }
    if missing:
        tell(f"Compiling to bytecode with {compiler.name}...")
        with TemporaryDirectory() as scratch:
            for name, data in missing.items():
                Path(scratch, Path(name).name).write_bytes(data)
            compiler.compile(Path(scratch), pyodide, 2)
            for name in missing:
                keep(name, _zip(_unzip(Path(scratch, Path(name).name).read_bytes())))
    return [cached(name).read_bytes() for name in names]


def _unzip(data: bytes) -> Sources:
    with ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def _zip(files: Sources) -> bytes:
    """Without dates, so the bytes repeat; without folders, which would import as empty packages."""
    buffer = io.BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            entry = ZipInfo(name)
            entry.create_system = 3  # as on Unix, wherever it is built
            archive.writestr(entry, files[name], ZIP_DEFLATED, compresslevel=9)
    return buffer.getvalue()
