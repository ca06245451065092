"""A translation of our course changes its words, and nothing that is played or computed."""

import ast
import json
import re

import pytest

from ninefold_site.lessons.computing import INLINE
from support.exercises import NAMES, exercise
from support.lessons import CONTENT, LANGUAGES, OUR_CODE, fences, pages, source, widgets

# A folder counts before course.toml lists it, so that a translation is checked as it is written.
FOLDERS = {file.parent.name for file in CONTENT.glob("*/*.md")}
TRANSLATIONS = sorted((FOLDERS | set(LANGUAGES)) - {"en"})
WORDS = {"question", "why", "caption"}
SHARED_KEYS = re.compile(r"^(?:picture|numbered): .*", re.MULTILINE)
WORDS_IN_CODE = re.compile(r'"[^"\n]*"| *(#|-- ).*')


def without_words(options):
    kept = {key: value for key, value in options.items() if key not in WORDS}
    if "choices" in kept:
        # A reader's choice is saved by its number, so the right one must keep its place.
        choices = [line.strip().removeprefix("- ") for line in kept["choices"].strip().split("\n")]
        kept["choices"] = len(choices)
        if kept.get("answer") in choices:
            kept["answer"] = choices.index(kept["answer"])
    if "columns" in kept:
        kept["columns"] = kept["columns"].count("|")
    if "code" in kept:
        kept["code"] = WORDS_IN_CODE.sub("", kept["code"])
        kept["setup"] = list(json.loads(kept.get("setup", "{}")))
    return kept


def outline(text):
    expressions = sorted(match[2].strip() for match in INLINE.finditer(text) if match[2])
    figures = [(kind, without_words(options)) for kind, options in fences(text)]
    return figures, expressions, SHARED_KEYS.findall(text), text.count("\n## ")


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_a_translation_has_the_same_pages(language):
    assert pages(language) == pages("en")


@pytest.mark.parametrize("page", pages("en"))
@pytest.mark.parametrize("language", TRANSLATIONS)
def test_a_translated_page_has_the_same_figures(language, page):
    assert outline(source(language, page)) == outline(source("en", page))


@pytest.mark.parametrize("name", NAMES)
def test_an_exercise_has_all_its_words_in_every_language(name):
    task = exercise(name)
    texts = [task.task, *task.hints, *(mistake.message for mistake in task.mistakes)]
    assert [text for text in texts if list(text) != LANGUAGES] == []


@pytest.mark.parametrize("path", [path for path in OUR_CODE if path.startswith("exercises/")])
def test_its_tests_have_their_titles_and_messages_in_every_language(path):
    nodes = list(ast.walk(ast.parse(OUR_CODE[path])))
    texts = [node.msg for node in nodes if isinstance(node, ast.Assert) and node.msg]
    texts += [
        n.args[0] for n in nodes if isinstance(n, ast.Call) and ast.unparse(n.func) == "titled"
    ]
    for text in texts:
        assert isinstance(text, ast.Dict), ast.unparse(text)
        assert [key.value for key in text.keys] == LANGUAGES


def test_every_id_is_given_so_that_work_survives_a_change_of_language():
    every = [(page, *widget) for page in pages("en") for widget in widgets("en", page)]
    assert [(page, kind) for page, kind, options in every if "id" not in options] == []


@pytest.mark.parametrize(
    ("old", "new", "same"),
    [
        ("Billions", "几十亿", True),
        ("Which is nearest?", "哪个最接近？", True),
        ("picture: map", "picture: tree", False),
        ("answer: Hundreds of thousands", "answer: Billions", False),
        ("id: tree", "id: shu", False),
        ("name: count_games", "name: winner", False),
        ("by-ply, play", "play", False),
        ("range(5000)", "range(50)", False),
        ("`{python} tree.nodes`", "549,946", False),
    ],
)
def test_the_comparison_overlooks_only_words(old, new, same):
    text = source("en", "counting")
    assert old in text
    assert (outline(text.replace(old, new)) == outline(text)) is same
