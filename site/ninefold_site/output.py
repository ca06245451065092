"""Writing a site beside its destination and swapping it in, so that a failure harms nothing."""

import shutil
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

from ninefold_site.problems import Failure

MARKER = ".ninefold-site"

# What to write, by its path in the site: the bytes themselves, or a file to copy.
Files = Mapping[str, bytes | Path]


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


def write_site(files: Files, destination: Path) -> None:
    destination = destination.resolve()
    destination.parent.mkdir(parents=True, exist_ok=True)
    # Without .nojekyll, a deploy from a branch drops files whose names begin with _.
    files = {**files, ".nojekyll": b""}
    names = sorted({name.partition("/")[0] for name in files})
    listing = "\n".join(["# format 1: the next build replaces what is listed here", *names, ""])
    with TemporaryDirectory(dir=destination.parent, prefix=".ninefold-") as scratch:
        new, old = Path(scratch, "new"), Path(scratch, "old")
        for name, content in {**files, MARKER: listing.encode()}.items():
            target = new / name
            target.parent.mkdir(parents=True, exist_ok=True)
            if isinstance(content, Path):
                shutil.copyfile(content, target)
            else:
                target.write_bytes(content)
        try:
            if destination.exists():
                destination.rename(old)
            new.rename(destination)
        finally:
            if old.exists() and not destination.exists():
                old.rename(destination)
