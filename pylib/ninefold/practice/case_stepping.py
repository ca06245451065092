"""Recording one case of an exercise's check, for the reader to step through."""

import random

from ninefold.games import Line
from ninefold.practice import fresh_start
from ninefold.practice.attempts import Unusable
from ninefold.practice.events import RunEvent, Send
from ninefold.practice.exercises import Exercise
from ninefold.practice.grading import attempt_with, cases_of
from ninefold.practice.player_trial import ask
from ninefold.practice.step_recorder import StepRecorder
from ninefold.practice.testing import try_test


def record_case(exercise: Exercise, code: str, case: str, send: Send) -> None:
    """The case is `case:NUMBER`, `test:NUMBER`, or `moves:MOVES` for a player's turn."""
    recorder = StepRecorder(send)
    fresh_start.keep_modules()
    try:
        error = _run(exercise, code, case, recorder)
    except Unusable as unusable:
        error = unusable.error
    if error:
        recorder.send(error)


def _run(exercise: Exercise, code: str, case: str, recorder: StepRecorder) -> RunEvent | None:
    def echo(text: str) -> None:
        if recorder.is_recording:
            recorder.send(RunEvent("text", text))

    kind, _, which = case.partition(":")
    if kind == "test":
        with recorder.recording():
            failure = try_test(exercise.tests[int(which) - 1], code, exercise.path, echo)
        return failure.error if failure else None
    cases = [arguments for arguments, _ in cases_of(exercise)]
    random.seed(0)
    attempt = attempt_with(exercise, code, echo)
    if kind == "moves":
        with recorder.recording():
            return ask(attempt, Line.read(exercise.opening.game, which))[1].error
    # The earlier cases run as they did in the check, since one may have left something behind.
    *earlier, wanted = cases[: int(which)]
    for arguments in earlier:
        attempt(*arguments)
    with recorder.recording():
        return attempt(*wanted).error
