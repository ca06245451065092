"""The arguments that several commands share, and reading what they name."""

import argparse
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from itertools import islice
from pathlib import Path

from ninefold.host import GAMES, Catalogue, CodeFault, Refusal, read_pairs, use_course
from ninefold_site.course import check_folder, read_code
from ninefold_site.course.encoding import codec_named, decode
from ninefold_site.problems import Failure, Problem, Report, tell
from ninefold_site.supervising.watchdog import watching

LINES_AT_ONCE = 500


def add_encoding(parser: argparse.ArgumentParser) -> None:
    def encoding(name: str) -> str:
        try:
            return name and codec_named(name)
        except LookupError:
            cause = f"“{name}” is not an encoding. Give one such as GBK or Big5."
            raise argparse.ArgumentTypeError(cause) from None

    about = "the encoding of any file that is not UTF-8, such as GBK or Big5"
    parser.add_argument("--encoding", type=encoding, default="", metavar="NAME", help=about)


def add_course(parser: argparse.ArgumentParser) -> None:
    about = "a folder of Markdown (default: content)"
    parser.add_argument(
        "course", nargs="?", type=Path, default="content", metavar="COURSE", help=about
    )
    add_encoding(parser)


def add_game(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help=f"{', '.join(GAMES)}, or a course's own")
    about = "the game's fence options, such as moves=159 or rows=4"
    parser.add_argument("options", nargs="*", metavar="KEY=VALUE", help=about)
    about = "a course whose games/ folder holds more games"
    parser.add_argument("--course", type=Path, metavar="DIR", help=about)
    add_encoding(parser)


def add_game_report(parser: argparse.ArgumentParser) -> None:
    add_game(parser)
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def write_game_report(arguments: argparse.Namespace, report: Callable[..., Iterator[str]]) -> None:
    def lines_from(options: dict[str, str]) -> Iterator[str]:
        return (f"{line}\n" for line in report(options, as_json=arguments.json))

    write_about_game(arguments, lines_from)


def write_about_game(
    arguments: argparse.Namespace, lines_from: Callable[[dict[str, str]], Iterator[str]]
) -> None:
    """Writes the lines that a generator makes from the game's options, as they come."""
    code: dict[str, str] = {}
    if arguments.course:
        check_folder(arguments.course)
        report = Report()
        code = read_code(arguments.course, arguments.encoding, report)
        use_course(code, phrases={})
        report.conclude(strict=False)
    lines = lines_from(read_pairs([f"game={arguments.game}", *arguments.options]))
    try:
        while True:
            with watching(arguments.course or Path(), code):
                some = "".join(islice(lines, LINES_AT_ONCE))
            if not some:
                return
            sys.stdout.write(some)
    except CodeFault as fault:
        problem = Problem(arguments.course / fault.file, fault.line, Catalogue()(fault.cause))
        raise Failure(str(problem)) from None


def input_name(file: str) -> str:
    return "standard input" if file == "-" else file


@contextmanager
def input_text(file: str, encoding: str, limit: int) -> Iterator[str]:
    """The text of a file, or of `-`. A refusal of it names the file, and any doubt of encoding."""
    say, name = Catalogue(), input_name(file)
    # One byte past the limit is enough to refuse a huge file, or an endless stream.
    with nullcontext(sys.stdin.buffer) if file == "-" else Path(file).open("rb") as stream:
        data = stream.read(limit + 1)
    if len(data) > limit:
        raise Failure(f"{name}: {say('reading.too_many_bytes', limit=limit)}")
    try:
        decoded = decode(data, encoding)
    except UnicodeError:
        raise Failure(f"{name}: This is neither UTF-8 nor {encoding} text.") from None
    doubt = ""
    if len(decoded.guesses) > 1:
        taken, *others = decoded.guesses
        doubt = f"It was read as {taken}, but may be {' or '.join(others)}: say so with --encoding."
    try:
        yield decoded.text
    except Refusal as refusal:
        raise Failure(say.sentences(f"{name}: {say(refusal.reason)}", doubt)) from None
    if doubt:
        tell(f"{name}: {doubt}")
