import importlib.util
import sys
import sysconfig
from pathlib import Path
from unittest.mock import MagicMock, patch

import pytest

from ninefold.drawing import turtle


@pytest.fixture
def pictures():
    """A blank screen, and the pictures that it sends."""
    sent = []
    turtle.start_drawing(sent.append)
    return sent


@pytest.fixture
def draw(pictures):
    """Runs a learner's program, and gives the latest picture."""
    names = {}
    exec("from ninefold.drawing.turtle import *", names)

    def run(program):
        exec(program, names)
        turtle.show_drawing()
        return pictures[-1]

    return run


@pytest.fixture(scope="session")
def desktop():
    """CPython's turtle. Its navigator and its pen need no window."""
    file = Path(sysconfig.get_path("stdlib"), "turtle.py")
    if not file.exists():
        pytest.skip("this Python has no turtle.py")
    spec = importlib.util.spec_from_file_location("desktop_turtle", file)
    module = importlib.util.module_from_spec(spec)
    with patch.dict(sys.modules, tkinter=MagicMock(Frame=object, Tk=object, Canvas=object)):
        spec.loader.exec_module(module)
    return module
