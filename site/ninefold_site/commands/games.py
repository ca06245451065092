"""Write every finished game as CSV: MOVES, BOARD and WINNER."""

import argparse
import sys

from ninefold.analysis.listing import Selection, csv_lines
from ninefold.jobs import finish
from ninefold_site.commands.solve import add_game, named_line


def configure(parser: argparse.ArgumentParser) -> None:
    add_game(parser)


def run(arguments: argparse.Namespace) -> None:
    with named_line(arguments) as line:
        selection = Selection(line)
        finish(selection.count())  # a tree that is too big is refused before the header is written
        sys.stdout.writelines(csv_lines(selection.records()))
