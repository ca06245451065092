"""Code cells: fences whose body is code, and whose options stand on the fence line."""

import json
from collections import defaultdict
from dataclasses import replace
from pathlib import Path

from ninefold.host import items
from ninefold_site.lessons.fences import CELL_LANGUAGES, Fence
from ninefold_site.problems import Report, advice

OPTIONS = ("id", "setup", "seconds", "fails", "step")


def with_cell_options(fences: list[Fence], file: Path, report: Report) -> list[Fence]:
    """The fences, with each code cell made into a `run` widget's options."""
    # For each named cell so far, the code to run in its stead: its own set-up, then itself.
    earlier: dict[str, dict[str, dict[str, str]]] = defaultdict(dict)  # by language
    return [
        _cell(fence, earlier[CELL_LANGUAGES[fence.kind]], file, report)
        if fence.kind in CELL_LANGUAGES
        else fence
        for fence in fences
    ]


def _cell(fence: Fence, earlier: dict[str, dict[str, str]], file: Path, report: Report) -> Fence:
    errors = [] if fence.closed else ["this cell is never closed. End it with ```."]
    given: dict[str, str] = {}
    setup: dict[str, str] = {}
    for word in fence.rest.split()[1:]:
        key, equals, value = word.partition("=")
        given[key] = value.strip("\"'") if equals else "true"
        if key not in OPTIONS:
            errors.append(f"{key}: there is no such option.{advice(key, OPTIONS)}")
    for name in items(given.get("setup", "")):
        setup |= earlier.get(name, {})
        if name not in earlier:
            cause = f"setup: no {fence.kind} cell above has the id “{name}”."
            errors.append(cause + advice(name, earlier))
    code = "\n".join(fence.body)
    if "id" in given:
        earlier[given["id"]] = setup | {given["id"]: code}
    for cause in errors:
        report.error(file, fence.line, cause)
    given |= {"language": CELL_LANGUAGES[fence.kind], "code": code, "setup": json.dumps(setup)}
    options = {key: (value, fence.line) for key, value in given.items()}
    return replace(fence, kind="run", options=None if errors else options, is_read=True)
