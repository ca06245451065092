"""Reading an exercise from its file in the course's exercises/ folder."""

import ast
import inspect
from collections.abc import Callable
from functools import lru_cache
from textwrap import dedent
from typing import Any

from ninefold.authored import files
from ninefold.authored.exercise_source import NEW_SETTINGS, is_format_2, refuse_slips
from ninefold.authored.faults import MISTAKES, described, fault_at, fault_from
from ninefold.authored.ladders import MAX_RUNGS, read_match
from ninefold.options import suggestion
from ninefold.phrases import CodeFault, Phrase, Refusal, excerpt
from ninefold.practice import asserts
from ninefold.practice.exercises import AuthorsTest, Exercise, Mistake
from ninefold.practice.judges import JUDGES

FOLDER = "exercises"
KINDS = ("FUNCTION", "JUDGE", "PLAYER", "EVALUATOR")


def load_exercise(name: str) -> Exercise:
    known = files.modules_in(FOLDER)
    if name not in known:
        advice = suggestion(name, known) if known else ""
        raise Refusal("exercise.missing", name=excerpt(name, 60), advice=advice)
    path = known[name]
    try:
        tree = _format_2_tree(path, files.source(path))
        settings = vars(files.load(path, tree, **asserts.HOOKS))
    except CodeFault:
        raise
    except MISTAKES as error:
        raise fault_from(error, path) from None
    if tree:
        return _read(path, settings, 2)
    return _read(path, {name: settings[name] for name in settings.keys() - NEW_SETTINGS}, 1)


@lru_cache  # every press loads its exercise
def _format_2_tree(path: str, source: str) -> ast.Module | None:
    tree = ast.parse(source, path)
    if not is_format_2(tree):
        return None
    refuse_slips(tree, path)
    return asserts.with_comparing_asserts(tree)


def _read(path: str, settings: dict[str, Any], version: int) -> Exercise:
    def get(name: str, valid: Callable[[Any], object], default: Any = None) -> Any:
        value = settings.get(name, default)
        if not valid(value):
            cause = Phrase(f"exercise.bad_{name.lower()}", judges=tuple(JUDGES))
            raise fault_at(path, name, cause)
        return value

    get("FORMAT", lambda number: number == version, version)
    kinds = [kind for kind in KINDS if kind in settings]
    if not kinds and "TESTS" in settings:
        kinds = ["TESTS"]
    if len(kinds) != 1:
        raise CodeFault(path, 1, Phrase("exercise.one_kind"))
    kind = kinds[0]
    name: Any = ""
    plays = kind in ("PLAYER", "EVALUATOR")
    if kind == "JUDGE":
        name = get(kind, lambda judge: judge is True or judge in tuple(JUDGES))
    elif kind != "TESTS":
        name = get(kind, lambda function: isinstance(function, str) and function.isidentifier())
    if "TESTS" in settings:
        get("TESTS", lambda tests: _all(tests, _is_test) and tests and not plays)
    tests = tuple(AuthorsTest(_title(test), test) for test in settings.get("TESTS", ()))
    get("PROMPTS", lambda flag: flag is None or (kind == "JUDGE" and isinstance(flag, bool)))
    game = get("GAME", lambda game: game is None or (plays and isinstance(game, str)))
    rungs = get("LADDER", lambda rungs: rungs is None or (plays and _is_ladder(rungs)))
    opening, ladder = read_match(path, game, rungs, kind == "EVALUATOR")

    def is_case(case: object) -> bool:
        if kind == "JUDGE":
            return isinstance(case, tuple) and list(map(type, case)) == [str, str]
        return isinstance(case, tuple) and len(case) > 0 and kind != "TESTS"

    needs_no_cases = tests or plays
    cases = get("CASES", lambda cases: _all(cases, is_case) and (cases or needs_no_cases), [])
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
        get("random_case", lambda make: make is None or (callable(make) and kind != "TESTS")),
        tuple(get("HINTS", lambda hints: _all(hints, _is_words), [])),
        tuple(Mistake(_code(code), message) for code, message in mistakes),
        get("SECONDS", lambda n: n in range(1, 601), 60 if plays else 20),
        opening,
        ladder,
        version,
        tests,
        get("TASK", _is_words, ""),
        get("SHOW_SOLUTION", lambda flag: isinstance(flag, bool), True),
        # A real judge sees the prompts, so an exercise that prepares for one must too.
        settings.get("PROMPTS", version == 1 or name is not True),
    )


def _code(text: str) -> str:
    return dedent(text).strip("\n")


def _all(items: object, valid: Callable[[Any], bool]) -> bool:
    return isinstance(items, list | tuple) and all(map(valid, items))


def _is_ladder(rungs: Any) -> bool:
    return _all(rungs, lambda rung: isinstance(rung, str)) and 0 < len(rungs) <= MAX_RUNGS


def _is_words(words: object) -> bool:
    texts = list(words.values()) if isinstance(words, dict) else [words]
    return bool(texts) and all(isinstance(text, str) for text in texts)


def _is_test(test: Any) -> bool:
    """A generator or a coroutine would run none of its asserts, and so would always pass."""
    if not inspect.isfunction(test) or not _is_words(getattr(test, "title", "")):
        return False
    lazy = inspect.CO_GENERATOR | inspect.CO_COROUTINE | inspect.CO_ASYNC_GENERATOR
    try:
        inspect.signature(test).bind("program")
    except TypeError:
        return False
    return not test.__code__.co_flags & lazy and _title(test) != "<lambda>"


def _title(test: Any) -> Any:
    described = (test.__doc__ or "").strip().partition("\n")[0]
    named = test.__name__.removeprefix("test_").replace("_", " ").strip()
    return getattr(test, "title", "") or described or named


def _is_mistake(pair: object) -> bool:
    match pair:
        case (str(), message):
            return _is_words(message)
    return False
