"""Writes this folder's recordings. Run it with the Python of a checkout of the released commit."""

import json
import shlex
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import expect, sync_playwright

sys.path.insert(0, str(Path(sys.prefix).parent / "tests"))

from support import programs
from support.courses import NINEFOLD, contents, ninefold, soup
from support.reader import PATIENCE, Reader
from support.server import Server

HERE = Path(__file__).parent
SHOWING = (HERE / "showing.js").read_text("utf-8").partition("export ")[2]
HELPED = "build serve check new phrases solve games grundy sudoku judge"
ENCODED = "utf-16 utf-16-unmarked utf-32 gbk big5 shift-jis windows-1252 dos"
# Each runs in this folder. OUT is a new folder, and `< FILE` is standard input.
COMMANDS = [
    "--version",
    "--help",
    *(f"{command} --help" for command in HELPED.split()),
    "new OUT",
    "build course -o OUT --strict",
    "build course --output OUT --drafts --url https://example.org/elsewhere",
    "check course",
    "phrases",
    "phrases zh-Hans",
    "solve tictactoe moves=159",
    "solve tictactoe moves=159 --json",
    "solve nim heaps=5000,3 moves=1-4990 --json",
    "solve guess n=5 x=2",
    "solve stone n=3 --json",
    "solve heaps rule=0.137 heaps=5 --json",
    "solve coins row=THH --course course",
    "games tictactoe moves=15928",
    "games chomp rows=2 cols=2 --course course",
    "grundy 0.137 40",
    "grundy 1,3,4 8",
    *(f"sudoku {verb} inputs/grids.txt" for verb in ("check", "solve", "explain")),
    *(f"sudoku {verb} inputs/grids.txt --json" for verb in ("check", "solve", "explain")),
    "sudoku solve - < inputs/gbk.txt",
    *(f"sudoku solve inputs/{name}.txt --json" for name in ENCODED.split()),
    *(f"judge {name} < inputs/{name}.txt" for name in ("a016", "hdu5591", "hdu1564")),
]


def save(name, data):
    (HERE / name).write_text(json.dumps(data, ensure_ascii=False, indent=1) + "\n", "utf-8")


def record_command(command):
    words, _, source = command.partition(" < ")
    with TemporaryDirectory() as scratch:
        out = Path(scratch, "out")
        arguments = [str(out) if word == "OUT" else word for word in shlex.split(words)]
        given = (HERE / source).read_bytes() if source else b""
        done = subprocess.run(
            [*NINEFOLD, *arguments], cwd=HERE, input=given, capture_output=True, check=True
        )
        files = [name for name in contents(out) if not name.startswith(("assets/", ".ninefold/"))]
        lines = done.stdout.decode().replace(str(out), "OUT").splitlines()
    return {"lines": lines, "files": sorted(files)}


def record_serving():
    command = [*NINEFOLD, "serve", "course", "--port", "0"]
    with subprocess.Popen(command, cwd=HERE, stdout=subprocess.PIPE, text=True) as server:
        line = server.stdout.readline()
        server.terminate()
    return {"lines": [line.partition("127.0.0.1:")[0] + "127.0.0.1:"], "files": []}


def record_page(file):
    page = soup(file)
    ids = [widget.extract()["id"] for widget in page.select("[data-widget]")]
    parts = page.select("article :is(h1, h2, p, li, td, figcaption, pre, summary)")
    return {
        "title": page.title.text,
        "widgets": ids,
        "texts": [" ".join(part.text.split()) for part in parts],
        "templates": {part["data-template"]: part.text for part in page.select("[data-template]")},
    }


