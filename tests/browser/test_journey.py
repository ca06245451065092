"""The main journey outside Chromium: in Firefox, or in the browser that NINEFOLD_BROWSER names."""

import os

import pytest

from support.browsing import one_page_site
from support.class_course import DOUBLE
from support.courses import cell
from support.escapes import probes_heard, take_over_workers
from support.pupils import DROP, progress_file, record
from support.server import Server
from support.tabs import BROWSERS

pytestmark = pytest.mark.full
# Python is cached only after it has started, and its largest file takes a moment.
KEPT = """async () => {
  const cached = await (await caches.open((await caches.keys())[0])).keys();
  const needed = ["/play/", "/pyodide.mjs", ".asm.mjs", ".wasm", "/startup.zip", "/engine.zip"];
  return [...needed, "/course.json", "/phrases.json"]
    .every((end) => cached.some(({ url }) => url.endsWith(end)));
}"""


@pytest.fixture(scope="module")
def tab(playwright):
    with BROWSERS[os.environ.get("NINEFOLD_BROWSER", "firefox")](playwright) as tab:
        yield tab


@pytest.fixture
def server(course_site):
    """Its port is new, so each test starts with nothing cached or saved."""
    with Server(course_site) as server:
        yield server


def play(tab, move, position):
    tab.click(f'#game [data-move="{move}"]')
    tab.until("#game:not([data-pending]) [data-position]", position)


def run(tab, code, output):
    tab.click("#chance .editor")
    tab.until("#chance .cm-focused")
    tab.ask("() => getSelection().selectAllChildren(document.activeElement)")
    tab.type(code)
    tab.click("#chance [data-action=run]")
    tab.until("#chance [data-output]", output)


def test_play_tree_sudoku_and_code(tab, server):
    server.faults["pyodide.asm.wasm"] = "held"
    tab.go(server.url + "en/play/")
    play(tab, 1, "X---O----")
    play(tab, 2, "XXO-O----")
    tab.until("html[data-python=loading]")  # so those were the build's answers
    server.release.set()
    play(tab, 9, "XXO-O-O-X")

    tab.go(server.url + "en/counting/")
    tab.click('#tree [data-move="5"]')
    tab.until("#tree [role=status]", "15,648")
    tab.click("[data-widget=game-map] .turning")
    tab.until("[data-widget=game-map] [role=status]", "27,732")

    run(tab, "print(6 * 7); all(iter(lambda: 1, 0))", "42")
    tab.click("#chance [data-action=stop]")
    tab.until("#chance [role=status]", "Stopped.")
    run(tab, "print(7 * 8)", "56")
    tab.until("#chance [role=status]", "Finished.")

    tab.go(server.url + "en/checking-sudoku/")
    empty = """() => [...document.querySelector("[data-widget=sudoku]")
      .querySelectorAll("[data-cell^=r1]:not(.given)")].map((cell) => cell.dataset.cell)"""
    for square in tab.ask(empty)[:2]:
        tab.click(f"[data-cell={square}]")
        tab.type("5")
        tab.until(f"[data-cell={square}] .digit", "5")
    tab.until("[data-verdict=conflict]")


def test_input_files_pictures_deep_recursion_and_the_stepper(tab, tmp_path):
    site = one_page_site(tmp_path, cell("", "python run id=chance"), {"a.txt": "apple"})
    with Server(site) as server:
        tab.go(server.url)
        tab.until("html[data-python=ready]")
        run(tab, "import secrets; n = secrets.token_hex(); print(input(n), n == input())", "")
        tab.until("#chance [role=status]", "waiting for your input")
        asked = tab.ask("() => document.querySelector('[data-output]').textContent")
        tab.type(f"one\n{asked}\n")
        tab.until("[data-output]", "one True")
        run(tab, "open('a.txt').read().upper()", "APPLE")
        run(tab, "import turtle; turtle.circle(40)", "")
        tab.until_true("() => document.querySelector('[data-output] img')?.naturalWidth > 0")
        run(tab, "type('A', (), {'__repr__': lambda a: repr(a)})()", "RecursionError")
        run(tab, "import functools as t; f = t.cache(lambda n: n and f(n - 1) + 1); f(990)", "990")
        server.gone = True
        run(tab, "open('a.txt').read() * 2", "appleapple")
        run(tab, "f = lambda n: n and n + f(n - 1); f(3)", "6")
        tab.click("#chance [data-action=trace]")
        tab.until('[data-trace][data-calls="4"]')


def test_the_class_view_checks_code_in_a_sandbox_that_has_no_way_out(tab, class_site, tasks):
    file = progress_file({"one#double": record(tasks["double"], code=DOUBLE)})
    for is_hostile, words in [(False, "Correct on all 3 cases"), (True, "reached [] in null")]:
        with Server(class_site) as server:
            if is_hostile:
                take_over_workers(server)
            tab.go(server.url + "class-view/")
            tab.until("html[data-python=ready]")
            tab.ask(DROP, {"a.json": file})
            tab.until(".marks")
            tab.click("[data-action=recheck]")
            tab.until("[data-job=checking]", "checked: 1.")
            tab.click(".marks button")
            tab.until(".pupil-work", words)
            assert probes_heard(server) == set()


def test_search(tab, server):
    tab.go(server.url + "en/glossary/")
    tab.until("html[data-offline]")  # set by the script that also listens to the button
    tab.click(".find")
    tab.type("minimax")
    tab.until(".search-dialog li mark", "inimax")


def test_a_reload_with_the_server_gone(tab, server):
    tab.go(server.url + "en/play/")
    play(tab, 1, "X---O----")
    tab.until("html[data-python=ready]")
    tab.until_true(KEPT)
    server.gone = True
    tab.reload()
    tab.until("html[data-python=ready]")
    assert tab.ask("() => navigator.serviceWorker.controller !== null")
    play(tab, 2, "XXO-O----")
    play(tab, 9, "XXO-O-O-X")
