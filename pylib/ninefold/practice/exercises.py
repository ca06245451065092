"""An exercise as its author writes it: one file in the course's exercises/ folder."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from textwrap import dedent
from typing import Any

from ninefold import course_code
from ninefold.options import suggestion
from ninefold.phrases import Phrase, Refusal, excerpt
from ninefold.practice.judges import JUDGES

FOLDER = "exercises"
FORMAT = 1
KINDS = ("FUNCTION", "JUDGE", "PLAYER")

Words = str | Mapping[str, str]  # for every language alike, or by language


class BadExercise(Refusal):
    """A mistake in an exercise's file, at its line."""

    def __init__(self, file: str, line: int, cause: Phrase) -> None:
        super().__init__("exercise.in_file", path=file, line=line, cause=cause)
        self.file, self.line, self.cause = file, line, cause


@dataclass(frozen=True)
class Mistake:
    code: str
    message: Words


@dataclass(frozen=True)
class Exercise:
    path: str
    kind: str  # function, judge or player
    name: str  # of the function or the judge; empty for a judge problem of the author's own
    starter: str
    solution: str
    cases: tuple[tuple[Any, ...], ...]  # the arguments, then the expected result
    random_case: Callable[..., Any] | None
    hints: tuple[Words, ...]
    mistakes: tuple[Mistake, ...]
    seconds: int


def in_language(words: Words, language: str) -> str:
    """The first language that is given serves any that is not."""
    return words if isinstance(words, str) else words.get(language) or next(iter(words.values()))


def line_setting(path: str, name: str) -> int:
    lines = enumerate(course_code.source(path).split("\n"), 1)
    return next((n for n, line in lines if line.removeprefix("def ").startswith(name)), 1)


def load_exercise(name: str) -> Exercise:
    known = course_code.names(FOLDER)
    if name not in known:
        advice = suggestion(name, known) if known else ""
        raise Refusal("exercise.missing", name=excerpt(name, 60), advice=advice)
    path = f"{FOLDER}/{name}.py"
    try:
        settings = vars(course_code.load(path))
    except (Exception, SystemExit) as error:
        cause = Phrase("exercise.raised", error=f"{type(error).__name__}: {error}")
        raise BadExercise(path, course_code.line_in(error, path) or 1, cause) from None
    return _read(path, settings)


def _read(path: str, settings: dict[str, Any]) -> Exercise:
    def get(name: str, valid: Callable[[Any], object], default: Any = None) -> Any:
        value = settings.get(name, default)
        if not valid(value):
            cause = Phrase(f"exercise.bad_{name.lower()}", judges=tuple(JUDGES))
            raise BadExercise(path, line_setting(path, name), cause)
        return value

    get("FORMAT", lambda number: number == FORMAT, FORMAT)
    kinds = [kind for kind in KINDS if kind in settings]
    if len(kinds) != 1:
        raise BadExercise(path, 1, Phrase("exercise.one_kind"))
    kind = kinds[0]
    if kind == "JUDGE":
        name = get(kind, lambda judge: judge is True or judge in tuple(JUDGES))
    else:
        name = get(kind, lambda function: isinstance(function, str) and function.isidentifier())

    def is_case(case: object) -> bool:
        if kind == "JUDGE":
            return isinstance(case, tuple) and list(map(type, case)) == [str, str]
        return isinstance(case, tuple) and len(case) > 0

    cases = get("CASES", lambda cases: _all(cases, is_case) and (cases or kind == "PLAYER"), [])
    mistakes = get("MISTAKES", lambda mistakes: _all(mistakes, _is_mistake), [])
    solution = get("SOLUTION", lambda code: isinstance(code, str))
    # Grading runs these beside the reader's code, where their faults would seem to be the reader's.
    for setting, code in [("SOLUTION", solution), *(("MISTAKES", code) for code, _ in mistakes)]:
        try:
            compile(_code(code), setting, "exec")
        except (SyntaxError, ValueError) as error:
            cause = Phrase("exercise.raised", error=f"{type(error).__name__}: {error}")
            raise BadExercise(path, line_setting(path, setting), cause) from None
    return Exercise(
        path,
        kind.lower(),
        "" if name is True else name,
        _code(get("STARTER", lambda code: isinstance(code, str))),
        _code(solution),
        tuple(cases),
        get("random_case", lambda function: function is None or callable(function)),
        tuple(get("HINTS", lambda hints: _all(hints, _is_words), [])),
        tuple(Mistake(_code(code), message) for code, message in mistakes),
        get("SECONDS", lambda n: n in range(1, 601), 60 if kind == "PLAYER" else 20),
    )


def _code(text: str) -> str:
    return dedent(text).strip("\n")


def _all(items: object, valid: Callable[[Any], bool]) -> bool:
    return isinstance(items, list | tuple) and all(map(valid, items))


def _is_words(words: object) -> bool:
    texts = list(words.values()) if isinstance(words, dict) else [words]
    return bool(texts) and all(isinstance(text, str) for text in texts)


def _is_mistake(pair: object) -> bool:
    match pair:
        case (str(), message):
            return _is_words(message)
    return False
