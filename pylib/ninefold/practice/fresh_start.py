"""A check runs many programs in one Python. This keeps each from what the last left behind."""

import os
import sys

from ninefold.practice.workspace import Workspace, is_within

workspace: Workspace | None = None  # a process that has none has no files to restore
_authors_modules: set[str] = set()
_written_on_import: set[str] = set()


def keep_modules() -> None:
    """Those that the exercise's file has imported stay, so that a class is the same to both."""
    _authors_modules.update(sys.modules)


def before_a_program() -> None:
    if workspace:
        workspace.changed |= _written_on_import
        _written_on_import.clear()
        _undo(workspace, set(workspace.changed))


def after_an_import() -> None:
    if workspace:
        _written_on_import.update(workspace.changed)
        workspace.changed.clear()


def before_a_tests_run() -> None:
    """The test runs a script that it has already imported. What the test itself wrote stays."""
    if workspace:
        own = workspace.changed
        paths = {p for p in _written_on_import - own if not any(is_within(one, p) for one in own)}
        _written_on_import.difference_update(paths)
        _undo(workspace, paths)


def _undo(workspace: Workspace, paths: set[str]) -> None:
    workspace.restore(paths)
    workspace.changed -= paths
    os.chdir(workspace.here)
    for name in sys.modules.keys() - _authors_modules:
        file = getattr(sys.modules[name], "__file__", None) or ""
        if is_within(os.path.normpath(file), workspace.root):
            del sys.modules[name]
