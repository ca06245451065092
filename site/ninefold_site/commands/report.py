"""Write pupils' progress files as CSV: a row for each pupil and a column for each task."""

import argparse
import io
import sys
from collections.abc import Iterator
from pathlib import Path

from ninefold.host import MAX_HAND_IN_BYTES, Catalogue, Roll, marks_csv
from ninefold_site.caching.build_cache import BuildCache
from ninefold_site.commands.arguments import add_encoding, input_text
from ninefold_site.course import load_course
from ninefold_site.lessons import render_lessons
from ninefold_site.problems import Failure, Report, counted, tell
from ninefold_site.runtime.offer import make_offer
from ninefold_site.supervising.watchdog import watching
from ninefold_site.theme.editions import make_edition
from ninefold_site.theme.syllabus import make_syllabus


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("course", type=Path, metavar="COURSE", help="a folder of Markdown")
    about = "a file that a pupil handed in, or a folder of them"
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE", help=about)
    add_encoding(parser)


def run(arguments: argparse.Namespace) -> None:
    report, cache = Report(), BuildCache()
    course = load_course(arguments.course, report, cache, encoding=arguments.encoding)
    lessons = render_lessons(course, make_offer(course, report), report, cache)
    report.conclude(strict=False)
    editions = [make_edition(course, language, lessons) for language in course.homes]
    roll, unread = Roll(make_syllabus(course, editions, editions[0])), 0
    for file in _files(arguments.files):
        with watching(course.folder, course.code):
            unread += not _add(roll, file, arguments.encoding)
    if not roll.pupils:
        raise Failure("No file could be read.")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(newline="")  # the rows have their own line ends
    print(marks_csv(roll), end="", flush=True)
    if unread:
        raise Failure(f"{counted(unread, 'file')} could not be read. The rest are in the report.")


def _files(paths: list[Path]) -> Iterator[Path]:
    for path in paths:
        if not path.is_dir():
            yield path
        elif found := sorted(path.rglob("[!.]*.[jJ][sS][oO][nN]")):
            yield from found
        else:
            tell(f"{path}: There is no .json file in this folder.")


def _add(roll: Roll, file: Path, encoding: str) -> bool:
    """Whether it could be read."""
    try:
        if file.stat().st_size > MAX_HAND_IN_BYTES:
            raise Failure(f"{file}: {Catalogue()('class.too_big', limit=MAX_HAND_IN_BYTES)}")
        with input_text(str(file), encoding, MAX_HAND_IN_BYTES) as text:
            if news := roll.add(file.name, text):
                tell(f"{file}: {Catalogue()(news)}")
    except (Failure, OSError) as error:
        tell(f"{file}: {error.strerror}" if isinstance(error, OSError) else str(error))
        return False
    return True
