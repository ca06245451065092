import pytest

from ninefold.locales import LANGUAGES, Catalogue
from ninefold.sudoku.grid import Grid


@pytest.fixture(scope="session")
def puzzles_in(corpus):
    """Reads a file of the corpus as (grid, the other fields of its line), without our reader."""

    def read(name):
        lines = (corpus / "sudoku" / name).read_text().replace(":", " ").splitlines()
        fields = [line.split() for line in lines if line]
        return [(Grid.from_text(first.replace("0", ".")), rest) for first, *rest in fields]

    return read


@pytest.fixture(scope="session")
def say():
    """Puts a phrase into English, after making sure that every language can fill its blanks."""

    def in_english(phrase):
        assert all(Catalogue(language)(phrase) for language in LANGUAGES)
        return Catalogue("en")(phrase)

    return in_english
