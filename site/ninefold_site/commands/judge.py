"""Answer an online judge's problem, from standard input to standard output."""

import argparse
import sys

from ninefold.phrases import Refusal
from ninefold.practice.judges import JUDGES, MAX_INPUT, answer


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("problem", type=str.lower, choices=JUDGES, help="the judge's name for it")


def run(arguments: argparse.Namespace) -> None:
    try:
        # One byte past the limit is enough to refuse an endless stream.
        output = answer(arguments.problem, sys.stdin.buffer.read(MAX_INPUT + 1))
    except Refusal as refusal:
        raise Refusal("judges.in_input", cause=refusal.reason) from None
    sys.stdout.write(output)
