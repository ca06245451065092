import importlib

import pytest

from ninefold import course_code


@pytest.fixture(autouse=True)
def _no_course_afterwards():
    yield
    course_code.install({})


def test_files_import_each_other_and_a_new_course_replaces_them():
    for sides in 3, 4:
        files = {"kit/shapes.py": f"SIDES = {sides}", "games/a.py": "from kit.shapes import SIDES"}
        course_code.install(files | {"games/_private.py": "", "games/deep/b.py": ""})
        assert course_code.names("games") == ["a"]
        assert sides == course_code.load("games/a.py").SIDES


def test_a_course_cannot_hide_the_standard_library():
    course_code.install({"colorsys.py": "raise SystemExit"})
    assert importlib.import_module("colorsys").rgb_to_hsv(0, 0, 0) == (0, 0, 0)


@pytest.mark.parametrize("source", ["import json\ndef f():\n    json.loads('')\nf()", "\n\nx = ("])
def test_an_error_is_traced_to_the_courses_own_line(source):
    course_code.install({"a.py": source})
    with pytest.raises((ValueError, SyntaxError)) as raised:
        course_code.load("a.py")
    assert course_code.line_in(raised.value, "a.py") == 3
