from string import Formatter

import pytest

from ninefold.locales import section

ENGINE = ["backtracking", "checking", "judges", "reading", "reasons", "techniques"]
WIDGETS = ["judge", "stepping", "sudoku"]


def blanks(language, name):
    patterns = section(language, name).items()
    return {
        key: {field for _, field, _, _ in Formatter().parse("".join(pattern)) if field}
        for key, pattern in patterns
    }


@pytest.mark.parametrize("language", ["zh-Hans", "zh-Hant"])
@pytest.mark.parametrize("name", ENGINE + WIDGETS)
def test_translations_have_the_same_keys_and_blanks(name, language):
    assert blanks(language, name) == blanks("en", name)
