"""Build a course into a static site."""

import argparse
from pathlib import Path

from ninefold_site.commands.arguments import add_course
from ninefold_site.course.config import URL
from ninefold_site.pipeline import build
from ninefold_site.problems import Failure, counted


def configure(parser: argparse.ArgumentParser) -> None:
    add_course(parser)
    about = "where to write the site (default: _site)"
    parser.add_argument("-o", "--output", type=Path, default="_site", metavar="DIR", help=about)
    parser.add_argument("--strict", action="store_true", help="fail on warnings too")
    parser.add_argument("--drafts", action="store_true", help="publish drafts too")
    about = "the site's address, in place of the one in course.toml"
    parser.add_argument("--url", default="", help=about)


def run(arguments: argparse.Namespace) -> None:
    if arguments.url and not URL.fullmatch(arguments.url):
        raise Failure("--url must be a whole address, such as https://example.org/maths/.")
    pages = build(
        arguments.course,
        arguments.output,
        strict=arguments.strict,
        drafts=arguments.drafts,
        encoding=arguments.encoding,
        url=arguments.url and arguments.url.rstrip("/") + "/",
    )
    print(f"Built {counted(pages, 'page')} in {arguments.output}")
