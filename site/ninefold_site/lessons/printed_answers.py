"""Quizzes that ask what some code prints. The build runs the code to get the answer."""

import json
import re
from dataclasses import replace
from textwrap import dedent

from ninefold import host
from ninefold_site.caching.disk_cache import computed_once
from ninefold_site.course import Page
from ninefold_site.lessons.fences import Fence, read_options
from ninefold_site.problems import Report
from ninefold_site.running import Trial, fingerprint, is_exact, run_trials
from ninefold_site.runtime.offer import CourseOffer

SECONDS = 30
# Each try has its own seeds, to catch an answer that depends on chance or on a set's order.
TRIES, TRIES_WITH_CHANCE = 2, 10
CHANCE = re.compile(r"set\(|random|secrets|\{[^{}:]*(,| for )")
APPROXIMATE = (
    "this answer is from this computer's Python, which may print other than the readers' does. "
    "Install Node 20 or newer to be sure of it."
)


def runs_code(fence: Fence) -> bool:
    return fence.kind == "quiz" and fence.is_read


def with_printed_answers(
    fences: list[Fence], page: Page, offer: CourseOffer, report: Report
) -> list[Fence]:
    """The fences, with the option `printed` given to each quiz that has `code`."""
    return [_answered(f, page, offer, report) if f.kind == "quiz" else f for f in fences]


def _answered(fence: Fence, page: Page, offer: CourseOffer, report: Report) -> Fence:
    written = read_options(fence, page.file, report)
    if not written or "code" not in written:
        return fence
    code, line = written["code"]
    task = {"runner": "python", "code": dedent(code).strip("\n"), "setup": {}, "prints_only": True}
    trial = Trial(json.dumps(task), page.folder, SECONDS)
    tries = TRIES_WITH_CHANCE if CHANCE.search(code) else TRIES
    if not is_exact():
        report.note(page.file, line, APPROXIMATE)
    try:
        key = fingerprint(trial, offer)
        printed = computed_once(key, lambda: _printed(trial, offer, tries)).decode()
    except ValueError as error:
        report.error(page.file, line, f"code: {error}")
        return replace(fence, is_read=True)
    return replace(fence, options=written | {"printed": (printed, line)}, is_read=True)


def _printed(trial: Trial, offer: CourseOffer, tries: int) -> bytes:
    trials = [replace(trial, hash_seed=seed) for seed in range(1, tries + 1)]
    first, *others = map(host.printed_by, run_trials(trials, offer))
    if any(other != first for other in others):
        raise ValueError("it prints something different each time, so there is no one answer.")
    return first.encode()
