"""Reading an exercise from its file in the course's exercises/ folder."""

from collections.abc import Callable
from textwrap import dedent
from typing import Any

from ninefold.authored import files
from ninefold.authored.faults import MISTAKES, described, fault_at, fault_from
from ninefold.options import suggestion
from ninefold.phrases import CodeFault, Phrase, Refusal, excerpt
from ninefold.practice.exercises import Exercise, Mistake
from ninefold.practice.judges import JUDGES

FOLDER = "exercises"
FORMAT = 1
KINDS = ("FUNCTION", "JUDGE", "PLAYER")


def load_exercise(name: str) -> Exercise:
    known = files.modules_in(FOLDER)
    if name not in known:
        advice = suggestion(name, known) if known else ""
        raise Refusal("exercise.missing", name=excerpt(name, 60), advice=advice)
    path = known[name]
    try:
        settings = vars(files.load(path))
    except MISTAKES as error:
        raise fault_from(error, path) from None
    return _read(path, settings)


def _read(path: str, settings: dict[str, Any]) -> Exercise:
    def get(name: str, valid: Callable[[Any], object], default: Any = None) -> Any:
        value = settings.get(name, default)
        if not valid(value):
            cause = Phrase(f"exercise.bad_{name.lower()}", judges=tuple(JUDGES))
            raise fault_at(path, name, cause)
        return value

    get("FORMAT", lambda number: number == FORMAT, FORMAT)
    kinds = [kind for kind in KINDS if kind in settings]
    if len(kinds) != 1:
        raise CodeFault(path, 1, Phrase("exercise.one_kind"))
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
            raise fault_at(path, setting, described(error)) from None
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
