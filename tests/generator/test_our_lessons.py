"""Our own lessons suit a beginner on a phone, as far as a program can tell."""

import ast

import pytest

from ninefold.widgets import WIDGETS
from support.courses import soup
from support.exercises import NAMES, exercise
from support.lessons import LANGUAGES, fences, pages, source, widgets

LESSONS = sorted(set(pages("en")) - {"index", "glossary", "playground", "teachers"})
PHONE_LINE = 40  # characters
UNTAUGHT = (
    *(ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp, ast.Yield, ast.YieldFrom),
    *(ast.NamedExpr, ast.Lambda, ast.Starred, ast.IfExp, ast.JoinedStr, ast.Try, ast.With),
)


def programs(lesson):
    """Each that the reader is shown, with its language."""
    for kind, options in fences(source("en", lesson)):
        if kind == "exercise":
            task = exercise(options["name"])
            yield from (("python", task.starter), ("python", task.solution))
        elif "code" in options:
            yield options.get("language", "python"), options["code"]


def dedented(code):
    margin = min(len(line) - len(line.lstrip()) for line in code.split("\n") if line.strip())
    return "\n".join(line[margin:] for line in code.split("\n"))


@pytest.mark.parametrize("lesson", LESSONS)
def test_code_fits_a_phone_and_has_no_python_that_is_never_taught(lesson):
    for language, code in ((language, dedented(code)) for language, code in programs(lesson)):
        assert [line for line in code.split("\n") if len(line) > PHONE_LINE] == []
        if language == "python":
            nodes = ast.walk(ast.parse(code))
            assert [ast.unparse(node) for node in nodes if isinstance(node, UNTAUGHT)] == []


@pytest.mark.parametrize("lesson", LESSONS)
def test_a_lesson_has_three_graded_steps_and_one_is_real_writing(lesson):
    written = widgets("en", lesson)
    assert sum(kind in ("quiz", "exercise") or "challenge" in o for kind, o in written) >= 3
    tasks = [exercise(options["name"]) for kind, options in written if kind == "exercise"]
    added = [len(task.solution.split("\n")) - len(task.starter.split("\n")) for task in tasks]
    assert max(added) >= 4


@pytest.mark.parametrize("lesson", LESSONS)
def test_a_lesson_opens_with_something_to_play(lesson):
    opening = source("en", lesson).partition("\n## ")[0]
    kind, _ = fences(opening)[0]
    assert kind in WIDGETS.keys() - {"quiz", "exercise"}


def test_every_exercise_is_set_once():
    every = [options for page in LESSONS for kind, options in widgets("en", page)]
    assert sorted(options["name"] for options in every if "name" in options) == NAMES


@pytest.mark.parametrize("name", NAMES)
def test_a_task_names_a_function_of_its_starter(name):
    task = exercise(name)
    nodes = ast.parse(task.starter).body
    defined = [node.name for node in nodes if isinstance(node, ast.FunctionDef | ast.ClassDef)]
    assert task.hints
    for words in task.task.values():
        assert not defined or any(f"`{function}" in words for function in defined)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_lesson_has_a_picture_and_only_the_main_road_is_numbered(course_site, language):
    cards = soup(course_site / language / "index.html").select(".map li")
    names = {card.a["href"].strip("/"): card for card in cards}
    assert sorted(name for name, card in names.items() if card.select(".miniature")) == LESSONS
    unnumbered = [name for name, card in names.items() if "unnumbered" in card.get("class", ())]
    assert unnumbered == ["sql", "playground", "glossary", "teachers"]
