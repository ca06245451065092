"""The reader's worker, seen from inside: one task in, and events out until the run is over."""

import json
from collections.abc import Callable
from importlib import import_module

from ninefold.practice.events import FINAL, Event

RUNNERS = {"python": "python_cells", "sql": "sql_cells", "exercise": "grading"}


def run_task(message: str, post: Callable[[str, bool], object]) -> None:
    """`post` takes each event as JSON, and whether it is the last."""
    task = json.loads(message)
    encode = json.JSONEncoder().encode  # held here, in case the reader's code replaces json's own
    over = False

    def send(event: Event) -> None:
        nonlocal over
        if not over:
            over = event.kind in FINAL
            post(encode(event.__dict__), over)

    import_module(f"ninefold.practice.{RUNNERS[task['runner']]}").run(task, send)
    send(Event("done"))
