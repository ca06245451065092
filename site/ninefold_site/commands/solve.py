"""Solve a position: its value, the distance to the end, and the value of every move."""

import argparse

from ninefold.host import solution_report
from ninefold_site.commands.arguments import add_game, game_options


def configure(parser: argparse.ArgumentParser) -> None:
    add_game(parser)
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def run(arguments: argparse.Namespace) -> None:
    with game_options(arguments) as options:
        print(*solution_report(options, as_json=arguments.json), sep="\n")
