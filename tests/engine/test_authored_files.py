import importlib

import pytest

from ninefold.authored import files
from ninefold.practice.errors import line_raising
from support.courses import use_code


def test_files_import_each_other_and_a_new_course_replaces_them():
    for sides in 3, 4:
        code = {"kit/shapes.py": f"SIDES = {sides}", "games/a.py": "from kit.shapes import SIDES"}
        use_code(code | {"games/_private.py": "", "games/deep/b.py": ""})
        assert files.modules_in("games") == {"a": "games/a.py"}
        assert sides == files.load("games/a.py").SIDES


def test_a_course_cannot_hide_the_standard_library():
    use_code({"colorsys.py": "raise SystemExit"})
    assert importlib.import_module("colorsys").rgb_to_hsv(0, 0, 0) == (0, 0, 0)


@pytest.mark.parametrize("source", ["import json\ndef f():\n    json.loads('')\nf()", "\n\nx = ("])
def test_an_error_is_traced_to_the_courses_own_line(source):
    use_code({"a.py": source})
    with pytest.raises((ValueError, SyntaxError)) as raised:
        files.load("a.py")
    assert line_raising(raised.value, "a.py") == 3
