"""The output of `ninefold sudoku`."""

import json
from collections.abc import Iterator
from random import getrandbits

from ninefold.jobs import finish
from ninefold.locales import Catalogue
from ninefold.options import Options
from ninefold.phrases import Phrase
from ninefold.players.choice import MAX_SEED
from ninefold.sudoku.checking import conflicts, verdict
from ninefold.sudoku.explaining import LEVELS, explain
from ninefold.sudoku.generating import generate_several
from ninefold.sudoku.grid import SIZES, Grid
from ninefold.sudoku.reading import Reading, read_grids
from ninefold.sudoku.solving import solve

MAX_COUNT = 1_000


def sudoku_report(
    verb: str, text: str, *, as_json: bool
) -> tuple[Iterator[str], tuple[Phrase, ...]]:
    """The lines about every grid in the text, and notices of what was set aside."""
    reading = read_grids(text)
    return _lines(verb, reading, as_json), reading.notices


def generated_puzzles(options: Options) -> list[str]:
    """For `size`, `level`, `count` and `seed`."""
    size = int(options.choice("size", [str(size) for size in SIZES], "9"))
    level, count = options.choice("level", LEVELS, "easy"), options.number("count", 1, 1, MAX_COUNT)
    seed = options.number("seed", getrandbits(32), 0, MAX_SEED)
    return [puzzle.text for puzzle in finish(generate_several(size, level, seed, count))]


def _lines(verb: str, reading: Reading, as_json: bool) -> Iterator[str]:
    say = Catalogue()
    as_data, as_words = SUDOKU_VERBS[verb]
    for number, (grid, line) in enumerate(zip(reading.grids, reading.lines, strict=True), 1):
        if as_json:
            yield json.dumps({"grid": grid.text} | as_data(grid))
            continue
        if number > 1:
            yield ""
        if len(reading.grids) > 1:
            yield say("checking.heading", number=number, line=line)
        yield from as_words(grid, say)


def _check_data(grid: Grid) -> dict[str, object]:
    clashes = [
        {"unit": clash.unit.name, "digit": clash.digit, "cells": clash.names}
        for clash in conflicts(grid)
    ]
    return {"verdict": verdict(grid), "conflicts": clashes}


def _check_words(grid: Grid, say: Catalogue) -> Iterator[str]:
    yield _drawing(grid)
    yield say(f"checking.{verdict(grid)}")
    yield from _clashes(grid, say)
    if verdict(grid) == "unfinished":
        yield say(finish(solve(grid)).reason)


def _solve_data(grid: Grid) -> dict[str, object]:
    found = finish(solve(grid)).solutions
    return {"solutions": len(found), "solution": found[0].text if found else None}


def _solve_words(grid: Grid, say: Catalogue) -> Iterator[str]:
    outcome = finish(solve(grid))
    yield say(outcome.reason)
    yield from _clashes(grid, say)
    if outcome.solutions:
        yield "\n\n".join(map(_drawing, outcome.solutions))


def _explain_data(grid: Grid) -> dict[str, object]:
    explanation, named = finish(explain(grid)), grid.geometry.named_candidates
    steps = [
        {"technique": step.technique, "place": named(step.place), "remove": named(step.remove)}
        for step in explanation.steps
    ]
    return {"steps": steps, "finished": explanation.finished, "rating": explanation.rating}


def _explain_words(grid: Grid, say: Catalogue) -> Iterator[str]:
    explanation = finish(explain(grid))
    yield _drawing(grid)
    for number, step in enumerate(explanation.steps, 1):
        yield f"{number:3}. {say(step.name)}. {say(step.reason)}"
    if explanation.steps:
        yield _drawing(explanation.end)
    yield say(explanation.summary)
    yield from _clashes(grid, say)


def _clashes(grid: Grid, say: Catalogue) -> list[str]:
    return [f"  {say(clash.reason)}" for clash in conflicts(grid)]


def _drawing(grid: Grid) -> str:
    """The grid with rules between its boxes, in a form that can be read back."""
    shape, text = grid.geometry, grid.text
    lines = []
    for index, row in enumerate(shape.rows):
        starts = row.cells[:: shape.box_width]
        parts = [" ".join(text[start : start + shape.box_width]) for start in starts]
        if index and index % shape.box_height == 0:
            lines.append("-+-".join("-" * len(part) for part in parts))
        lines.append(" | ".join(parts))
    return "\n".join(lines)


SUDOKU_VERBS = {
    "check": (_check_data, _check_words),
    "solve": (_solve_data, _solve_words),
    "explain": (_explain_data, _explain_words),
}
