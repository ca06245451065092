"""The build draws with CPython and the page with Pyodide. They must draw the same."""

import json
from itertools import cycle
from random import Random

from ninefold.locales import PACKAGES
from support.courses import fence
from support.widgets import CASES, COURSE, Driver

ASK = """async (requests) => {
  const { engine } = await import(new URL("engine.js", document.querySelector("script[src]").src));
  const frames = [];
  for (const request of JSON.parse(requests)) {
    let frame = await engine.answer(request);
    while (frame.busy) frame = await engine.answer({ ...request, more: true });
    frames.push(frame);
  }
  return JSON.stringify(frames);
}"""


def test_pyodide_draws_what_cpython_draws(lesson):
    reader = lesson(fence("play"), COURSE).open()
    for (kind, options), language in zip(CASES, cycle(PACKAGES)):
        driver, random = Driver(kind, language, **options), Random(1)
        built = driver.view.frame
        assert driver.press("resume").frame == built
        for _ in range(25):
            driver.press_at_random(random)
        requests, frames = zip(*driver.log, strict=True)
        live = json.loads(reader.page.evaluate(ASK, json.dumps(requests)))
        assert live == list(frames), (kind, options)
    # If this fails, the engine has a new import: add it to runtime/startup-modules.txt.
    assert not [path for path in reader.server.requests if path.endswith("python_stdlib.zip")]
