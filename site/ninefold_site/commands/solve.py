"""Solve a position: its value, the distance to the end, and the value of every move."""

import argparse
from functools import partial

from ninefold.host import solution_report
from ninefold_site.commands.arguments import add_game, write_about_game


def configure(parser: argparse.ArgumentParser) -> None:
    add_game(parser)
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(arguments: argparse.Namespace) -> None:
    report = partial(solution_report, as_json=arguments.json)
    write_about_game(arguments, lambda options: (f"{line}\n" for line in report(options)))
