"""Grading a reader's code for an exercise, with the first input on which it fails."""

import random
from collections.abc import Callable, Iterator
from typing import Any

from ninefold.games import Line
from ninefold.jobs import finish
from ninefold.locales import Catalogue
from ninefold.phrases import Refusal, excerpt
from ninefold.practice import fresh_start, judges
from ninefold.practice.attempts import (
    Attempt,
    AttemptResult,
    Echo,
    Unusable,
    error_event,
    function_in,
    imported,
    program_in,
)
from ninefold.practice.certifying import certify
from ninefold.practice.commentary import SHOWN, Commentary
from ninefold.practice.comparing import contrasted, matches, same_output, short_repr
from ninefold.practice.errors import line_raising
from ninefold.practice.events import RunEvent, Send
from ninefold.practice.exercises import Exercise
from ninefold.practice.ladder import climb
from ninefold.practice.player_trial import PlayerTrial, answers_event, ask, searching_with
from ninefold.practice.showing import as_board_or_grid
from ninefold.practice.testing import imported_script, refuse_missing_file, run_tests

RANDOM_CASES = {"function": 200, "judge": 20}

Case = tuple[tuple[Any, ...], Any]  # the arguments, and the expected result

_players: dict[tuple[str, str], Attempt] = {}


def grade(exercise: Exercise, code: str, send: Send) -> None:
    """First the cases and then the tests, of an exercise that has both."""
    commentary = Commentary(send, exercise.seconds)
    commentary.preparing()
    fresh_start.keep_modules()
    try:
        acts_alike = _try_code(exercise, code, commentary)
    except Unusable as unusable:
        commentary.conclude(unusable.verdict, "", unusable.error)
        return
    except Refusal as refusal:
        error = RunEvent("error", Catalogue()(refusal.reason))
        commentary.conclude(RunEvent("verdict", "bad_game"), "", error)
        return
    # A mistake is known by what it does, not by how it is written.
    for index in range(len(exercise.mistakes)):
        if acts_alike and acts_alike(index):
            send(RunEvent("mistake", str(index)))
            break


def take_turn(exercise: Exercise, code: str, moves: str, send: Send) -> None:
    """Gives the moves of a reader's player, in a game that the reader is playing against it."""
    line, answers = Line.read(exercise.opening.game, moves), []
    mark, outcome = line.mover, AttemptResult()
    fresh_start.keep_modules()
    try:
        # A worker is used again only for the same code, which keeps what it has worked out.
        key = exercise.path, code
        attempt = _players[key] = _players.get(key) or attempt_with(exercise, code)
        random.seed()
        while not line.over and line.mover == mark:
            move, outcome = ask(attempt, line)
            if not move:
                break
            answers.append((line, {move}))
            line = line.then(move)
    except Unusable as unusable:
        outcome = AttemptResult(error=unusable.error)
    send(answers_event(answers))
    if outcome.printed:
        send(RunEvent("text", excerpt(outcome.printed, SHOWN)))
    if outcome.error:
        send(outcome.error)


def _try_code(
    exercise: Exercise, code: str, commentary: Commentary
) -> Callable[[int], bool] | None:
    """After a failure, gives a test of whether the known mistake with this index fails alike."""
    # All that is the author's is made ready first, before the reader's code can disturb anything.
    mistakes = [attempt_with(exercise, mistake.code) for mistake in exercise.mistakes]
    cases = list(cases_of(exercise))
    random.seed(0)
    commentary.trying()
    attempt = attempt_with(exercise, code, commentary.echo)
    if exercise.kind in ("player", "evaluator"):
        trial, opening, ladder = PlayerTrial(attempt, commentary), exercise.opening, exercise.ladder
        passed = climb(trial, opening, ladder) if ladder else certify(trial, opening)
        return None if passed else lambda index: trial.agrees(mistakes[index])
    answers_alike = _try_cases(exercise, attempt, cases, commentary)
    if commentary.concluded:
        return lambda index: answers_alike(mistakes[index])
    if not exercise.tests:
        verdict = "accepted" if exercise.kind == "judge" else "passed"
        commentary.conclude(RunEvent("verdict", verdict, {"count": str(len(cases))}))
        return None
    tests_alike = run_tests(exercise, code, commentary, loaded=exercise.kind == "function")
    if tests_alike:
        return lambda i: answers_alike(mistakes[i]) and tests_alike(exercise.mistakes[i].code)
    commentary.conclude(RunEvent("verdict", "tests_passed", {"count": str(len(exercise.tests))}))
    return None


def attempt_with(exercise: Exercise, code: str, echo: Echo = len) -> Attempt:
    if exercise.kind in ("function", "player", "evaluator"):
        module = imported_script(code, echo) if exercise.version > 1 else imported(code, echo)
        if not exercise.tests:
            refuse_missing_file(module)
        if exercise.kind == "evaluator":
            return function_in(module, exercise.name, echo, searching_with)
        return function_in(module, exercise.name, echo)
    return program_in(code, exercise.prompts, echo)


