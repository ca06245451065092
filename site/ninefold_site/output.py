"""Writing a site beside its destination and swapping it in, so that a failure harms nothing."""

import glob
import hashlib
import json
import shutil
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import quote

from ninefold_site.problems import Failure

MARKER = ".ninefold-site"
INVENTORY = "assets/inventory.json"

FileContent = bytes | Path | Callable[[], bytes]  # the bytes, a file to copy, or a way to make them
Files = Mapping[str, FileContent]  # by path in the site


def is_site(folder: Path) -> bool:
    return (folder / MARKER).is_file()


def check_destination(destination: Path, course: Path) -> None:
    other = "Choose a new or empty folder with -o."
    if course.resolve().is_relative_to(destination.resolve()):
        raise Failure(f"{destination}: the site would replace the course itself. {other}")
    if destination.exists() and not destination.is_dir():
        raise Failure(f"{destination}: this is a file, not a folder. {other}")
    if not destination.exists():
        return
    made = {MARKER, ".DS_Store", "Thumbs.db"}
    if is_site(destination):
        made |= set((destination / MARKER).read_text("utf-8", "replace").splitlines())
    foreign = sorted(path.name for path in destination.iterdir() if path.name not in made)
    if foreign:
        raise Failure(
            f"{destination}: this folder holds “{foreign[0]}”, which no Ninefold build made, "
            f"so it was left alone. {other}"
        )


def read(content: FileContent) -> bytes:
    if isinstance(content, Path):
        return content.read_bytes()
    return content if isinstance(content, bytes) else content()


@contextmanager
def new_site(destination: Path) -> Iterator[Callable[[Files], None]]:
    """Gives a function that writes files. They replace the last site only if all goes well."""
    destination = destination.resolve()
    destination.parent.mkdir(parents=True, exist_ok=True)
    prefix = f".ninefold-{destination.name}~"
    for leftover in destination.parent.glob(f"{glob.escape(prefix)}*"):  # of a killed build
        shutil.rmtree(leftover, ignore_errors=True)
    with TemporaryDirectory(dir=destination.parent, prefix=prefix) as scratch:
        new, old = Path(scratch, "new"), Path(scratch, "old")
        yield partial(_write, new)
        # Without .nojekyll, a deploy from a branch drops files whose names begin with _.
        _write(new, {INVENTORY: inventory(new), ".nojekyll": b""})
        names = sorted(path.name for path in new.iterdir())
        listing = ["# format 1: the next build replaces what is listed here", *names, ""]
        _write(new, {MARKER: "\n".join(listing).encode()})
        try:
            if destination.exists():
                destination.rename(old)
            new.rename(destination)
        finally:
            if old.exists() and not destination.exists():
                old.rename(destination)


def inventory(site: Path) -> bytes:
    """Every file with its size and hash, for a reader who saves the whole course."""
    entries = []
    for file in sorted(filter(Path.is_file, site.rglob("*"))):
        with file.open("rb") as stream:
            digest = hashlib.file_digest(stream, "sha256").hexdigest()
            path = quote(file.relative_to(site).as_posix())
            entries.append({"path": path, "size": stream.tell(), "sha256": digest})
    return json.dumps(entries, separators=(",", ":")).encode()


def _write(site: Path, files: Files) -> None:
    for name, content in files.items():
        target = site / name
        target.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, Path):
            shutil.copyfile(content, target)
        else:
            target.write_bytes(read(content))