def do_some_work(widgets):
    play, safe, own, tree, games, search, rule, covered, sudoku, steps, judge, *rest = widgets
    python, sql, function, judged, player, choice, prediction = rest
    play.play("1978").press("new").play("19").press("layer", "values")
    safe.play("237")
    own.play(["2", "1+3"])
    tree.play("92").press("symmetry").press("by-ply")
    games.choose("winner", "O").choose("length", "8").enter("jump", "12").press("rewind", 1)
    search.choose("method", "minimax").press("step", "over").press("step", "on")
    rule.find("[name=value]").fill("0.77")
    rule.find("[name=upto]").fill("20")
    rule.keys("Enter").press("pick", 9)
    covered.press("guess", "loss").press("guess", "loss")
    sudoku.find("summary").last.click()
    sudoku.find("textarea").fill("1..4.41.2..3.32.\n..34....2..3.32.\n")
    sudoku.find("[data-action=paste] [type=submit]").click()
    sudoku.settle().find("textarea").fill("")
    sudoku.press("choose", "on").press("cell", "r1c1").press("digit", 1)
    sudoku.press("cell", "r2c2").press("pencil").press("digit", 2).press("digit", 4)
    steps.press("propagate").press("step", "on").press("step", "on")
    judge.find("textarea").fill("3\n4\n0")
    judge.find("[type=submit]").click()
    python.run("show('X---O----')\nprint(input('Name? ') * 2)").enter("answer", "ab")
    python.find("[role=status]:text('Finished')").wait_for()
    python.write("print('not run yet')")
    sql.run("SELECT 6 * 7 AS answer")
    function.press("hint").run("def double(n):\n    return n + n", "check")
    judged.run(action="check")
    player.run(action="check").press("side", "X").play("5")
    choice.press("choose", 2)
    prediction.enter("predict", "42")


def record_reading(browser, server):
    def visit(address):
        reader = Reader(browser.new_context(), server).open(address)
        roots = reader.page.locator("[data-widget]").all()
        ids = [root.get_attribute("id") for root in roots]
        return reader, {name: reader.widget(f"#{name}").settle() for name in ids}

    def showing(widgets):
        return {name: widget.settle().root.evaluate(SHOWING) for name, widget in widgets.items()}

    reader, widgets = visit("en/widgets/")
    do_some_work(widgets.values())
    showing(widgets)
    stored = reader.page.evaluate("({ ...localStorage })")
    save("records.json", {key: stored[key] for key in sorted(stored) if "|work|" in key})
    reader.page.locator(".saved-work summary").click()
    with reader.page.expect_download() as download:
        reader.page.locator("[data-progress=export]").click()
    download.value.save_as(HERE / "progress.json")

    # What a return visit shows: a message about the last press is not part of the work.
    reader.open("en/widgets/")
    shown = {"opened": showing(widgets)}
    links = {}
    for name, widget in widgets.items():
        if widget.control("link").count():
            links[name] = widget.press("link").find("[data-link]").input_value().partition("#")[2]
        else:
            links[name] = name  # it takes no state from a link, but can be linked to
    undone = {name: w.press("undo") for name, w in widgets.items() if w.control("undo").count()}
    save("showing.json", shown | {"undone": showing(undone)})

    reader, widgets = visit("en/widgets/")
    followed = {}
    for name, fragment in links.items():
        reader.page.goto(f"{server.url}en/widgets/#{fragment}")
        reader.page.wait_for_function("() => !location.hash.includes('=')")
        followed[name] = {"link": f"en/widgets/#{fragment}", "showing": showing(widgets)[name]}
    save("links.json", followed)


def main():
    expect.set_options(timeout=PATIENCE)
    commands = {command: record_command(command) for command in COMMANDS}
    save("commands.json", commands | {"serve course --port 0": record_serving()})
    with TemporaryDirectory() as scratch, sync_playwright() as playwright:
        site = Path(scratch, "site")
        ninefold("build", HERE / "course", "-o", site, "--strict", check=True)
        files = sorted([*site.glob("*/**/index.html"), site / "404.html"])
        save("pages.json", {file.relative_to(site).as_posix(): record_page(file) for file in files})
        with (
            playwright.chromium.launch(executable_path=programs.chromium()) as browser,
            Server(site, "/released/") as server,
        ):
            record_reading(browser, server)


if __name__ == "__main__":
    main()
