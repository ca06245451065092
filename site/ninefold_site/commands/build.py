"""Build a course into a static site."""

import argparse
from pathlib import Path

from ninefold_site.pipeline import build
from ninefold_site.problems import counted


def add_course(parser: argparse.ArgumentParser) -> None:
    about = "a folder of Markdown (default: content)"
    parser.add_argument(
        "course", nargs="?", type=Path, default="content", metavar="COURSE", help=about
    )


def configure(parser: argparse.ArgumentParser) -> None:
    add_course(parser)
    about = "where to write the site (default: _site)"
    parser.add_argument("-o", "--output", type=Path, default="_site", metavar="DIR", help=about)
    parser.add_argument("--strict", action="store_true", help="fail on warnings too")


def run(arguments: argparse.Namespace) -> None:
    pages = build(arguments.course, arguments.output, strict=arguments.strict)
    print(f"Built {counted(pages, 'page')} in {arguments.output}")
