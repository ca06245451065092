"""A translation of our course changes its words, and nothing that is played or computed."""

import json
import re

import pytest

from ninefold_site.lessons.computing import INLINE
from support.lessons import CONTENT, LANGUAGES, fences, pages, source, widgets

# A folder counts before course.toml lists it, so that a translation is checked as it is written.
FOLDERS = {file.parent.name for file in CONTENT.glob("*/*.md")}
TRANSLATIONS = sorted((FOLDERS | set(LANGUAGES)) - {"en"})
WORDS = {"question", "why", "caption"}
WORDS_IN_CODE = re.compile(r'"[^"\n]*"| *(#|-- ).*')


def without_words(options):
    kept = {key: value for key, value in options.items() if key not in WORDS}
    if "choices" in kept:
        # A reader's choice is saved by its number, so the right one must keep its place.
        choices = [line.strip().removeprefix("- ") for line in kept["choices"].strip().split("\n")]
        kept["choices"] = len(choices)
        if kept["answer"] in choices:
            kept["answer"] = choices.index(kept["answer"])
    if "columns" in kept:
        kept["columns"] = kept["columns"].count("|")
    if "code" in kept:
        kept["code"] = WORDS_IN_CODE.sub("", kept["code"])
        kept["setup"] = list(json.loads(kept.get("setup", "{}")))
    return kept


def outline(text):
    expressions = sorted(match[2].strip() for match in INLINE.finditer(text) if match[2])
    return [(kind, without_words(options)) for kind, options in fences(text)], expressions


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_a_translation_has_the_same_pages(language):
    assert pages(language) == pages("en")


@pytest.mark.parametrize("page", pages("en"))
@pytest.mark.parametrize("language", TRANSLATIONS)
def test_a_translated_page_has_the_same_figures(language, page):
    assert outline(source(language, page)) == outline(source("en", page))


def test_every_id_is_given_so_that_work_survives_a_change_of_language():
    every = [(page, *widget) for page in pages("en") for widget in widgets("en", page)]
    assert [(page, kind) for page, kind, options in every if "id" not in options] == []


@pytest.mark.parametrize(
    ("old", "new", "same"),
    [
        ("Billions", "几十亿", True),
        ("Moves | Games of that length", "步数 | 对局数", True),
        ("X won", "X 赢了", True),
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
