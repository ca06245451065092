"""Check, solve or explain every Sudoku grid in a file, or generate puzzles."""

import argparse
import json

from ninefold.host import (
    MAX_SUDOKU_LENGTH,
    SUDOKU_VERBS,
    Catalogue,
    Options,
    generated_puzzles,
    sudoku_report,
)
from ninefold_site.commands.arguments import add_encoding, input_name, input_text
from ninefold_site.problems import tell

GENERATING = {
    "level": "easy (the default), medium, hard or expert",
    "size": "4, 6 or 9 (the default)",
    "count": "how many puzzles, up to 1,000 (default: 1)",
    "seed": "the same seed gives the same puzzles",
}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("verb", choices=[*SUDOKU_VERBS, "generate"], help="what to do")
    about = "a file of grids, or - for standard input; generate takes none"
    parser.add_argument("file", nargs="?", metavar="FILE", help=about)
    parser.add_argument("--json", action="store_true", help="print one JSON object for each grid")
    add_encoding(parser)
    group = parser.add_argument_group("for generate")
    for name, about in GENERATING.items():
        group.add_argument(f"--{name}", metavar="L" if name == "level" else "N", help=about)
    parser.set_defaults(refuse=parser.error)


def run(arguments: argparse.Namespace) -> None:
    given = {name: text for name in GENERATING if (text := vars(arguments)[name]) is not None}
    if arguments.verb == "generate":
        if arguments.file is not None:
            arguments.refuse("generate takes no FILE. To save its puzzles, add > FILE")
        for puzzle in generated_puzzles(Options(given)):
            print(json.dumps({"grid": puzzle}) if arguments.json else puzzle)
    elif arguments.file is None:
        arguments.refuse("the following arguments are required: FILE")
    elif given:
        arguments.refuse(f"--{next(iter(given))} is only for generate")
    else:
        _report(arguments)


def _report(arguments: argparse.Namespace) -> None:
    with input_text(arguments.file, arguments.encoding, MAX_SUDOKU_LENGTH) as text:
        lines, notices = sudoku_report(arguments.verb, text, as_json=arguments.json)
    for notice in notices:
        tell(f"{input_name(arguments.file)}: {Catalogue()(notice)}")
    for line in lines:
        print(line)
