"""Every phrase a reader sees. The key `play.undo` is `PHRASES["undo"]` in `<language>/play.py`.

A phrase is a `str.format` pattern, or a (one, many) pair of them chosen by its `count`.
"""

from collections.abc import Mapping
from functools import cache
from importlib import import_module

from ninefold.phrases import Phrase

PACKAGES = {"en": "en", "zh-Hans": "zh_hans", "zh-Hant": "zh_hant"}

Pattern = str | tuple[str, str]

_supplied: dict[str, Mapping[str, Pattern]] = {}


def supply(phrases: Mapping[str, Mapping[str, Pattern]]) -> None:
    """Takes a course's own phrases, by language tag and key. They come before ours."""
    _supplied.clear()
    _supplied.update(phrases)


def closest_language(tag: str) -> str:
    """The catalogue that serves a language tag: `zh-TW` reads Traditional, `fr` gets English."""
    language, *rest = tag.lower().split("-")
    if language != "zh":
        return "en"
    traditional = "hans" not in rest and {"hant", "tw", "hk", "mo"}.intersection(rest)
    return "zh-Hant" if traditional else "zh-Hans"


@cache
def section(language: str, name: str) -> Mapping[str, Pattern]:
    phrases: Mapping[str, Pattern] = import_module(
        f"{__name__}.{PACKAGES[language]}.{name}"
    ).PHRASES
    return phrases


class Catalogue:
    """Puts phrases into one language: `say("games.turn", mark="X")`, or `say(reason)`."""

    def __init__(self, language: str = "en") -> None:
        self.tag = language
        self.language = closest_language(language)
        self._own = _supplied.get(language, {})

    def __call__(self, key: str | Phrase, /, **values: object) -> str:
        if isinstance(key, Phrase):
            return self(key.key, **key.values)
        name, _, entry = key.partition(".")
        pattern = self._own[key] if key in self._own else section(self.language, name)[entry]
        if not isinstance(pattern, str):
            pattern = pattern[values["count"] != 1]
        return pattern.format_map({blank: self._words(value) for blank, value in values.items()})

    def section(self, name: str) -> dict[str, Pattern]:
        ours = section(self.language, name).items()
        return {entry: self._own.get(f"{name}.{entry}", pattern) for entry, pattern in ours}

    def sentences(self, *sentences: str) -> str:
        return self("common.between_sentences").join(filter(None, sentences))

    def _words(self, value: object) -> object:
        if isinstance(value, Phrase):
            return self(value)
        if isinstance(value, tuple | list):
            return self("common.between_items").join(str(self._words(item)) for item in value)
        return value
