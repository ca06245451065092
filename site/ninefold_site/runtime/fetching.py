"""Getting a pinned library: from the cache, a folder the user names, npm, or jsDelivr."""

import hashlib
import os
import re
import shutil
import ssl
import subprocess
import sys
import tarfile
from collections.abc import Iterable, Iterator, Sequence
from http.client import HTTPException
from multiprocessing.pool import ThreadPool
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.request import urlopen

from ninefold_site.caching.disk_cache import cached, keep
from ninefold_site.problems import Failure, tell
from ninefold_site.runtime.libraries import Library
from ninefold_site.supervising.programs import run_program

JSDELIVR = "https://cdn.jsdelivr.net/npm"
NPM_SECONDS = 600
# Left alone, npm tries a dead registry three times over 70 seconds, and gives a silent one minutes.
NPM_OPTIONS = ("--ignore-scripts", "--no-update-notifier", "--fetch-retries=0")
NPM_SILENCE_SECONDS = 10
SILENCE_SECONDS = 60
MAX_FILE_BYTES = 64_000_000
DOWNLOAD_ERRORS = (OSError, HTTPException, ValueError)

Contents = dict[str, bytes]
Found = tuple[str, Contents]  # with the name of its source

_failed_npms: set[str] = set()  # by path; one that has failed is not waited for again


def fetch(library: Library) -> Contents:
    """The library's files by name, each one checked against its pin."""
    return fetch_all([library])[0]


def fetch_all(libraries: Sequence[Library]) -> list[Contents]:
    have = {library.name: files for library in libraries if (files := _from_cache(library))}
    for source in _from_named_folder, _from_npm, _from_cdn:
        if missing := [library for library in libraries if library.name not in have]:
            for library, found in zip(missing, source(missing), strict=True):
                if found:
                    have[library.name] = _checked_and_kept(library, *found)
    return [have[library.name] for library in libraries]


def _home(library: Library) -> str:
    return f"libraries/{library.slug}-{library.version}"


def _from_cache(library: Library) -> Contents | None:
    contents = _read_folder(library, cached(_home(library)))
    return contents if contents and not _wrong_files(library, contents) else None


def _checked_and_kept(library: Library, source: str, contents: Contents) -> Contents:
    if wrong := _wrong_files(library, contents):
        raise Failure(
            f"{wrong[0]} from {source} has the wrong hash for {library}, so it was refused. "
            f"Its SHA-256 should be {library.files[wrong[0]]}. Try again, or use another source."
        )
    for name, data in contents.items():
        keep(f"{_home(library)}/{name}", data)
    return contents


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


def _from_named_folder(libraries: Sequence[Library]) -> Iterator[Found | None]:
    return map(_find_in_named_folder, libraries)


def named_folder() -> Path | None:
    """The folder of files that the user fetched for us."""
    if not (setting := os.environ.get("NINEFOLD_LIBRARIES")):
        return None
    if not (folder := Path(setting)).is_dir():
        raise Failure(f"NINEFOLD_LIBRARIES names {folder}, which is not a folder.")
    return folder


def _find_in_named_folder(library: Library) -> Found | None:
    if not (folder := named_folder()):
        return None
    release = f"{library.slug}-{library.version}"
    if (archive := folder / f"{release}.tgz").is_file():
        return str(archive), _read_archive(library, archive)
    for place in release, library.name, f"node_modules/{library.name}", "package", "":
        if contents := _read_folder(library, folder / place):
            return str(folder / place), contents
    tell(f"{folder} does not hold {library}.")
    return None


def _from_npm(libraries: Sequence[Library]) -> Iterable[Found | None]:
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        if (npm := shutil.which("npm")) and npm not in _failed_npms:
            others = f" and {len(libraries) - 1} more" if len(libraries) > 1 else ""
            tell(f"Fetching {libraries[0]}{others} with npm...")
            if reason := _npm_pack(npm, libraries, scratch):
                _failed_npms.add(npm)
                tell(f"npm could not fetch {libraries[0]}{others}: {reason}")
        archives = [Path(scratch, f"{each.slug}-{each.version}.tgz") for each in libraries]
        return [
            ("npm", _read_archive(library, archive)) if archive.is_file() else None
            for library, archive in zip(libraries, archives, strict=True)
        ]


def _npm_pack(npm: str, libraries: Sequence[Library], folder: str) -> str:
    """Gives npm's reason, if it fails."""
    patience = f"--fetch-timeout={NPM_SILENCE_SECONDS * 1000:.0f}"
    command = [npm, "pack", *NPM_OPTIONS, patience, *map(str, libraries)]
    try:
        done = run_program(command, folder, seconds=NPM_SECONDS)
    except subprocess.TimeoutExpired:
        return f"it had not finished after {NPM_SECONDS} seconds."
    except OSError as error:
        return str(error)
    if not done.returncode:
        return ""
    said = done.stderr.decode(errors="replace")
    lines = re.findall(r"(?m)^npm (?:error|ERR!) +(.*\S)", said) or said.strip().splitlines()
    # It begins with fields of the error, and ends with general advice.
    sentences = (line for line in lines if not re.fullmatch(r"(code|errno|syscall) \S+", line))
    reason: str = next(sentences, lines[0] if lines else f"it ended with status {done.returncode}.")
    return reason[:300]


def _from_cdn(libraries: Sequence[Library]) -> Iterator[Found]:
    # Unlike an executor's, these threads are not waited for after a failure or Ctrl+C.
    with ThreadPool(4) as pool:
        try:
            for pending in [pool.apply_async(_download_library, [each]) for each in libraries]:
                while not pending.ready():
                    pending.wait(0.2)  # without a limit, Windows would not hear Ctrl+C
                yield pending.get()
        except Failure:
            _failed_npms.clear()  # the line may be down, so `serve` starts afresh next time
            raise


def _download_library(library: Library) -> Found:
    base = f"{(os.environ.get('NINEFOLD_CDN') or JSDELIVR).rstrip('/')}/{library}"
    tell(f"Fetching {base}...")
    try:
        return base, {name: download(f"{base}/{name}", name) for name in library.files}
    except DOWNLOAD_ERRORS as error:
        raise Failure(
            f"Could not fetch {base}: {error}. {remedy_for(error)}; or run `npm pack {library}` "
            "on another machine and set NINEFOLD_LIBRARIES to the folder that holds the result."
        ) from None


def remedy_for(error: Exception) -> str:
    if not isinstance(getattr(error, "reason", None), ssl.SSLCertVerificationError):
        return "Check the connection"
    cause = "The server answered, but this Python does not trust its certificate."
    if sys.platform == "darwin":
        folder = f"/Applications/Python {sys.version_info.major}.{sys.version_info.minor}"
        return (
            f"{cause} Python from python.org has no certificates until you run "
            f"“Install Certificates.command” in {folder}. Do that"
        )
    return f"{cause} Set SSL_CERT_FILE to a file of the certificates that your network uses"


def download(url: str, name: str) -> bytes:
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
