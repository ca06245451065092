"""Print every phrase of the controls, as a file to translate and keep in _phrases/."""

import argparse

from ninefold.host import LANGUAGES, phrase_file


def configure(parser: argparse.ArgumentParser) -> None:
    about = "the language to start from (default: en)"
    parser.add_argument("language", nargs="?", choices=LANGUAGES, default="en", help=about)


def run(arguments: argparse.Namespace) -> None:
    print(phrase_file(arguments.language), end="")
