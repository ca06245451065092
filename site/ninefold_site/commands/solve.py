"""Solve a position: its value, the distance to the end, and the value of every move."""

import argparse
import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ninefold import course_code
from ninefold.analysis.solving import best_of, solver
from ninefold.games import GAMES, Line, read_opening
from ninefold.games.faults import GameFault
from ninefold.jobs import finish
from ninefold.locales import Catalogue
from ninefold.options import Options
from ninefold.widgets.results import solution_words, standing
from ninefold_site.course import check_folder, read_code
from ninefold_site.problems import Failure, Problem, Report


def add_game(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help=f"{', '.join(GAMES)}, or a course's own")
    about = "the game's fence options, such as moves=159 or rows=4"
    parser.add_argument("options", nargs="*", metavar="KEY=VALUE", help=about)
    about = "a course whose games/ folder holds more games"
    parser.add_argument("--course", type=Path, metavar="DIR", help=about)


@contextmanager
def named_line(arguments: argparse.Namespace) -> Iterator[Line]:
    """A fault in a course's game, now or while the line is in use, is placed in its file."""
    if arguments.course:
        check_folder(arguments.course)
        report = Report()
        course_code.install(read_code(arguments.course, report))
        report.conclude(strict=False)
    try:
        yield _read_line(arguments)
    except GameFault as fault:
        problem = Problem(arguments.course / fault.file, fault.line, Catalogue()(fault.cause))
        raise Failure(str(problem)) from None


def _read_line(arguments: argparse.Namespace) -> Line:
    given = {"game": arguments.game}
    for option in arguments.options:
        key, equals, value = option.partition("=")
        if not equals:
            raise Failure(f"“{option}” is not KEY=VALUE. Write an option like this: moves=159")
        if key in given:
            raise Failure(f"{key} is given twice. Keep one.")
        given[key] = value
    options = Options(given)
    line = read_opening(options)
    options.refuse_unknown()
    return line


def configure(parser: argparse.ArgumentParser) -> None:
    add_game(parser)
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(arguments: argparse.Namespace) -> None:
    with named_line(arguments) as line:
        _print_solution(line, as_json=arguments.json)


def _print_solution(line: Line, *, as_json: bool) -> None:
    say = Catalogue()
    solution = finish(solver(line.game).solve(line.position))
    moves = finish(solver(line.game).moves(line.position))
    position = line.game.text(line.position)
    if as_json:
        values = {move: found.value.word for move, found in moves.items()}
        result = {"position": position, "value": solution.value.word}
        print(json.dumps(result | {"remoteness": solution.remoteness, "moves": values}))
        return
    print(f"{position}  {standing(line, say)}")
    if moves:
        print(f"For {line.mover}, with best play: {solution_words(solution, say).lower()}.")
    best, width = set(best_of(moves)), max(map(len, moves), default=0)
    for move, found in moves.items():
        print(
            f"  {move:>{width}}  {solution_words(found, say).lower()}{'  (best)' * (move in best)}"
        )
