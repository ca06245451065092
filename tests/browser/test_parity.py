"""The build draws with CPython and the page with Pyodide. They must draw the same."""

from random import Random

import pytest

from support.courses import cell
from support.reader import ask_engine
from support.widgets import CASES, COURSE, EXAMPLES, Driver

BODIES = {
    "exercise": "name: f",
    "quiz": "question: One?\nanswer: 1",
    "judge": "problem: a016",
    "grundy": "rule: 0.77",
    "backtracking": "grid: 4.1..1....3..4.1",
}


@pytest.mark.full
def test_pyodide_draws_what_cpython_draws(lesson):
    pages = {f"{kind}.md": f"```{kind}\n{BODIES.get(kind, '')}\n```" for kind in EXAMPLES}
    pages["run.md"] = cell("print(1)")
    reader = lesson(None, COURSE | pages | {"course.toml": 'languages = ["zh-Hans"]'})
    reader.save_data()
    for kind, options in CASES:
        if not reader.page.url.endswith(f"/{kind}/"):
            reader.open(f"{kind}/")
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
