"""The build draws with CPython and the page with Pyodide. They must draw the same."""

from random import Random

import pytest

from support.courses import fence
from support.reader import ask_engine
from support.widgets import CASES, COURSE, Driver


@pytest.mark.full
def test_pyodide_draws_what_cpython_draws(lesson):
    reader = lesson(fence("play"), COURSE | {"course.toml": 'languages = ["zh-Hans"]'}).open()
    for kind, options in CASES:
        driver, random = Driver(kind, "zh-Hans", **options), Random(1)
        built = driver.view.frame
        assert driver.press("resume").frame == built
        for _ in range(12):
            driver.press_at_random(random)
        requests, frames = zip(*driver.log, strict=True)
        live = ask_engine(reader.page, requests)
        assert live == list(frames), (kind, options)
    # If this fails, the engine has a new import: add it to runtime/startup-modules.txt.
    assert not [path for path in reader.server.requests if path.endswith("python_stdlib.zip")]
