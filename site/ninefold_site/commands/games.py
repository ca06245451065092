"""Write every finished game as CSV: MOVES, BOARD and WINNER."""

import argparse

from ninefold.host import games_csv
from ninefold_site.commands.arguments import add_game, write_about_game


def configure(parser: argparse.ArgumentParser) -> None:
    add_game(parser)


def run(arguments: argparse.Namespace) -> None:
    write_about_game(arguments, games_csv)
