"""Times recording and stepping against a plain run, and the map against the game tree, in Chromium.

.venv/bin/python tests/benchmarks/figures_speed.py
"""

import gzip
import sys
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

sys.path.insert(0, str(Path(__file__).parents[1]))

from ninefold_site.pipeline import build
from support import programs
from support.courses import ROOT, cell, fence, write
from support.reader import PRESS, Reader
from support.server import Server

RUNS = 3
# Each takes a little over 100,000 steps.
PROGRAMS = {
    "loop": "total = 0\nfor n in range(50_000):\n    total += n",
    "fib": "def fib(n):\n    if n < 2:\n        return n\n    return fib(n - 1) + fib(n - 2)\n"
    "fib(20) + fib(17)",
    "minimax": """from noughts import free_squares, other, place, winner
def minimax(board, mark):
    if winner(board) or not free_squares(board):
        return {"X": 1, "O": -1}.get(winner(board), 0)
    scores = []
    for square in free_squares(board):
        scores.append(minimax(place(board, square, mark), other(mark)))
    return max(scores) if mark == "X" else min(scores)
minimax("XO-------", "X"), minimax("X---O----", "X")""",
    "grid": "grid = [[0] * 9 for _ in range(9)]\n"
    "for n in range(50_000):\n    grid[n % 9][n // 9 % 9] = n % 10",
}
# From the press until the run has ended and its view has been laid out.
RUN = """async (root, action) => {
  const began = performance.now();
  root.querySelector(`[data-action=${action}]`).click();
  const ended = action === "run" ? "[data-action=stop][aria-disabled]" : "[data-trace]";
  do await new Promise((go) => root.addEventListener("settled", go, { once: true }));
  while (!root.querySelector(ended));
  root.offsetHeight;
  return performance.now() - began;
}"""


# Waits for a zoom's animation to end, and counts its frames.
FRAMES = """async (root) => {
  let frames = 0;
  for (; root.querySelector(":scope > svg"); frames++) await new Promise(requestAnimationFrame);
  return frames;
}"""


def delays(widget, presses, frames=None):
    times = []
    for press in presses:
        times.append(widget.root.evaluate(PRESS, press))
        if frames is not None:
            frames.append(widget.root.evaluate(FRAMES))
    return median(times), quantiles(times, n=20)[-1]


def report(label, times, tree):
    print(
        f"{label:16} median {times[0]:3.0f} ms ({times[0] / tree[0]:.2f}×), 95% {times[1]:3.0f} ms"
    )


def report_recording(reader, name, tree):
    widget = reader.widget(f"#{name}")
    widget.find(".editor").click()

    def timed(action):
        reader.page.wait_for_timeout(4000)  # for the next worker to start
        return widget.root.evaluate(RUN, action)

    plain, recorded = map(
        median, zip(*[(timed("run"), timed("trace")) for _ in range(RUNS)], strict=True)
    )
    steps, calls = (
        widget.find("[data-trace]").get_attribute(f"data-{n}") for n in ("steps", "calls")
    )
    print(
        f"{name:8} {int(steps):,} steps, {int(calls):,} calls: run {plain:.0f} ms,",
        f"recorded {recorded:.0f} ms ({recorded / plain:.1f}×)",
    )
    widget.find("[type=range]").fill("70000")
    reader.page.wait_for_timeout(4000)
    report("  a step", delays(widget.settle(), [["[data-value=on]"]] * 100), tree)


def main():
    cells = "".join(cell(code, f"python run id={name}") for name, code in PROGRAMS.items())
    files = {
        "index.md": "# Figures\n"
        + fence("game-tree", id="tree")
        + fence("game-map", id="map")
        + cells,
        "bare.md": "# Map\n" + fence("play"),
        "map.md": "# Map\n" + fence("play") + fence("game-map"),
        "noughts.py": (ROOT / "content/noughts.py").read_text("utf-8"),
    }
    with TemporaryDirectory() as scratch, sync_playwright() as playwright:
        write(Path(scratch, "course"), files)
        build(Path(scratch, "course"), site := Path(scratch, "site"))
        bare, mapped = (
            gzip.compress((site / p / "index.html").read_bytes()) for p in ("bare", "map")
        )
        print(f"a map adds {(len(mapped) - len(bare)) / 1000:.1f} KB gzipped")
        browser = playwright.chromium.launch(executable_path=programs.chromium())
        with Server(site) as server:
            reader = Reader(browser.new_context(), server).open()
            walk = [[".view", "ArrowDown"]] * 4 + [[".view", "ArrowUp"]] * 4
            report("tree step", tree := delays(reader.widget("#tree"), walk * 13), tree)
            dives = ((first, second, 2) for first in range(1, 10) for second in (1, 3, 5))
            zooms = [
                [selector]
                for dive in dives
                for selector in (*(f".turning:nth-child({n})" for n in dive), ".crumb")
            ]
            game_map = reader.widget("#map")
            game_map.root.scroll_into_view_if_needed()
            report("map zoom", delays(game_map, zooms, frames := []), tree)
            print(f"  its animation has {median(frames):.0f} frames, at least {min(frames)}")
            for name in PROGRAMS:
                report_recording(reader, name, tree)


if __name__ == "__main__":
    main()
