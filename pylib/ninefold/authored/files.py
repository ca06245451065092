"""A course's own Python files. They are handed in as text, the same at build time and in a page."""

import ast
import linecache
import sys
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from importlib.machinery import ModuleSpec
from types import ModuleType

root = "/course"  # where a run finds the course's files, and so where `__file__` points
_sources: dict[str, str] = {}  # by path within the course: games/chomp.py
_loaded: dict[str, ModuleType] = {}
reserved_options: set[str] = set()  # names that the course's games may not give to their options


def install(sources: Mapping[str, str], reserved: Collection[str]) -> None:
    """Makes these the course's files, forgetting any earlier course. Nothing is run yet."""
    reserved_options.clear()
    reserved_options.update(reserved)
    if sources == _sources:  # so that what they have worked out is kept
        return
    for name, module in list(sys.modules.items()):
        if getattr(module, "__dict__", {}).get("__loader__") is _IMPORTER:
            del sys.modules[name]
    _loaded.clear()
    _sources.clear()
    _sources.update(sources)
    if _IMPORTER not in sys.meta_path:
        sys.meta_path.append(_IMPORTER)  # last, so that a course never hides the standard library


def modules_in(folder: str) -> dict[str, str]:
    """The paths of the modules directly in a folder, by name: `chomp` for games/chomp.py."""
    found = (path.removesuffix(".py").rpartition("/") for path in _sources)
    names = sorted(name for parent, _, name in found if parent == folder and name[:1] != "_")
    return {name: f"{folder}/{name}.py" for name in names}


def paths() -> list[str]:
    return list(_sources)


def source(path: str) -> str:
    return _sources[path]


def sources() -> Mapping[str, str]:
    return _sources


def load(path: str, tree: ast.Module | None = None, **names: object) -> ModuleType:
    """Runs a file, once. Whatever it raises passes through, with `path` in its traceback.

    It is run as `tree`, if that is given, and starts with `names`.
    """
    if path not in _loaded:
        module = ModuleType(f"_course.{path}")
        module.__loader__ = _IMPORTER  # type: ignore[assignment]
        sys.modules[module.__name__] = module  # dataclasses look for their module there
        vars(module).update(names)
        _run(path, module, tree)
        _loaded[path] = module
    return _loaded[path]


@contextmanager
def including(path: str, text: str) -> Iterator[None]:
    """Meanwhile, this is one of the course's files."""
    _sources[path] = text
    try:
        yield
    finally:
        del _sources[path]
        _loaded.pop(path, None)


def _run(path: str, module: ModuleType, tree: ast.Module | None = None) -> None:
    text = _sources[path]
    module.__file__ = f"{root}/{path}"
    linecache.cache[path] = (len(text), None, text.splitlines(keepends=True), path)
    exec(compile(tree or text, path, "exec", dont_inherit=True, optimize=0), module.__dict__)


class _Importer:
    """Lets `import shapes` find shapes.py, and `import games.chomp` find games/chomp.py."""

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        stem = name.replace(".", "/")
        if f"{stem}.py" in _sources:
            return ModuleSpec(name, self, origin=f"{stem}.py")  # type: ignore[arg-type]
        if any(file.startswith(f"{stem}/") for file in _sources):
            return ModuleSpec(name, self, origin=f"{stem}/__init__.py", is_package=True)  # type: ignore[arg-type]
        return None

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        if module.__spec__ and module.__spec__.origin in _sources:
            _run(module.__spec__.origin, module)


_IMPORTER = _Importer()
