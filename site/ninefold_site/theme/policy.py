"""The content security policy. It holds back only scripts: pictures may come from anywhere."""

import base64
import hashlib
import re
from collections.abc import Sequence

from ninefold_site.course import Course
from ninefold_site.course.text import line_of
from ninefold_site.lessons import Lesson
from ninefold_site.problems import Report

SCRIPT = re.compile(r"<!--.*?-->|<script\b[^<>]*>", re.IGNORECASE | re.DOTALL)
DATA = re.compile(r"""\stype=["']?(?!module|text/javascript)\w""")
SOURCE = re.compile(r"""\ssrc=["']?((?:https?:)?//[^/"'\s>]+)?""")


def policy(course: Course, inline_script: str = "") -> str:
    sources = ["'self'", "'wasm-unsafe-eval'", *course.config.script_sources]
    if inline_script:
        sources.append(script_hash(inline_script))
    return f"script-src {' '.join(sources)}; object-src 'self'; base-uri 'none'"


def script_hash(script: str) -> str:
    """The source that allows just this inline script."""
    return f"'sha256-{base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()}'"


def warn_of_blocked_scripts(course: Course, lessons: Sequence[Lesson], report: Report) -> None:
    """A browser would drop them without a word. An author who has widened the policy knows."""
    for lesson in () if course.config.script_sources else lessons:
        for tag in SCRIPT.findall(lesson.html) if "<script" in lesson.html else ():
            source = SOURCE.search(tag)
            if tag.startswith("<!--") or DATA.search(tag) or (source and not source[1]):
                continue
            needed = source[1] if source else "'unsafe-inline'"
            cause = (
                "this script will not run. Keep it in a file of the course, "
                f'or put script-sources = ["{needed}"] in course.toml.'
            )
            line = line_of(lesson.page.text, needed, tag, "<script")
            report.warn(lesson.page.file, line, cause)
