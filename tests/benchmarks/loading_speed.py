"""Times a lesson in Chromium beside a bare page that only loads stock Pyodide in a worker.

.venv/bin/python tests/benchmarks/loading_speed.py
"""

import os
import signal
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from statistics import mean, median, quantiles
from tempfile import TemporaryDirectory
from threading import Event, Thread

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
SCHOOL_LINE = 10_000_000, 0.040
# Each has a line, how many times slower the processor is, and how often it is measured.
CONDITIONS = {"loopback": ((), 1, RUNS), "throttled": (SCHOOL_LINE, 1, RUNS), "slowed": ((), 6, 3)}
SQL = "#ask"
CODE = {"index.md": "# Code\n\n```python run\nprint(6 * 7)\n```"}
BARE = {
    "bare/index.html": """<!doctype html><link rel="icon" href="data:,"><script>
        new Worker("worker.js", { type: "module" }).onmessage =
          () => (document.documentElement.dataset.python = "ready")</script>""",
    "bare/worker.js": """import { loadPyodide } from "./pyodide.mjs";
        postMessage((await loadPyodide()).runPython("1 + 1"));""",
}
# It presses the first square as soon as the page's scripts have run, and notes times in the page.
WATCH = """
  window.when = (test) => new Promise((resolve) => new MutationObserver(() => {
    if (test()) resolve(performance.now());
  }).observe(document, { subtree: true, attributes: true, childList: true }));
  window.ready = when(() => document.documentElement?.dataset.python === "ready");
  window.replied = when(() => document.querySelector(":is(#game, #first-game) [data-position*=O]"));
  addEventListener("DOMContentLoaded", () => {
    if (/\\/(en|play)\\/$/.test(location.pathname)) document.querySelector("[data-move]").click();
  });
"""
# Seconds from a press on Run until the run is shown to have ended.
RUN = """async (selector) => {
  await ready;
  const cell = document.querySelector(selector);
  const stop = () => cell.querySelector("[data-action=stop]:not([aria-disabled])");
  const began = performance.now();
  cell.querySelector("[data-action=run]").click();
  await when(stop);
  await when(() => !stop());
  if (!cell.querySelector("[data-output]").textContent) throw Error(cell.innerText);
  return (performance.now() - began) / 1000;
}"""


@contextmanager
def slowed(browser, times):
    """Pages run for one part in `times` of the time. Chromium's own setting would spare workers."""
    done = Event()

    def signal_all(number):
        for process in pages:
            with suppress(ProcessLookupError):
                os.kill(process, number)

    def interrupt():
        while times > 1 and not done.wait(0.003):
            signal_all(signal.SIGSTOP)
            time.sleep(0.003 * (times - 1))
            signal_all(signal.SIGCONT)

    pages, thread = page_processes(browser), Thread(target=interrupt)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def page_processes(browser):
    found = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    return [process["id"] for process in found if process["type"] == "renderer"]


@contextmanager
def new_visit(launch, site, line, times):
    with launch() as browser, Server(site, connection=Connection(*line), compress=True) as server:
        page = browser.new_page()
        page.add_init_script(WATCH)
        page.wait_for_timeout(2000)  # a new browser is busy with its own start
        before = page_processes(browser)
        with slowed(browser, times):
            yield page, server
        assert times == 1 or page_processes(browser) == before, "a page escaped the slowing"


def moment(page, server, name):
    """Seconds from navigation, and the bytes sent between the two."""
    origin, elapsed = page.evaluate(f"async () => [performance.timeOrigin, await {name}]")
    sent = [(path, n) for at, path, n in server.sent if 0 <= at * 1000 - origin <= elapsed]
    return elapsed / 1000, sent


