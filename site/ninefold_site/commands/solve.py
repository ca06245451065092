"""Solve a position: its value, the distance to the end, and the value of every move."""

import argparse

from ninefold.host import solution_report
from ninefold_site.commands.arguments import add_game_report, write_game_report


def configure(parser: argparse.ArgumentParser) -> None:
    add_game_report(parser)


def run(arguments: argparse.Namespace) -> None:
    write_game_report(arguments, solution_report)
