"""Check, solve or explain every Sudoku grid in a file."""

import argparse

from ninefold.host import MAX_SUDOKU_LENGTH, SUDOKU_VERBS, Catalogue, sudoku_report
from ninefold_site.commands.arguments import add_encoding, input_name, input_text
from ninefold_site.problems import tell


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("verb", choices=SUDOKU_VERBS, help="what to do with each grid")
    parser.add_argument("file", metavar="FILE", help="a file of grids, or - for standard input")
    parser.add_argument("--json", action="store_true", help="print one JSON object for each grid")
    add_encoding(parser)


def run(arguments: argparse.Namespace) -> None:
    with input_text(arguments.file, arguments.encoding, MAX_SUDOKU_LENGTH) as text:
        lines, notices = sudoku_report(arguments.verb, text, as_json=arguments.json)
    for notice in notices:
        tell(f"{input_name(arguments.file)}: {Catalogue()(notice)}")
    for line in lines:
        print(line)
