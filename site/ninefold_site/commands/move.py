"""Ask an opponent for its move. The keys also take opponent, strength, effort, depth and seed."""

import argparse

from ninefold.host import move_report
from ninefold_site.commands.arguments import add_game_report, write_game_report


def configure(parser: argparse.ArgumentParser) -> None:
    add_game_report(parser)


def run(arguments: argparse.Namespace) -> None:
    write_game_report(arguments, move_report)
