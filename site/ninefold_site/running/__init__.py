"""Running a course's code as a reader would: on the pinned Pyodide, if Node is there to host it."""

import json
from collections.abc import Sequence

from ninefold_site.running.on_pyodide import find_node, run_on_pyodide
from ninefold_site.running.on_this_python import run_on_this_python
from ninefold_site.running.trial import Events, Trial
from ninefold_site.runtime.engine_files import engine_sources
from ninefold_site.runtime.libraries import PYODIDE
from ninefold_site.runtime.offer import CourseOffer

__all__ = ["Trial", "fingerprint", "is_exact", "run_trials"]


def is_exact() -> bool:
    return find_node() is not None


def run_trials(trials: Sequence[Trial], offer: CourseOffer) -> list[Events]:
    """Each has a Python to itself, and goes as far as its first input()."""
    if not trials:
        return []
    return run_on_pyodide(trials, offer) if is_exact() else run_on_this_python(trials, offer)


def fingerprint(trial: Trial, offer: CourseOffer) -> bytes:
    """All that the trial's result could depend on."""
    inputs = str(PYODIDE), is_exact(), trial.task, trial.offered(offer), offer.code
    return json.dumps(inputs).encode() + b"".join(engine_sources().values())
