"""Build a course with its drafts, serve it on this computer, and rebuild it when a file changes."""

import argparse
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from threading import Thread

from watchfiles import watch

from ninefold.host import read_number
from ninefold_site.caching.build_cache import BuildCache
from ninefold_site.commands.arguments import add_course
from ninefold_site.commands.serve.server import Preview
from ninefold_site.course import check_folder, project_folder
from ninefold_site.pipeline import Site, make_site
from ninefold_site.problems import Failure, counted, tell


def configure(parser: argparse.ArgumentParser) -> None:
    add_course(parser)
    about = "the port (default: 8000); another is chosen if it is taken"
    parser.add_argument("--port", default="8000", metavar="N", help=about)


def run(arguments: argparse.Namespace) -> None:
    course, port = arguments.course, read_number(arguments.port, 0, 65535)
    check_folder(course)
    make = partial(make_site, course, BuildCache(), drafts=True, encoding=arguments.encoding)
    with suppress(KeyboardInterrupt), _listen(port) as preview:
        # Watching begins at the first step, before the first build, so no edit falls in between.
        changes = _changes(
            project_folder(course, arguments.encoding)
        )  # includes lie anywhere in it
        next(changes)
        _rebuild(make, preview)
        Thread(target=preview.serve_forever, args=[0.05], daemon=True).start()
        try:
            print(f"Serving {course} at {preview.address} (Ctrl+C stops it)", flush=True)
            for changed in changes:
                if changed:
                    _rebuild(make, preview)
                preview.main_thread.do_waiting_work()
        finally:
            preview.shutdown()


def _changes(folder: Path) -> Iterator[bool]:
    """Whether a file has changed, many times a second."""
    missed = False
    while True:
        try:
            for changed in watch(folder, step=20, yield_on_timeout=True, rust_timeout=20):
                yield missed or bool(changed)
                missed = False
        except (RuntimeError, UnicodeError) as error:
            if "Unable to decode path" not in str(error):
                raise Failure(f"{folder}: this cannot be watched for changes: {error}") from None
            missed = True  # a name that is not UTF-8, which the build will report


def _listen(port: int) -> Preview:
    try:
        return Preview(port)
    except OSError as error:
        tell(f"Port {port} cannot be used ({error.strerror}); choosing another.")
        return Preview(0)


def _rebuild(make: Callable[[], Site], preview: Preview) -> None:
    try:
        site = make()
    except (Failure, OSError) as failure:
        preview.failed(str(failure))
    else:
        preview.built(site)
        tell(f"Built {counted(len(site.lessons), 'page')}.")
