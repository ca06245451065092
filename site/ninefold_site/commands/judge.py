"""Answer an online judge's problem, from standard input to standard output."""

import argparse
import sys

from ninefold.host import JUDGES, judge
from ninefold_site.commands.arguments import add_encoding, input_text

MAX_BYTES = 20_000_000


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("problem", type=str.lower, choices=JUDGES, help="the judge's name for it")
    add_encoding(parser)


def run(arguments: argparse.Namespace) -> None:
    with input_text("-", arguments.encoding, MAX_BYTES) as text:
        sys.stdout.write(judge(arguments.problem, text))
