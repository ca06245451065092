"""Writing small courses, and running the command on them."""

import subprocess
import sys
from pathlib import Path
from textwrap import dedent

from bs4 import BeautifulSoup

from ninefold import host

ROOT = Path(__file__).parents[2]
NINEFOLD = [sys.executable, "-P", "-m", "ninefold_site"]


def use_code(files):
    """Makes these Python files the course's own, until the test ends."""
    host.use_course(files, phrases={})


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        data = content if isinstance(content, bytes) else dedent(content).encode()
        (folder / name).write_bytes(data)
    return folder


def fence(kind, **options):
    lines = (f"{key.replace('_', '-')}: {value}\n" for key, value in options.items())
    return f"```{kind}\n{''.join(lines)}```\n"


def cell(code, line="python run id=c"):
    return f"```{line}\n{code}\n```\n"


def ninefold(*arguments, **how):
    command = [*NINEFOLD, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=300, **how)


def soup(html):
    return BeautifulSoup(html.read_bytes() if isinstance(html, Path) else html, "html.parser")


def contents(folder):
    files = (file for file in folder.rglob("*") if file.is_file())
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}