def cases_of(exercise: Exercise) -> Iterator[Case]:
    for *arguments, expected in exercise.cases:
        yield tuple(arguments), expected
    if exercise.random_case is None:
        return
    chance, solution = random.Random(0), attempt_with(exercise, exercise.solution)
    for _ in range(RANDOM_CASES.get(exercise.kind, 0)):
        try:
            case = _random_case(exercise.random_case(chance), exercise, solution)
        except Exception as error:
            line = str(line_raising(error, exercise.path) or "")
            verdict = RunEvent("verdict", "bad_random_case", {"line": line})
            raise Unusable(verdict, error_event(error)) from None
        yield case


def _random_case(made: Any, exercise: Exercise, solution: Attempt) -> Case:
    given = made if isinstance(made, tuple) else (made,)
    if exercise.kind == "judge" and list(map(type, given)) != [str]:
        raise TypeError(f"a judge's input is one string, not {short_repr(made)}")
    if exercise.kind == "judge" and exercise.name:
        return given, finish(judges.answering(exercise.name, made))
    return given, solution(*given).value


def _try_cases(
    exercise: Exercise, attempt: Attempt, cases: list[Case], commentary: Commentary
) -> Callable[[Attempt], bool]:
    """Gives a test of whether another attempt behaves just as this one."""
    outcomes: list[AttemptResult] = []
    none_is_an_answer = any(expected is None for _, expected in cases)
    for number, (arguments, expected) in enumerate(cases, 1):
        question = _question(exercise, arguments) | {"number": str(number)}
        commentary.trying(**question)
        outcome = attempt(*arguments)
        outcomes.append(outcome)
        computed = number > len(exercise.cases)
        if outcome.error or not _same(exercise, outcome.value, expected, computed):
            verdict = _verdict(exercise, outcome, expected, none_is_an_answer)
            failure = _failure(exercise, verdict, question, arguments, expected, outcome)
            commentary.conclude(failure, outcome.printed, outcome.error)
            break

    def alike(mine: AttemptResult, other: AttemptResult) -> bool:
        if mine.error and other.error:
            return mine.error.text.partition(":")[0] == other.error.text.partition(":")[0]
        return not (mine.error or other.error) and _same(exercise, mine.value, other.value, True)

    def agrees(other: Attempt) -> bool:
        for index, (arguments, _) in enumerate(cases):
            if index == len(outcomes):  # cases after a failure are tried only while they matter
                outcomes.append(attempt(*arguments))
            if not alike(outcomes[index], other(*arguments)):
                return False
        return True

    return agrees


def _same(exercise: Exercise, got: Any, expected: Any, computed: bool) -> bool:
    if exercise.kind == "judge":
        return same_output(got, expected)
    return matches(got, expected, computed=computed)


def _question(exercise: Exercise, arguments: tuple[Any, ...]) -> dict[str, str]:
    if exercise.kind == "judge":
        return {"input": excerpt(arguments[0], SHOWN)}
    return {"call": f"{exercise.name}({', '.join(map(short_repr, arguments))})"}


def _failure(
    exercise: Exercise,
    verdict: str,
    question: dict[str, str],
    arguments: tuple[Any, ...],
    expected: Any,
    outcome: AttemptResult,
) -> RunEvent:
    judged = exercise.kind == "judge"
    words: Callable[[Any], str] = (lambda text: excerpt(text, SHOWN)) if judged else short_repr
    fields = question | {"expected": words(expected)}
    values = {"given": arguments, "expected": [expected]}
    if not outcome.error:
        values["got"] = [outcome.value]
        fields |= {"got": words(outcome.value)} if judged else contrasted(outcome.value, expected)
    drawn = (
        (role, as_board_or_grid(value)) for role, several in values.items() for value in several
    )
    thumbnails = tuple((role, event.kind, event.text) for role, event in drawn if event)
    return RunEvent("verdict", verdict, fields, thumbnails)


def _verdict(
    exercise: Exercise, outcome: AttemptResult, expected: Any, none_is_an_answer: bool
) -> str:
    if exercise.kind == "judge":
        return _judges_verdict(outcome, expected)
    if outcome.error:
        return "raised"
    return "returned_none" if outcome.value is None and not none_is_an_answer else "wrong"


def _judges_verdict(outcome: AttemptResult, expected: str) -> str:
    if outcome.error is None:
        return "presentation" if outcome.value.split() == expected.split() else "wrong_answer"
    if outcome.error.kind == "too_much":
        return "output_limit"
    name = outcome.error.text.partition(":")[0]
    if name in ("SyntaxError", "IndentationError", "TabError"):
        return "compile_error"
    return "memory_limit" if name == "MemoryError" else "runtime_error"
