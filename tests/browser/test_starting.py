"""Starting Python once: the worker that outlives its page, snapshots, and browsers that cannot."""

import json

import pytest
from playwright.sync_api import expect

from support.courses import cell, fence
from support.reader import ask_engine

pytestmark = pytest.mark.full

# Makes each worker tell the server when it starts Python, and when it keeps a snapshot.
TELLING = b"""{
  const tell = (what) => fetch(new URL(`../../../told/${what}.txt`, location), { cache: "reload" });
  const [instantiate, put] = [WebAssembly.instantiate, Cache.prototype.put];
  WebAssembly.instantiate = async (module, imports) => {
    if (imports?.env) await tell("started");
    return instantiate(module, imports);
  };
  Cache.prototype.put = function (key, response) {
    return put.call(this, key, response).then(() => key.includes("snapshot") && tell("kept"));
  };
}"""
# Pyodide's snapshots have a header in JSON, with this name in it.
NO_SNAPSHOTS = b"""for (const name of ["parse", "stringify"]) {
  const real = JSON[name];
  JSON[name] = (given) => {
    if (given?.hiwireKeys || String(given).includes("hiwireKeys")) throw Error("no snapshots here");
    return real(given);
  };
}"""
SNAPSHOTS = """async () => {
  const cache = await caches.open((await caches.keys())[0]);
  return [cache, (await cache.keys()).filter(({ url }) => url.includes("snapshot"))];
}"""
DAMAGE = f"""async () => {{
  const [cache, [key]] = await ({SNAPSHOTS})();
  const bytes = new Uint8Array(await (await cache.match(key)).arrayBuffer());
  bytes[bytes.length >> 1] ^= 1;
  await cache.put(key, new Response(bytes));
}}"""
COURSE = {
    "index.md": "# Game\n\n" + fence("play"),
    "grid.md": "# Grid\n\n" + fence("sudoku") + "\nWords.\n" * 80 + "\n## End\n",
    "told/started.txt": "",
    "told/kept.txt": "",
}


def told(reader, what):
    return sum(path.endswith(f"told/{what}.txt") for path in reader.server.requests)


def until_told(reader, what, count):
    reader.until(lambda: told(reader, what) >= count)


def play_on(reader, moves):
    reader.wait_for_python("ready")
    return reader.widget().settle().play(moves).position


def test_one_start_serves_a_tab_from_page_to_page(lesson):
    reader = lesson(None, COURSE)
    reader.server.prefaces["worker.js"] = TELLING
    assert play_on(reader.open(), "1") == "X---O----"
    before = set(reader.server.requests)

    page = reader.open("grid/#end", until=None).page
    reader.wait_for_python("ready")  # though its grid is far above
    expect(page.locator("#end")).to_be_in_viewport()
    reader.widget().find("[data-cell]:not(.given)").first.click()
    expect(reader.widget().keys("7").find("[aria-current]")).to_have_text("7")
    assert [path for path in set(reader.server.requests) - before if path.endswith(".zip")]

    page.go_back()
    assert play_on(reader, "2") == "XXO-O----"
    # As when Back brings a page out of the browser's memory, here in the middle of a press.
    page.evaluate("dispatchEvent(new Event('pagehide'))")
    reader.widget().find('[data-move="9"]').click()
    page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }))")
    assert play_on(reader, "") == "XXO-O-O-X"
    assert told(reader, "started") == 1


def test_work_that_was_stopped_on_one_page_is_not_taken_up_on_the_next(lesson):
    long = fence("play", id="g", game="connect4", opponent="mcts", effort=100_000)
    reader = lesson(long, {"next.md": fence("play", id="g")})
    game = reader.open().widget()
    game.find("[data-move]").first.click()
    expect(game.press("stop").control("resume")).to_be_visible()
    root = reader.open("next/").widget().root
    state = json.loads(root.get_attribute("data-state"))
    request = {"id": "g", "kind": "play", "language": "en", "options": {}, "state": state}
    [frame] = ask_engine(reader.page, [request | {"action": {"name": "stop"}}])
    assert frame["state"] == state


def test_a_reload_starts_from_a_snapshot_and_any_fault_in_that_starts_plainly(lesson):
    reader = lesson(None, COURSE)
    reader.server.prefaces["worker.js"] = TELLING
    until_told(reader.open(), "kept", 1)
    reader.page.reload()
    assert play_on(reader, "1") == "X---O----"
    assert (told(reader, "started"), told(reader, "kept")) == (2, 1)

    reader.page.evaluate(DAMAGE)
    reader.page.reload()
    assert play_on(reader, "2") == "XXO-O----"
    until_told(reader, "kept", 2)

    reader.server.prefaces["worker.js"] += NO_SNAPSHOTS
    reader.forget_downloads().page.reload()
    assert play_on(reader, "9") == "XXO-O-O-X"
    assert (told(reader, "started"), told(reader, "kept")) == (5, 2)  # it began twice


