"""Print the Grundy values of heaps 0 to N under a rule."""

import argparse

from ninefold.host import MAX_HEAP, grundy_report


def configure(parser: argparse.ArgumentParser) -> None:
    about = "an octal code, such as 0.137, or the counts that may be taken, such as 1,3,4"
    parser.add_argument("rule", metavar="RULE", help=about)
    parser.add_argument("last", metavar="N", help=f"the largest heap, up to {MAX_HEAP:,}")


def run(arguments: argparse.Namespace) -> None:
    print(grundy_report(arguments.rule, arguments.last))
