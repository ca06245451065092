"""Check, solve or explain every Sudoku grid in a file."""

import argparse
import json
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from ninefold.jobs import finish
from ninefold.locales import Catalogue
from ninefold.phrases import Refusal
from ninefold.sudoku.checking import conflicts, verdict
from ninefold.sudoku.explaining import explain
from ninefold.sudoku.grid import Candidate, Grid
from ninefold.sudoku.reading import MAX_LENGTH, Reading, read_grids
from ninefold.sudoku.solving import solve

say = Catalogue()


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("verb", choices=VERBS, help="what to do with each grid")
    parser.add_argument("file", metavar="FILE", help="a file of grids, or - for standard input")
    parser.add_argument("--json", action="store_true", help="print one JSON object for each grid")


def run(arguments: argparse.Namespace) -> None:
    reading = _read(arguments.file)
    as_data, as_words = VERBS[arguments.verb]
    for number, (grid, line) in enumerate(zip(reading.grids, reading.lines, strict=True), 1):
        if arguments.json:
            print(json.dumps({"grid": grid.text} | as_data(grid)))
            continue
        if number > 1:
            print()
        if len(reading.grids) > 1:
            print(say("checking.heading", number=number, line=line))
        print(*as_words(grid), sep="\n")


def _read(file: str) -> Reading:
    # One byte past the limit is enough to refuse a huge file, or an endless stream.
    if file == "-":
        file, source = "standard input", sys.stdin.buffer.read(MAX_LENGTH + 1)
    else:
        with Path(file).open("rb") as stream:
            source = stream.read(MAX_LENGTH + 1)
    try:
        reading = read_grids(source)
    except Refusal as refusal:
        raise Refusal("reading.in_file", file=file, cause=refusal.reason) from None
    for notice in reading.notices:
        print(say("reading.in_file", file=file, cause=notice), file=sys.stderr)
    return reading


def _check_data(grid: Grid) -> dict[str, object]:
    clashes = [
        {"unit": clash.unit.name, "digit": clash.digit, "cells": clash.names}
        for clash in conflicts(grid)
    ]
    return {"verdict": verdict(grid), "conflicts": clashes}


def _check_words(grid: Grid) -> Iterator[str]:
    yield _drawing(grid)
    yield say(f"checking.{verdict(grid)}")
    yield from _clashes(grid)
    if verdict(grid) == "unfinished":
        yield say(finish(solve(grid)).reason)


def _solve_data(grid: Grid) -> dict[str, object]:
    found = finish(solve(grid)).solutions
    return {"solutions": len(found), "solution": found[0].text if found else None}


def _solve_words(grid: Grid) -> Iterator[str]:
    outcome = finish(solve(grid))
    yield say(outcome.reason)
    yield from _clashes(grid)
    if outcome.solutions:
        yield "\n\n".join(map(_drawing, outcome.solutions))


def _explain_data(grid: Grid) -> dict[str, object]:
    def named(candidates: Iterable[Candidate]) -> list[tuple[str, int]]:
        return [(grid.geometry.names[cell], digit) for cell, digit in candidates]

    explanation = finish(explain(grid))
    steps = [
        {"technique": step.technique, "place": named(step.place), "remove": named(step.remove)}
        for step in explanation.steps
    ]
    return {"steps": steps, "finished": explanation.finished, "rating": explanation.rating}


def _explain_words(grid: Grid) -> Iterator[str]:
    explanation = finish(explain(grid))
    yield _drawing(grid)
    for number, step in enumerate(explanation.steps, 1):
        yield f"{number:3}. {say(step.name)}. {say(step.reason)}"
    if explanation.steps:
        yield _drawing(explanation.end)
    yield say(explanation.summary)
    yield from _clashes(grid)


def _clashes(grid: Grid) -> list[str]:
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


VERBS = {
    "check": (_check_data, _check_words),
    "solve": (_solve_data, _solve_words),
    "explain": (_explain_data, _explain_words),
}
