"""Times a lesson in Chromium beside a bare page that only loads stock Pyodide in a worker.

.venv/bin/python tests/benchmarks/loading_speed.py
"""

import sys
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

sys.path.insert(0, str(Path(__file__).parents[1]))

from ninefold_site.pipeline import build
from ninefold_site.runtime.fetching import fetch_all
from ninefold_site.runtime.libraries import PYODIDE
from support import programs
from support.courses import ROOT, fence, write
from support.games import PLAIN_CONNECT_FOUR
from support.reader import PRESS, Reader
from support.server import Connection, Server

RUNS = 5
THINKERS = ("search", "mcts")
LINES = {"loopback": lambda: Connection(), "throttled": lambda: Connection(10_000_000, 0.040)}
BARE = {
    "bare/index.html": """<!doctype html><link rel="icon" href="data:,"><script>
        new Worker("worker.js", { type: "module" }).onmessage =
          () => (document.documentElement.dataset.python = "ready")</script>""",
    "bare/worker.js": """import { loadPyodide } from "./pyodide.mjs";
        postMessage((await loadPyodide()).runPython("1 + 1"));""",
}
# It presses the first square as soon as the page's scripts have run, and notes times in the page.
WATCH = """
  const when = (test) => new Promise((resolve) => new MutationObserver(() => {
    if (test()) resolve(performance.now());
  }).observe(document, { subtree: true, attributes: true, childList: true }));
  window.ready = when(() => document.documentElement?.dataset.python === "ready");
  window.replied = when(() => document.querySelector("[data-position*=O]:is(#game *)"));
  addEventListener("DOMContentLoaded", () => {
    if (location.pathname.endsWith("/play/")) document.querySelector("[data-move]").click();
  });
"""


def moment(page, server, name):
    """Seconds from navigation, and the bytes sent between the two."""
    origin, elapsed = page.evaluate(f"async () => [performance.timeOrigin, await {name}]")
    sent = [(path, n) for at, path, n in server.sent if 0 <= at * 1000 - origin <= elapsed]
    return elapsed / 1000, sent


def cold_visits(launch, site, line):
    figures = {}
    for route in "bare/", "en/play/":
        with launch() as browser, Server(site, connection=line(), compress=True) as server:
            page = browser.new_page()
            page.add_init_script(WATCH)
            page.wait_for_timeout(2000)  # a new browser is busy with its own start
            page.goto(server.url + route)
            marks = (
                {"bare": "ready"} if route == "bare/" else {"reply": "replied", "ready": "ready"}
            )
            figures |= {name: moment(page, server, mark) for name, mark in marks.items()}
            if route != "bare/":
                page.goto(server.url + "en/counting/")
                figures["next"] = moment(page, server, "ready")
    return figures


def report_loading(launch, site):
    cold_visits(launch, site, Connection)  # so that the server has compressed every file
    bare_starts = {}
    for name, line in LINES.items():
        runs = [cold_visits(launch, site, line) for _ in range(RUNS)]
        bare = median(run["bare"][0] for run in runs)
        stock = median(sum(size for _, size in run["bare"][1]) for run in runs)
        for mark in runs[0]:
            seconds = median(run[mark][0] for run in runs)
            sent = median(sum(size for _, size in run[mark][1]) for run in runs)
            print(
                f"{name:10} {mark:6} {seconds:5.2f} s {seconds / bare:6.3f}×",
                f"{sent / 1000:7.0f} KB {sent / stock:6.3f}×",
            )
        runtime = (".wasm", ".mjs", ".zip", "course.json", "phrases.json")
        again = sum(n for run in runs for path, n in run["next"][1] if path.endswith(runtime))
        print(f"{name:10} bytes of the runtime fetched again: {again}", flush=True)
        bare_starts[name] = bare
    return bare_starts["loopback"]


def report_presses(reader):
    def timed(label, widget, presses):
        times = [widget.root.evaluate(PRESS, press) for press in presses]
        print(
            f"{label:16} median {median(times):4.0f} ms, 95% {quantiles(times, n=20)[-1]:4.0f} ms"
        )

    free = "[data-move]:not([aria-disabled])"
    game = reader.open("en/play/").widget("[data-widget=play]")
    timed("live move", game, [[free], [free], ["[data-action=new]"]] * 34)
    tree = reader.open("en/counting/").widget("[data-widget=game-tree]")
    steps = ([[".view", "ArrowDown"]] * 4 + [[".view", "ArrowUp"]] * 4) * 13
    timed("tree step", tree, steps)
    grid = reader.open("en/checking-sudoku/").widget("[data-widget=sudoku]")
    grid.find("[data-cell]:not(.given)").first.click()
    timed("Sudoku keystroke", grid.settle(), [[".view", str(1 + n % 9)] for n in range(100)])


def report_replies(launch, folder, bare):
    """Each searching opponent at its default strength, over the first moves of a game."""
    games = {
        "connect4": {"game": "connect4"},
        "gomoku": {"rows": 15, "cols": 15, "k": 5},
        "dots": {"game": "dots", "rows": 4, "cols": 4},
        "own-connect4": {"game": "four"},
    }
    figures = {f"{g}-{name}": games[g] | {"opponent": name} for g in games for name in THINKERS}
    page = "# Replies\n" + "".join(fence("play", id=name, **figures[name]) for name in figures)
    write(folder / "course", {"index.md": page, "games/four.py": PLAIN_CONNECT_FOUR})
    build(folder / "course", folder / "replies")
    with launch() as browser, Server(folder / "replies") as server:
        reader = Reader(browser.new_context(), server).open()
        for name in figures:
            root, times = reader.widget(f"#{name}").root, []
            while len(times) < 10 and root.locator("[data-move]").count():
                times.append(root.evaluate(PRESS, ["[data-move]"]) / 1000)
            print(
                f"{name:20} median {median(times) / bare:.2f}×, most {max(times) / bare:.2f}× bare"
            )


def report_memory(browser, reader):
    def megabytes():
        """The proportional set size of the processes that hold pages and their workers."""
        found = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
        files = [Path(f"/proc/{p['id']}/smaps_rollup") for p in found if p["type"] == "renderer"]
        return sum(int(file.read_text().split("Pss:")[1].split()[0]) for file in files) / 1000

    reader.open("en/glossary/", until=None).page.wait_for_timeout(3000)
    print(f"no worker   {megabytes():4.0f} MB")
    reader.open("en/counting/").page.wait_for_timeout(10_000)
    print(f"one worker  {megabytes():4.0f} MB")
    reader.widget("[data-widget=exercise]").write("")  # the second starts while the reader types
    reader.page.wait_for_timeout(15_000)
    print(f"two workers {megabytes():4.0f} MB")


def main():
    with TemporaryDirectory() as scratch, sync_playwright() as playwright:
        site = Path(scratch, "site")
        build(ROOT / "content", site)
        write(site, BARE | {f"bare/{name}": data for name, data in fetch_all([PYODIDE])[0].items()})

        def launch():
            return playwright.chromium.launch(executable_path=programs.chromium())

        report_replies(launch, Path(scratch), report_loading(launch, site))
        with Server(site) as server:
            with launch() as browser:
                report_presses(Reader(browser.new_context(), server))
            with launch() as browser:
                report_memory(browser, Reader(browser.new_context(), server))


if __name__ == "__main__":
    main()
