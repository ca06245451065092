"""Getting a pinned library: from the cache, a folder the user names, npm, or jsDelivr."""

import hashlib
import os
import shutil
import subprocess
import sys
import tarfile
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPException
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.request import urlopen

from ninefold_site.caching.disk_cache import cached, keep
from ninefold_site.problems import Failure, tell
from ninefold_site.runtime.libraries import Library

JSDELIVR = "https://cdn.jsdelivr.net/npm"
NPM_SECONDS = 600
SILENCE_SECONDS = 60
MAX_FILE_BYTES = 64_000_000

Contents = dict[str, bytes]


def fetch(library: Library) -> Contents:
    """The library's files by name, each one checked against its pin."""
    home = f"libraries/{library.slug}-{library.version}"
    contents = _read_folder(library, cached(home))
    if contents and not _wrong_files(library, contents):
        return contents
    source, contents = _from_named_folder(library) or _from_npm(library) or _from_cdn(library)
    if wrong := _wrong_files(library, contents):
        raise Failure(
            f"{wrong[0]} from {source} has the wrong hash for {library}, so it was refused. "
            f"Its SHA-256 should be {library.files[wrong[0]]}. Try again, or use another source."
        )
    for name, data in contents.items():
        keep(f"{home}/{name}", data)
    return contents


def fetch_all(libraries: Sequence[Library]) -> list[Contents]:
    with ThreadPoolExecutor(4) as pool:
        return list(pool.map(fetch, libraries))


def _wrong_files(library: Library, contents: Contents) -> list[str]:
    pins = library.files.items()
    return [name for name, pin in pins if hashlib.sha256(contents[name]).hexdigest() != pin]


def _read_folder(library: Library, folder: Path) -> Contents | None:
    if all((folder / name).is_file() for name in library.files):
        return {name: (folder / name).read_bytes() for name in library.files}
    return None


def _read_archive(library: Library, file: Path) -> Contents:
    try:
        with tarfile.open(file) as archive:
            members = {name: archive.extractfile(f"package/{name}") for name in library.files}
            return {name: member.read() if member else b"" for name, member in members.items()}
    except (tarfile.TarError, KeyError, EOFError) as error:
        raise Failure(f"{file} is not the package {library}: {error}") from None


def _from_named_folder(library: Library) -> tuple[str, Contents] | None:
    if not (setting := os.environ.get("NINEFOLD_LIBRARIES")):
        return None
    folder, release = Path(setting), f"{library.slug}-{library.version}"
    if not folder.is_dir():
        raise Failure(f"NINEFOLD_LIBRARIES names {folder}, which is not a folder.")
    if (archive := folder / f"{release}.tgz").is_file():
        return str(archive), _read_archive(library, archive)
    for place in release, library.name, f"node_modules/{library.name}", "package", "":
        if contents := _read_folder(library, folder / place):
            return str(folder / place), contents
    tell(f"{folder} does not hold {library}.")
    return None


def _from_npm(library: Library) -> tuple[str, Contents] | None:
    if not (npm := shutil.which("npm")):
        return None
    tell(f"Fetching {library} with npm...")
    with TemporaryDirectory() as scratch:
        try:
            command = [npm, "pack", "--ignore-scripts", str(library)]
            subprocess.run(
                command, cwd=scratch, capture_output=True, check=True, timeout=NPM_SECONDS
            )
        except (subprocess.SubprocessError, OSError):
            tell(f"npm could not fetch {library}.")
            return None
        return "npm", _read_archive(library, Path(scratch, f"{library.slug}-{library.version}.tgz"))


def _from_cdn(library: Library) -> tuple[str, Contents]:
    base = f"{(os.environ.get('NINEFOLD_CDN') or JSDELIVR).rstrip('/')}/{library}"
    tell(f"Fetching {base}...")
    try:
        return base, {name: _download(f"{base}/{name}", name) for name in library.files}
    except (OSError, HTTPException, ValueError) as error:
        raise Failure(
            f"Could not fetch {base}: {error}. Check the connection; or run `npm pack {library}` "
            "on another machine and set NINEFOLD_LIBRARIES to the folder that holds the result."
        ) from None


def _download(url: str, name: str) -> bytes:
    data = bytearray()
    with urlopen(url, timeout=SILENCE_SECONDS) as response:
        while chunk := response.read(1 << 17):
            data += chunk
            if len(data) > MAX_FILE_BYTES:
                raise ValueError(f"{name} is far too large")
            if sys.stderr.isatty():
                print(f"  {name}: {len(data) / 1000:,.0f} kB", end="\r", file=sys.stderr)
        if response.length:
            raise ValueError(f"the download of {name} was cut short")
    tell(f"  {name}: {len(data) / 1000:,.0f} kB")
    return bytes(data)
