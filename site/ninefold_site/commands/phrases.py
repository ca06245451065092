"""Print every phrase of the controls, as a file to translate and keep in _phrases/."""

import argparse
import json

from ninefold.locales import PACKAGES, section
from ninefold_site.course.phrases import section_names


def configure(parser: argparse.ArgumentParser) -> None:
    about = "the language to start from (default: en)"
    parser.add_argument("language", nargs="?", choices=PACKAGES, default="en", help=about)


def run(arguments: argparse.Namespace) -> None:
    for name in section_names():
        print(f"[{name}]")
        for key, pattern in section(arguments.language, name).items():
            print(f"{key} = {json.dumps(pattern, ensure_ascii=False)}")
        print()
