"""Write every finished game as CSV: MOVES, BOARD and WINNER."""

import argparse
import sys

from ninefold.host import games_csv
from ninefold_site.commands.arguments import add_game, game_options


def configure(parser: argparse.ArgumentParser) -> None:
    add_game(parser)


def run(arguments: argparse.Namespace) -> None:
    with game_options(arguments) as options:
        sys.stdout.writelines(games_csv(options))
