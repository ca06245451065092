"""Writing a site beside its destination and swapping it in, so that a failure harms nothing."""

import glob
import shutil
import signal
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from tempfile import mkdtemp

from filelock import FileLock

from ninefold_site.problems import Failure
from ninefold_site.supervising.signals import handling

MARKER = ".ninefold-site"
# Another build may be swapping its site in, or on Windows a virus scanner may have a file open.
TRIES, PAUSE_SECONDS = 10, 0.02

FileContent = bytes | Path | Callable[[], bytes]  # the bytes, a file to copy, or a way to make them
Files = Mapping[str, FileContent]  # by path in the site


def is_site(folder: Path) -> bool:
    return (folder / MARKER).is_file()


def check_destination(destination: Path, course: Path) -> None:
    other = "Choose a new or empty folder with -o."
    if course.resolve().is_relative_to(destination.resolve()):
        raise Failure(f"{destination}: the site would replace the course itself. {other}")
    if destination.is_file():
        raise Failure(f"{destination}: this is a file, not a folder. {other}")
    foreign = _foreign_names(destination)
    if foreign:  # or the folder was swapped while it was being read
        time.sleep(PAUSE_SECONDS)
        foreign = _foreign_names(destination)
    if foreign:
        raise Failure(
            f"{destination}: this folder holds “{foreign[0]}”, which no Ninefold build made, "
            f"so it was left alone. {other}"
        )


def _foreign_names(destination: Path) -> list[str]:
    made = {MARKER, ".DS_Store", "Thumbs.db"}
    try:
        if is_site(destination):
            made |= set((destination / MARKER).read_text("utf-8", "replace").splitlines())
        return sorted(path.name for path in destination.iterdir() if path.name not in made)
    except FileNotFoundError:
        return []


def read(content: FileContent) -> bytes:
    if isinstance(content, Path):
        return content.read_bytes()
    return content if isinstance(content, bytes) else content()


@contextmanager
def new_site(destination: Path) -> Iterator[Path]:
    """Gives a folder to write in. It replaces the last site only if all goes well."""
    destination = destination.resolve()
    destination.parent.mkdir(parents=True, exist_ok=True)
    with _scratch_beside(destination) as scratch:
        new = scratch / "new"
        yield new
        # Without it, a deploy from a branch drops files whose names begin with _.
        write_files(new, {".nojekyll": b""})
        names = sorted(path.name for path in new.iterdir())
        listing = ["# format 1: the next build replaces what is listed here", *names, ""]
        write_files(new, {MARKER: "\n".join(listing).encode()})
        _swap_in(new, destination, scratch / "old")


@contextmanager
def _scratch_beside(destination: Path) -> Iterator[Path]:
    """Its owner holds a lock in it, which the system frees however the owner ends."""
    prefix = f".ninefold-{destination.name}~"
    for other in destination.parent.glob(f"{glob.escape(prefix)}*"):
        with suppress(OSError):  # such as the lock's timeout: that build is alive
            if (other / "new").exists() or (other / "old").exists():  # so it had taken its lock
                with FileLock(other / "lock", timeout=0):
                    pass
                shutil.rmtree(other, ignore_errors=True)
    scratch = Path(mkdtemp(dir=destination.parent, prefix=prefix))
    try:
        with FileLock(scratch / "lock"):
            (scratch / "new").mkdir()
            yield scratch
    finally:
        with handling(signal.SIGINT, signal.SIG_IGN):  # a big site takes a while to delete
            shutil.rmtree(scratch, ignore_errors=True)


def _swap_in(new: Path, destination: Path, old: Path) -> None:
    try:
        for attempt in count(1):
            try:
                if destination.exists():
                    shutil.rmtree(old, ignore_errors=True)
                    destination.rename(old)
                new.rename(destination)
                return
            except OSError:
                if attempt == TRIES:
                    raise
                time.sleep(PAUSE_SECONDS)
    finally:
        if new.exists() and old.exists() and not destination.exists():
            old.rename(destination)


def write_files(site: Path, files: Files) -> None:
    for name, content in files.items():
        target = site / name
        target.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, Path):
            shutil.copyfile(content, target)
        else:
            target.write_bytes(read(content))
