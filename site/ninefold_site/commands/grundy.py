"""Print the Grundy values of heaps 0 to N under a rule."""

import argparse

from ninefold.games.heaps import read_rule
from ninefold.games.nimbers import MAX_HEAP, nimbers
from ninefold.jobs import finish
from ninefold.options import Options


def configure(parser: argparse.ArgumentParser) -> None:
    about = "an octal code, such as 0.137, or the counts that may be taken, such as 1,3,4"
    parser.add_argument("rule", metavar="RULE", help=about)
    parser.add_argument("last", metavar="N", help=f"the largest heap, up to {MAX_HEAP:,}")


def run(arguments: argparse.Namespace) -> None:
    options = Options({"rule": arguments.rule, "N": arguments.last})
    rule, last = read_rule(options), options.number("N", 0, 0, MAX_HEAP)
    print(" ".join(map(str, finish(nimbers(rule).upto(last)))))
