import pytest

from ninefold.locales import Catalogue, closest_language
from ninefold.phrases import Phrase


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