def cold_visits(*how):
    figures = {}
    with new_visit(*how) as (page, server):
        page.goto(server.url + "bare/")
        figures["bare"] = moment(page, server, "ready")
    with new_visit(*how) as (page, server):
        page.goto(server.url + "en/play/")
        figures["reply"] = moment(page, server, "replied")
        figures["ready"] = moment(page, server, "ready")
        page.goto(server.url + "en/counting/")
        figures["next"] = moment(page, server, "ready")
    with new_visit(*how) as (page, server):
        page.goto(server.url + "en/")
        figures["home reply"] = moment(page, server, "replied")
    with new_visit(*how) as (page, server):
        page.goto(server.url + "code/")
        first, second, *later = [page.evaluate(RUN, "[data-widget]") for _ in range(8)]
        figures |= {"first run": (first, []), "second run": (second, [])}
        figures |= {"later mean": (mean(later), []), "later most": (max(later), [])}
    return figures


def report_loading(launch, site):
    cold_visits(launch, site, (), 1)  # so that the server has compressed every file
    bare_starts = {}
    for name, (line, times, count) in CONDITIONS.items():
        runs = [cold_visits(launch, site, line, times) for _ in range(count)]
        bare = bare_starts[name] = median(run["bare"][0] for run in runs)
        for mark in runs[0]:
            seconds = [run[mark][0] for run in runs]
            sent = median(sum(size for _, size in run[mark][1]) for run in runs)
            print(
                f"{name:10} {mark:10} {median(seconds):5.2f} s {median(seconds) / bare:6.3f}×",
                f"(at worst {max(seconds) / bare:.3f}×) {sent / 1000:7.0f} KB",
                flush=True,
            )
    return bare_starts["loopback"]


def report_sql(launch, site):
    """The SQL lesson's first query of every game, once Python is ready."""
    for times in 1, 6:
        with new_visit(launch, site, (), times) as (page, server):
            page.goto(server.url + "en/sql/")
            page.locator(SQL).scroll_into_view_if_needed()
            print(f"SQL query, slowed {times}×: {page.evaluate(RUN, SQL):5.1f} s", flush=True)


def report_presses(reader):
    def timed(label, widget, presses):
        times = [widget.root.evaluate(PRESS, press) for press in presses]
        print(
            f"{label:16} median {median(times):4.0f} ms, 95% {quantiles(times, n=20)[-1]:4.0f} ms"
        )

    free = "[data-move]:not([aria-disabled])"
    game = reader.open("en/play/").widget("[data-widget=play]")
    timed("live move", game, [[free], [free], ["[data-action=new]"]] * 34)
    tree = reader.open("en/counting/").widget("#tree")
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
        files = [Path(f"/proc/{process}/smaps_rollup") for process in page_processes(browser)]
        return sum(int(file.read_text().split("Pss:")[1].split()[0]) for file in files) / 1000

    reader.open("en/glossary/", until=None).page.wait_for_timeout(3000)
    print(f"no worker   {megabytes():4.0f} MB")
    reader.open("en/counting/").page.wait_for_timeout(10_000)
    print(f"one worker  {megabytes():4.0f} MB")
    reader.widget("[data-widget=exercise]").write("")  # the second starts while the reader types
    reader.page.wait_for_timeout(15_000)
    print(f"two workers {megabytes():4.0f} MB")


def make_sites(folder):
    """Our course, with the bare page and a page of code beside it."""
    site = folder / "site"
    build(ROOT / "content", site)
    build(write(folder / "code", CODE), site / "code")
    write(site, BARE | {f"bare/{name}": data for name, data in fetch_all([PYODIDE])[0].items()})
    return site


def main():
    with TemporaryDirectory() as scratch, sync_playwright() as playwright:
        site = make_sites(Path(scratch))

        def launch():
            return playwright.chromium.launch(executable_path=programs.chromium())

        report_replies(launch, Path(scratch), report_loading(launch, site))
        report_sql(launch, site)
        with Server(site) as server:
            with launch() as browser:
                report_presses(Reader(browser.new_context(), server))
            with launch() as browser:
                report_memory(browser, Reader(browser.new_context(), server))


if __name__ == "__main__":
    main()
