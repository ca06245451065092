"""Build a course, serve it on this computer, and rebuild it when a file changes."""

import argparse
import signal
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread

from watchfiles import watch

from ninefold.options import read_number
from ninefold_site.commands.build import add_course
from ninefold_site.course import check_folder
from ninefold_site.pipeline import build
from ninefold_site.preview import Preview
from ninefold_site.problems import Failure, counted, tell


def configure(parser: argparse.ArgumentParser) -> None:
    add_course(parser)
    about = "the port (default: 8000); another is chosen if it is taken"
    parser.add_argument("--port", default="8000", metavar="N", help=about)


def run(arguments: argparse.Namespace) -> None:
    course, port = arguments.course, read_number(arguments.port, 0, 65535)
    check_folder(course)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())  # so that the scratch site is removed
    with (
        TemporaryDirectory(prefix="ninefold-") as scratch,
        _listen(Path(scratch, "site"), port) as preview,
    ):
        # Watching begins at the first step, before the first build, so no edit falls in between.
        changes = watch(course, yield_on_timeout=True, rust_timeout=200, raise_interrupt=False)
        next(changes)
        _rebuild(course, preview)
        Thread(target=preview.serve_forever, daemon=True).start()
        print(f"Serving {course} at {preview.address} (Ctrl+C stops it)", flush=True)
        for changed in changes:
            if changed:
                _rebuild(course, preview)
        preview.shutdown()


def _listen(site: Path, port: int) -> Preview:
    try:
        return Preview(site, port)
    except OSError as error:
        tell(f"Port {port} cannot be used ({error.strerror}); choosing another.")
        return Preview(site, 0)


def _rebuild(course: Path, preview: Preview) -> None:
    try:
        pages = build(course, preview.site)
    except (Failure, OSError) as failure:
        tell(str(failure))
        preview.failed(str(failure))
    else:
        tell(f"Built {counted(pages, 'page')}.")
        preview.built()
