"""Every phrase that a reader sees. The key `play.new` is `new` under `[play]` in LANGUAGE.toml.

A phrase is a `str.format` pattern, or a [one, many] pair of them chosen by its `count`.
"""

import re
from collections.abc import Mapping
from functools import cache

from ninefold.phrases import Phrase, in_language

LANGUAGES = ("en", "zh-Hans", "zh-Hant")
HAN = "[\u4e00-\u9fff]"

Pattern = str | list[str]
PhraseTable = Mapping[str, Mapping[str, Pattern]]  # by section, then by key

_supplied: dict[str, PhraseTable] = {}
_default_language = "en"


def supply(tables: Mapping[str, PhraseTable], default_language: str) -> None:
    """Takes whole tables by language tag, to use in place of our files. A worker has only these."""
    global _default_language
    _default_language = default_language
    _supplied.clear()
    _supplied.update(tables)


def closest_language(tag: str) -> str:
    """Which of our languages serves a tag: `zh-TW` reads Traditional, `fr` gets English."""
    language, *rest = tag.lower().split("-")
    if language != "zh":
        return "en"
    traditional = "hans" not in rest and {"hant", "tw", "hk", "mo"}.intersection(rest)
    return "zh-Hant" if traditional else "zh-Hans"


def phrase_file(tag: str) -> str:
    """The text of our file for a language tag."""
    from importlib.resources import files  # a worker never gets here, and starts without it

    return (files(__name__) / f"{closest_language(tag)}.toml").read_text("utf-8")


@cache
def built_in_phrases(tag: str) -> PhraseTable:
    import tomllib  # as above

    return tomllib.loads(phrase_file(tag))


def _closed_up(pattern: str, mark: str) -> str:
    """Chinese sets a player called X apart with spaces, but not one with a Chinese name."""
    if mark.isascii() or not re.fullmatch(f"{HAN}+", mark):
        return pattern
    return re.sub(f"(?<={HAN}) (?={{mark}})|(?<={{mark}}) (?={HAN})", "", pattern)


class Catalogue:
    """Puts phrases into one language: `say("games.turn", mark="X")`, or `say(reason)`."""

    def __init__(self, language: str = "") -> None:
        """The default is English at build time, and the page's language in a worker."""
        self.language = language or _default_language
        self.phrases = _supplied.get(self.language) or built_in_phrases(self.language)

    def __call__(self, key: str | Phrase, /, **values: object) -> str:
        if isinstance(key, Phrase):
            return self(key.key, **key.values)
        section, _, name = key.partition(".")
        pattern = self.phrases[section][name]
        if not isinstance(pattern, str):
            one, many = pattern
            pattern = one if values["count"] == 1 else many
        words = {blank: self.words(value) for blank, value in values.items()}
        return _closed_up(pattern, str(words.get("mark", ""))).format_map(words)

    def sentences(self, *sentences: str) -> str:
        return self("common.between_sentences").join(filter(None, sentences))

    def words(self, value: object) -> object:
        """What fills a blank: a phrase, an author's words or a list in words, or else the value."""
        if isinstance(value, Phrase):
            return self(value)
        if isinstance(value, dict):
            return in_language(value, self.language)
        if isinstance(value, tuple | list):
            return self("common.between_items").join(str(self.words(item)) for item in value)
        return value
