import re
from string import Formatter

import pytest

from ninefold.locales import PACKAGES, Catalogue, closest_language, section
from ninefold.phrases import Phrase
from support.courses import ROOT

ENGINE = ROOT / "pylib/ninefold"
SECTIONS = sorted({file.stem for file in ENGINE.glob("locales/*/[!_]*.py")})


def blanks(pattern):
    forms = pattern if isinstance(pattern, tuple) else [pattern]
    return {name for form in forms for _, name, _, _ in Formatter().parse(form) if name}


@pytest.mark.parametrize("name", SECTIONS)
@pytest.mark.parametrize("language", PACKAGES)
def test_every_language_has_every_phrase(language, name):
    english, other = section("en", name), section(language, name)
    assert other.keys() == english.keys()
    for key, pattern in other.items():
        assert blanks(pattern) == blanks(english[key]), key


def test_every_key_in_the_source_is_in_the_catalogue():
    used = re.compile(r'(?:say|Phrase|Refusal)\(\s*"(\w+)\.([\w-]+)"')
    files = [*ENGINE.rglob("*.py"), *ROOT.glob("site/**/*.py"), *ROOT.glob("site/**/*.html")]
    keys = {key for file in files for key in used.findall(file.read_text("utf-8"))}
    assert len(keys) > 100
    assert [(name, key) for name, key in keys if key not in section("en", name)] == []


@pytest.mark.parametrize(
    ("tag", "catalogue"),
    {
        "en-GB": "en",
        "fr": "en",
        "zh": "zh-Hans",
        "zh-TW": "zh-Hant",
        "zh-Hans-HK": "zh-Hans",
    }.items(),
)
def test_closest_language(tag, catalogue):
    assert closest_language(tag) == catalogue


def test_plurals_lists_and_nested_phrases():
    say = Catalogue()
    assert [say("list.count", count=n) for n in (1, 1440)] == ["One game.", "1,440 games."]
    choices = Phrase("options.choices", choices=("a", "{b}"))
    assert say("options.unknown", advice=choices).endswith("Choose from: a, {b}.")
    assert Catalogue("zh-Hans")(choices) == "可选：a、{b}。"
