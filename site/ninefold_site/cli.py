"""The `ninefold` command. It imports late, so that even an early Ctrl+C shows no traceback."""

import argparse
import io
import os
import sys
from importlib import import_module

COMMANDS = (
    *("build", "serve", "check", "new", "phrases", "report"),  # for a course
    *("solve", "move", "games", "grundy", "sudoku", "judge"),  # for the engine alone
)

SETTINGS = """\
settings, from the environment:
  NINEFOLD_LIBRARIES    a folder that holds Pyodide and the other browser libraries
  NINEFOLD_CDN          a mirror of jsDelivr's npm folder, for fetching them without npm
  NINEFOLD_PYODIDE_CDN  a mirror of Pyodide's own distribution, for a course's packages
  NINEFOLD_CACHE        where they are kept once fetched
  NINEFOLD_SECONDS      how long one call into a course's own code may run (default: 30)
"""


def parse(argv: list[str]) -> argparse.Namespace:
    from importlib.metadata import version

    parser = argparse.ArgumentParser(
        prog="ninefold",
        description="Turns a folder of Markdown into a site of lessons you can play.",
        epilog=SETTINGS,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"ninefold {version('ninefold')}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name in COMMANDS:
        module = import_module(f"ninefold_site.commands.{name}")
        command = commands.add_parser(name, help=module.__doc__, description=module.__doc__)
        command.set_defaults(run=module.run)
        module.configure(command)
    if argv and argv[0] in COMMANDS:  # only the command's own parser lets flags stand anywhere
        chosen: argparse.ArgumentParser = commands.choices[argv[0]]
        return chosen.parse_intermixed_args(argv[1:])
    return parser.parse_args(argv)


def main(argv: list[str] | None = None) -> None:
    try:
        _run(sys.argv[1:] if argv is None else argv)
    except KeyboardInterrupt:
        sys.exit(130)


def _run(argv: list[str]) -> None:
    from ninefold.host import Catalogue, Refusal
    from ninefold_site.problems import Failure

    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    arguments = parse(argv)
    try:
        arguments.run(arguments)
        sys.stdout.flush()
    except Refusal as refusal:
        sys.exit(Catalogue()(refusal.reason))
    except Failure as failure:
        sys.exit(str(failure))
    except BrokenPipeError:  # `| head` has seen enough; keep Python's own flush at exit quiet too
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except OSError as error:
        sys.exit(f"{error.filename}: {error.strerror}" if error.filename else str(error))
