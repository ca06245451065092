"""Leaving out the files of a package that no reader's code will use."""

import re
from collections.abc import Iterator, Mapping
from posixpath import dirname

TESTS = re.compile(r"(^|/)(tests/|conftest\.py$)")
FOR_BUILDING = (".pyi", ".h", ".hpp", ".c", ".cpp", ".pxd", ".pyx", ".a", ".lib")
INSTALLED_METADATA = ("METADATA", "entry_points.txt", "top_level.txt")
# Not parsed, because the host's Python may be too old for the package's syntax.
IMPORT = re.compile(
    r"(?m)^[ \t]*(?:from[ \t]+(?P<dots>\.*)(?P<base>[\w.]*)[ \t]+)?"
    r"import[ \t]+(?P<names>\([^)]*\)|[\w., \t*]+)"
)

Files = Mapping[str, bytes]


def trimmed(files: Files) -> dict[str, bytes]:
    useful = {path: data for path, data in files.items() if _is_of_use(path, files)}
    unused = _unused_tests(useful)
    return {path: data for path, data in useful.items() if path not in unused}


def top_level_modules(files: Files) -> list[str]:
    code = (path for path in files if path.endswith((".py", ".pyc", ".so")))
    names = {path.split("/")[0] if "/" in path else path.split(".")[0] for path in code}
    return sorted(name for name in names if name.isidentifier())


def _is_of_use(path: str, files: Files) -> bool:
    top, _, rest = path.partition("/")
    if top.endswith(".dist-info"):
        return rest in INSTALLED_METADATA
    if path.endswith(".pyi"):  # lazy_loader reads a stub to learn what its package holds
        return b"attach_stub" in files.get(path.removesuffix("i"), b"")
    return not path.endswith(FOR_BUILDING) and "__pycache__" not in path.split("/")


def _unused_tests(files: Files) -> set[str]:
    """A module among the tests is spared if the rest imports it, and so is the data beside it."""
    unused = set(filter(TESTS.search, files))
    waiting = [path for path in files if path.endswith(".py") and path not in unused]
    while waiting:
        path = waiting.pop()
        for spared in unused.intersection(_imported_files(path, files[path])):
            beside = {other for other in unused if dirname(other) == dirname(spared)}
            unused -= {spared} | {other for other in beside if not other.endswith(".py")}
            waiting.append(spared)
    return unused


def _imported_files(path: str, source: bytes) -> Iterator[str]:
    """Every path that the module's import statements could mean."""
    for found in IMPORT.finditer(source.decode(errors="replace")):
        package = path.split("/")[: -len(found["dots"])] if found["dots"] else []
        for name in re.findall(r"[\w.*]+", found["names"]):
            parts = [*package, *filter(None, f"{found['base'] or ''}.{name}".split("."))]
            for count in range(1, len(parts) + 1):
                module = "/".join(parts[:count])
                yield from (f"{module}.py", f"{module}/__init__.py")
