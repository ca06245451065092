"""Our course's exercises, and the grader's verdict on a program for one."""

from dataclasses import replace
from functools import cache

from ninefold.authored.exercises import load_exercise
from ninefold.practice import grading
from ninefold.widgets.exercise.feedback import PASSES
from support.courses import use_code
from support.lessons import CONTENT, OUR_CODE

NAMES = sorted(file.stem for file in CONTENT.glob("exercises/[!_]*.py"))


class Verdict(Exception):
    pass


def exercise(name):
    use_code(OUR_CODE)
    return _prepared(name)


@cache
def _prepared(name):
    """With its random cases drawn once, and not again for each program."""
    loaded = load_exercise(name)
    cases = tuple((*arguments, expected) for arguments, expected in grading.cases_of(loaded))
    return replace(loaded, cases=cases, random_case=None, mistakes=())


def verdict(name, code):
    def stop_at_verdict(event):
        if event.kind == "verdict":
            raise Verdict(event.text)

    try:
        grading.grade(exercise(name), code, stop_at_verdict)
    except Verdict as found:
        return str(found)
    raise AssertionError("no verdict")


def passes(name, code):
    return verdict(name, code) in PASSES