def test_runs_from_one_snapshot_share_neither_chance_nor_names(lesson):
    code = """import builtins, os, random
print(random.random(), os.urandom(8).hex(), hasattr(builtins, "seen"), bool(random.choice.__doc__))
builtins.seen = True"""
    reader = lesson(cell(code), {name: "" for name in COURSE if name.startswith("told/")})
    reader.server.prefaces["worker.js"] = TELLING
    until_told(reader.open(), "kept", 2)  # the reader's worker starts unasked, beside the engine
    runs = [reader.widget().run().find("[data-output]").inner_text().split() for _ in range(3)]
    numbers, secrets, *rest = map(set, zip(*runs, strict=True))
    assert (len(numbers), len(secrets), rest) == (3, 3, [{"False"}, {"True"}])
    assert told(reader, "kept") == 2


def test_a_page_has_the_parts_that_its_own_code_imports_and_can_fetch_others(lesson):
    player = "def choose(board, mark):\n    {}\n    return board.moves[-1]"
    files = {
        "opponents/plain.py": "import shared\n" + player.format("shared.solve"),
        "shared.py": "from ninefold import (\n    solve_sudoku as solve,\n)",
        "opponents/sly.py": player.format("__import__('ninefold').line_chart"),
        "sly.md": fence("play", opponent="sly"),
    }
    reader = lesson(fence("play", opponent="plain"), files)
    for route, libraries in ("", 0), ("sly/", 1):
        assert play_on(reader.open(route), "1") == "X-------O"
        assert sum(path.endswith("stdlib.zip") for path in reader.server.requests) == libraries


NO_MEMORY = (
    "WebAssembly.Memory = class { constructor() { throw RangeError('could not allocate') } };"
)
REFUSING = "WebAssembly.{0} = ((real) => (...given) => {1} ? Promise.reject({2}) : real(...given))"
UNFIT = {
    "delete self.WebAssembly;": "WebAssembly switched off",
    REFUSING.format("compile", "given[0].length > 1e6", "new WebAssembly.CompileError()")
    + "(WebAssembly.compile);": "probably because it is too old",
    REFUSING.format("instantiate", "given[1]?.env", "RangeError('Out of memory')")
    + "(WebAssembly.instantiate);": "too little free memory",
    NO_MEMORY: "too little free memory",
}


def test_a_browser_that_cannot_run_python_says_what_to_do(lesson):
    reader = lesson(fence("play") + cell("print(6 * 7)"))
    for fault, words in UNFIT.items():
        reader.server.prefaces["worker.js"] = fault.encode()
        game = reader.forget_downloads().open(until="failed").widget()
        expect(game.find(".loader")).to_contain_text(words)
        if "delete" in fault:
            assert not [path for path in reader.server.requests if "pyodide" in path]
    assert game.play("1").position == "X---O----"  # the first moves need no Python

    # The tabs that were in the way are closed, but there is room for only one Python.
    reader.server.prefaces["worker.js"] = (
        f"addEventListener('message', ({{ data }}) => {{ if (data.start?.reader) {NO_MEMORY} }});"
    ).encode()
    game.control("retry").click()
    expect(reader.widget("#c").run().status).to_contain_text("no memory to spare")


def test_a_digit_shows_before_python_has_come(lesson):
    reader = lesson(fence("sudoku", grid="1" + "." * 80))
    reader.server.faults["pyodide.asm.wasm"] = "held"
    grid = reader.open(until="loading").widget()
    row = grid.find("[data-cell^=r1]")
    row.first.click()
    for key in "9", "ArrowRight", "5", "ArrowRight", "6", "Backspace", "ArrowRight":
        reader.page.keyboard.press(key)
    grid.control("digit", 1).click()
    grid.control("pencil").click()
    row.last.click()
    grid.control("digit", 8).click()  # a pencil mark, which is left to Python
    expect(row).to_have_text(["1", "5", "", "1", *[""] * 4, "…"])
    expect(row.nth(1)).to_have_accessible_name("r1c2 5")
    expect(grid.find("[data-verdict]")).to_be_hidden()
    expect(row.last).to_have_attribute("aria-current", "true")
    reader.wait_for_python("loading")
    reader.server.release.set()
    expect(grid.settle().find("[data-verdict=conflict]")).to_be_visible()
    expect(row).to_have_text(["1", "5", "", "1", *[""] * 4, "8"])
    expect(grid.find("[data-waiting-move]")).to_have_count(0)
