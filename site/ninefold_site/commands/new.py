"""Start a small working course, with a workflow that publishes it on GitHub Pages."""

import argparse
import json
import shlex
import shutil
from importlib.metadata import distribution
from pathlib import Path

from ninefold_site.problems import Failure
from ninefold_site.runtime.engine_files import PACKAGE as ENGINE

GENERATOR = Path(__file__).parents[1]
STARTER = GENERATOR / "starter"
# Named without their dots in the package, where tools would obey or skip them.
HIDDEN = {"gitignore": ".gitignore", "pages.yml": ".github/workflows/pages.yml"}
COPY = ".ninefold"


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="a new or empty folder")


def run(arguments: argparse.Namespace) -> None:
    folder: Path = arguments.folder
    if folder.exists() and (folder.is_file() or any(p.name != ".git" for p in folder.iterdir())):
        raise Failure(f"{folder}: this already holds files. Name a new or empty folder.")
    for file in sorted(STARTER.rglob("*")):
        if file.is_file() and "__pycache__" not in file.parts:
            name = file.relative_to(STARTER).as_posix()
            target = folder / HIDDEN.get(name, name)
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_text(file.read_text("utf-8"), "utf-8")
    _copy_ninefold(folder / COPY)
    print(f"Made a course in {folder}. To see it: ninefold serve {shlex.quote(str(folder))}")


def _copy_ninefold(folder: Path) -> None:
    """An installable copy, since the address that this one came from may be closed to GitHub."""
    for package in ENGINE, GENERATOR:
        skip = shutil.ignore_patterns("__pycache__")
        shutil.copytree(package, folder / package.name, ignore=skip)
    installed = distribution("ninefold")
    needs = [need for need in installed.requires or [] if "extra ==" not in need]
    (folder / "LICENSE").write_text(installed.read_text("licenses/LICENSE") or "", "utf-8")
    (folder / "pyproject.toml").write_text(
        f"""\
[build-system]
requires = ["hatchling==1.33.0"]
build-backend = "hatchling.build"

[project]
name = "ninefold"
version = "{installed.version}"
dependencies = {json.dumps(needs, indent=2)}
scripts.ninefold = "ninefold_site.cli:main"

[tool.hatch.build.targets.wheel]
packages = ["ninefold", "ninefold_site"]
""",
        "utf-8",
    )
