"""Options as people write them: always text, converted here by type."""

import unicodedata
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager

from ninefold.phrases import CodeFault, Phrase, Refusal, excerpt

FLAGS = {"true": True, "yes": True, "on": True, "1": True}
FLAGS |= {"false": False, "no": False, "off": False, "0": False}


class BadOption(Refusal):
    """A refusal that names its option, so that the caller can point to the line."""

    def __init__(self, option: str, cause: Phrase) -> None:
        super().__init__("options.bad", option=excerpt(option), cause=cause)
        self.option = option


def plain(text: str) -> str:
    """Text with full-width digits, letters and punctuation made ordinary."""
    return unicodedata.normalize("NFKC", text).strip()


def items(text: str) -> list[str]:
    """The parts of a list written with commas or spaces."""
    return plain(text).replace("、", " ").replace(",", " ").split()


def suggestion(word: str, known: Collection[str]) -> Phrase:
    """The known word that was probably meant, or else all of them."""
    from difflib import get_close_matches  # only mistakes pay for this import

    near = get_close_matches(excerpt(word).lower(), known, n=1, cutoff=0.7)
    if near:
        return Phrase("options.did_you_mean", word=near[0])
    return Phrase("options.choices", choices=tuple(known))


def read_choice(text: str, choices: Collection[str]) -> str:
    for choice in choices:
        if choice.lower() == plain(text).lower():
            return choice
    if not plain(text):
        raise Refusal("options.no_choice", advice=suggestion(text, choices))
    raise Refusal("options.not_a_choice", text=excerpt(text), advice=suggestion(text, choices))


def read_number(text: str, low: int, high: int) -> int:
    digits = plain(text)
    if not digits:
        raise Refusal("options.no_number", low=low, high=high)
    short = digits.isascii() and digits.isdigit() and len(digits) <= len(str(high)) + 2
    if short and low <= int(digits) <= high:
        return int(digits)
    raise Refusal("options.not_a_number", text=excerpt(text), low=low, high=high)


def read_pairs(words: Iterable[str]) -> dict[str, str]:
    """Options written as KEY=VALUE."""
    given: dict[str, str] = {}
    for word in words:
        key, equals, value = word.partition("=")
        if not equals:
            raise Refusal("options.not_a_pair", text=excerpt(word, 60))
        if key in given:
            raise Refusal("options.twice", option=excerpt(key))
        given[key] = value
    return given


class Options:
    """Reads options by type, and remembers which were asked for so that it can refuse the rest."""

    def __init__(self, given: Mapping[str, str]) -> None:
        self.given = given
        self.asked: dict[str, None] = {}

    def text(self, name: str, default: str = "") -> str:
        self.asked[name] = None
        return self.given.get(name, default)

    def number(self, name: str, default: int, low: int, high: int) -> int:
        with self.about(name):
            return read_number(self.text(name, str(default)), low, high)

    def choice(self, name: str, choices: Collection[str], default: str) -> str:
        with self.about(name):
            return read_choice(self.text(name, default), choices)

    def several(self, name: str, choices: Collection[str], default: Collection[str]) -> set[str]:
        """Any of the choices; `none` is the empty list."""
        with self.about(name):
            words = items(self.text(name, " ".join(default)))
            return {read_choice(word, [*choices, "none"]) for word in words} - {"none"}

    def flag(self, name: str, default: bool = False) -> bool:
        text = self.text(name, str(default))
        flag = FLAGS.get(plain(text).lower())
        if flag is None:
            raise BadOption(name, Phrase("options.not_a_flag", text=excerpt(text)))
        return flag

    @contextmanager
    def about(self, name: str) -> Iterator[None]:
        """Adds this option's name to any refusal raised inside."""
        try:
            yield
        except (BadOption, CodeFault):
            raise
        except Refusal as refusal:
            raise BadOption(name, refusal.reason) from None

    @contextmanager
    def unclaimed(self) -> Iterator["Options"]:
        """Those not yet asked for. A game that has an option of the same name thus keeps it."""
        rest = Options({name: text for name, text in self.given.items() if name not in self.asked})
        yield rest
        self.asked |= rest.asked

    def refuse_unknown(self) -> None:
        for name in self.given:
            if name not in self.asked:
                advice = suggestion(name, self.asked)
                raise BadOption(name, Phrase("options.unknown", advice=advice))
