"""A course's code cannot hang a command, or write in its result."""

import json
import signal

import pytest

from ninefold_site.cli import main
from ninefold_site.theme import templating
from support.courses import fence, write

GAME = """\
from ninefold import Game
class Down(Game):
    def start(self): return 3
    def moves(self, left): return ["1"] if left else []
    def play(self, left, move):
        {}
        return left - 1
"""
STUBBORN = """\
def spin():
    while True: pass
while True:
    try:
        while True:
            try:
                spin()
            except:
                pass
    except BaseException:
        continue
"""
LOOP = "while True: pass"
STOPPED = "this was still running after 0.08 seconds"
USES_FACTS = {"index.md": "`{python} 1` `{python} 2`", "other.md": "`{python} 3`"}


@pytest.fixture
def stopped(refusal, tmp_path, monkeypatch):
    """The place at which a command stops the course's code."""

    def stopped(files, line="build"):
        monkeypatch.setenv("NINEFOLD_SECONDS", "0.08")
        write(tmp_path / "content", {"index.md": ""} | files)
        place, cause = refusal(line).split(": ", 1)
        assert cause.startswith(STOPPED)
        assert [path.name for path in tmp_path.iterdir()] == ["content"]
        return place.removeprefix("content/")

    return stopped


@pytest.mark.parametrize(
    "code",
    [
        f"\n{LOOP}",
        "def short(): return 1\nwhile True: short()",
        "import time\ntime.sleep(999)",
        "\n9 ** 9 ** 9",
        "import re\nre.match('(a+)+$', 'a' * 99 + 'b')",
        "from ninefold import game\nwhile True: game('nim', heaps=2).value",
        STUBBORN,
    ],
)
def test_in_facts(stopped, code):
    assert stopped(USES_FACTS | {"facts.py": code}) == "facts.py:2"


def test_with_no_timer_as_on_windows(stopped, monkeypatch):
    monkeypatch.delattr(signal, "setitimer")
    assert stopped(USES_FACTS | {"facts.py": STUBBORN}) == "facts.py:2"


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("\n`{python} sum(1 for _ in iter(int, 1))`", 2),
        ("\n`{python} filter(lambda n: n, iter(int, 1))`", 2),
        (fence("computed-table", columns="A", rows="(n for n in iter(int, 1) if n)"), 3),
    ],
)
def test_in_an_expression(stopped, text, line):
    assert stopped({"index.md": text}) == f"index.md:{line}"


@pytest.mark.parametrize(
    "line", ["check", "solve down --course content", "games down --course content"]
)
def test_in_a_game(stopped, line):
    assert stopped({"games/down.py": GAME.format(LOOP)}, line) == "games/down.py:6"


def test_in_a_widgets_game_or_exercise(stopped):
    files = {"games/down.py": LOOP, "exercises/up.py": f"\n{LOOP}"}
    assert stopped(files | {"index.md": fence("play", game="down")}) == "games/down.py:1"
    assert stopped({"index.md": fence("exercise", name="up")}) == "exercises/up.py:2"
    assert stopped({"games/down.py": GAME.format("")}, "check") == "exercises/up.py:2"


def test_in_a_template(stopped, command, tmp_path):
    loop = "\n\n{% for n in range(10**12 if url else 0) %}{{ range(n % 9999)|sum }}{% endfor %}"
    write(tmp_path / "content", {"index.md": "", "_templates/footer.html": loop})
    command("check")  # which compiles the templates, so that the loop alone takes time
    assert stopped({}, "build --url https://example.org/") == "_templates/footer.html:3"


def test_a_template_that_writes_much_is_written_whole(built, monkeypatch):
    monkeypatch.setattr(templating, "MAX_PIECES", 10)
    site = built(
        {"index.md": "", "_templates/footer.html": "{% for n in range(99) %}§{% endfor %}"}
    )
    assert (site / "index.html").read_text("utf-8").count("§") == 99


@pytest.mark.full
def test_in_the_processes_that_draw_pages(stopped, refusal, tmp_path, monkeypatch):
    monkeypatch.setattr("os.cpu_count", lambda: 2)
    pages = {f"{n}.md": "`{python} 1`" for n in range(40)}
    assert stopped(pages | {"facts.py": STUBBORN}) == "facts.py:2"
    write(tmp_path, {"content/facts.py": "import os; os._exit(0)"})
    assert "processes ended without a word" in refusal("build")


def test_the_limit_is_on_one_call_and_leaves_out_the_engines_searches(
    command, tmp_path, monkeypatch
):
    monkeypatch.setenv("NINEFOLD_SECONDS", "0.2")
    facts = """\
        import time
        from ninefold.jobs import finish
        def search(): return finish(map(time.sleep, [0.4])) or 1
    """
    text = "`{python} time.sleep(0.03) or 1` " * 10 + "`{python} search()`"
    write(tmp_path / "content", {"facts.py": facts, "index.md": text})
    assert command("build").out == "Built 1 page in _site\n"


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("input()", "facts.py:1: EOFError"),
        ("raise BaseException('odd')", "facts.py:1: BaseException: odd"),
    ],
)
def test_other_ways_not_to_answer(refusal, tmp_path, code, words):
    write(tmp_path / "content", USES_FACTS | {"facts.py": code})
    assert words in refusal("build")


def test_a_limit_that_is_no_time(refusal, monkeypatch):
    monkeypatch.setenv("NINEFOLD_SECONDS", "soon")
    assert "Give a number of seconds" in refusal("solve nim")


def test_what_a_game_prints_stays_out_of_the_result(tmp_path, capfd):
    noise = "print('one'); import os; os.write(1, b'two')"
    write(tmp_path, {"games/down.py": GAME.format(noise)})
    main(["solve", "down", "--json", "--course", str(tmp_path)])
    out, err = capfd.readouterr()
    assert json.loads(out)["value"] == "win"
    assert "one\ntwo" in err
    main(["games", "down", "--course", str(tmp_path)])
    assert capfd.readouterr().out == 'MOVES,BOARD,WINNER\n"1,1,1",0,X\n'
