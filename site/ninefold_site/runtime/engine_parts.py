"""Which of the engine's modules a page needs, and the parts in which they are published."""

import re
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path, PurePosixPath

from ninefold import host
from ninefold_site.runtime.engine_files import engine_sources

WORKER, CORE = "ninefold.worker", "engine.zip"
SMALL_PART = 14_000  # bytes of source
IMPORT = re.compile(r"^[ \t]*(?:from +([\w.]+) +)?import +(\([^)]*\)|.+)", re.MULTILINE)
# What these import in an indented line is only for a reader's code, or for a type checker.
LAZY, INDENTED = ("ninefold", WORKER), re.compile(r"^ .*", re.MULTILINE)
BUILT_IN = {"abc", "io", "itertools", "math", "os", "sys", "time"}  # the usual ones, in no zip
NEED_THE_LIBRARY = {"ninefold.library.games"}  # for `fractions`
LIBRARY_NAME = re.compile(r"\bninefold\.\w+")


def module_name(path: str) -> str:
    """ninefold.ui for ninefold/ui/__init__.py, or for its bytecode."""
    return path.rpartition(".")[0].removesuffix("/__init__").replace("/", ".")


def modules_for(kinds: Iterable[str]) -> frozenset[str]:
    """All that is imported to draw these kinds of fence."""
    return frozenset().union(*(_with_imports(host.module_of(kind)) for kind in kinds))


@dataclass(frozen=True)
class Forecast:
    """What some of a course's files will import. If it is wrong, the worker fetches the library."""

    modules: frozenset[str]  # the engine's
    needs_library: bool


def forecast(names: Iterable[str], code: Mapping[str, str]) -> Forecast:
    """For the files that a widget's options may name by these words, and all that they import."""
    words, imported, unread = set(names), set[str](), dict(code)
    while reached := [path for path in unread if _is_named(path, words | imported)]:
        for text in map(unread.pop, reached):
            imported |= {*_imported(text), *LIBRARY_NAME.findall(text)}
    ours = {host.LIBRARY_MODULES.get(name, name) for name in imported} & _imports().keys()
    standard = {name.partition(".")[0] for name in imported} & sys.stdlib_module_names
    lacking = standard - startup_modules() - BUILT_IN
    modules = frozenset().union(*map(_with_imports, ours))
    return Forecast(modules, bool(lacking or modules & NEED_THE_LIBRARY))


@cache
def startup_modules() -> frozenset[str]:
    lines = Path(__file__).with_name("startup-modules.txt").read_text("utf-8").splitlines()
    return frozenset(line for line in lines if line[:1] != "#")


@cache
def part_names() -> dict[str, str]:
    """By module. Modules share a part if just the same widgets and library functions use them."""
    users = sorted({*map(host.module_of, host.WIDGETS), *host.LIBRARY_MODULES.values()})
    core, sizes = _with_imports(WORKER), {name: len(text) for name, text in _sources().items()}
    groups = defaultdict(list)
    for module in sorted(sizes.keys() - core):
        groups[frozenset(user for user in users if module in _with_imports(user))].append(module)
    large = [group for group in groups if sum(sizes[name] for name in groups[group]) > SMALL_PART]
    parts = dict.fromkeys(sorted(core), CORE)
    for group, modules in groups.items():
        # A small part is not worth a request, so it joins the least used that always comes with it.
        home = min(filter(group.issubset, large), key=len, default=group)
        parts |= dict.fromkeys(modules, f"engine-{list(groups).index(home) + 1}.zip")
    return parts


def _is_named(path: str, names: set[str]) -> bool:
    """An option names games/chomp.py as chomp, and an import as games.chomp."""
    return PurePosixPath(path).stem in names or module_name(path) in names


@cache
def _with_imports(module: str) -> frozenset[str]:
    found = [module]
    for name in found:
        found += _imports()[name].difference(found)
    return frozenset(found)


def _sources() -> dict[str, str]:
    return {module_name(path): source.decode() for path, source in engine_sources().items()}


@cache
def _imports() -> dict[str, set[str]]:
    """By module: the others that importing it imports, its package among them."""
    sources = _sources()
    sources |= {name: INDENTED.sub("", sources[name]) for name in LAZY}
    return {
        name: {name.rpartition(".")[0], *_imported(text)} & sources.keys()
        for name, text in sources.items()
    }


def _imported(text: str) -> Iterator[str]:
    """Every name that may be a module: both a and a.b, for `from a import b`."""
    for origin, listed in IMPORT.findall(text):
        yield origin
        yield from (f"{origin}.{name}".lstrip(".") for name in re.findall(r"[\w.]+", listed))
