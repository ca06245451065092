import json

import pytest

from ninefold.analysis.listing import Selection
from support.widgets import HOSTILE, Driver


def run(code, **options):
    return Driver("run", code=code, **options).press("run")


def printed(view):
    return view.texts("[data-output]")[0]


def test_output_is_text_and_needs_no_final_newline():
    view = run(f"import sys\nprint({HOSTILE!r}, end='')\nsys.stderr.write('!')\n6 * 7")
    assert printed(view) == HOSTILE + "!42\n"
    assert not view.select("img")


def test_a_traceback_shows_only_the_readers_lines():
    view = run("import json\ndef f():\n    return json.loads('')\nf()")
    assert view.texts(".frame") == ["Line 4f()", "Line 3, in freturn json.loads('')"]
    assert view.values(".editor", "data-faulty-line") == ["3"]
    assert view.status == "It stopped with an error on line 3."


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("print(1，2)", "， is a full-width or typographic character. Code needs the plain ,"),
        ("x = “a”", 'Code needs the plain "'),
        ("x =\u30001", "full-width or invisible space"),
        ("if True\n    pass", "ends with a colon"),
        ("if x = 1: pass", "To compare, write =="),
        ("print((1)", "closing one"),
        ("if True:\npass", "same number of spaces"),
        ("prnt(1)", "Check its spelling"),
        ("'a' + 1", "int() or str()"),
        ("print(1) + 1", "without a return"),
        ("'abc'[3]", "one less than the length"),
        ("import no_such_module", "most of the standard library"),
        ("def f(): f()\nf()", "limit of 1,000"),
    ],
)
def test_common_slips_get_a_hint(code, words):
    assert words in run(code).texts(".advice")[0]


def test_input_asks_again_until_it_has_every_answer():
    driver = Driver("run", code="a = input('A? ')\nprint(int(a) + int(input('B? ')))")
    assert printed(driver.press("run")) == "A? "
    assert printed(driver.press("answer", "1")) == "A? 1\nB? "
    assert printed(driver.press("answer", "2")) == "A? 1\nB? 2\n3\n"
    assert printed(driver.press("run")) == "A? "


def test_a_set_up_runs_first_and_quietly_as_the_reader_has_it():
    driver = Driver("run", code="n", setup=json.dumps({"a": "n = 1; print('x'); show('-' * 9)"}))
    assert printed(driver.press("run")) == "1\n"
    assert printed(driver.press("run", **{"code:a": "n = 2"})) == "2\n"
    view = driver.press("run", **{"code:a": "\n1 / 0"})
    assert view.texts(".frame") == ["Set-up “a”: Line 21 / 0"]
    assert not view.select("[data-faulty-line]")


def test_show_draws_boards_and_grids_as_readers_store_them():
    view = run("show('x.o......', [['X', ' ', ' ']] * 3, ['1..4'] * 4)\nshow(3)")
    assert view.values("[role=img]", "aria-label") == ["X-O------", "X--X--X--", "1..4" * 4]
    assert "show() draws a board" in view.texts(".message")[0]


def test_output_stops_at_its_limit():
    view = run("while True: print('ab')")
    assert (len(printed(view)), "output limit" in view.status) == (20_000, True)


def test_sql_shows_tables_and_names_the_line_of_an_error():
    view = run("SELECT ';' AS a, NULL AS b; -- ;\n\n/* c */\nSELECT 1，2;", language="sql")
    assert view.texts(".result :is(th, td)") == ["a", "b", ";", "NULL"]
    assert view.values(".editor", "data-faulty-line") == ["4"]
    assert "，" in view.texts(".advice")[0]


def test_sql_shows_the_start_of_an_endless_result():
    view = run(
        "WITH n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT i FROM n", language="sql"
    )
    assert view.texts("td")[-1] == "100"
    assert "there are more" in printed(view)


def test_sql_has_a_table_of_games_unless_the_reader_makes_their_own():
    assert run("SELECT count(*) FROM Games", language="sql").texts("td") == ["255168"]
    assert run("CREATE TABLE games(a); SELECT count(*) FROM games", language="sql").texts("td") == [
        "0"
    ]


def test_an_untouched_cell_takes_a_new_starter_without_asking():
    old, new = Driver("run", code="1"), Driver("run", code="2")
    view = new.send(new.request("restore", code="1") | {"state": old.state})
    assert (view.frame["state"]["now"]["code"], view.texts(".offer")) == ("2", [])


def test_neither_a_link_nor_saved_work_starts_a_run():
    driver = Driver("run", code="print(1)")
    driver.press("run")
    (_, starting), _ = driver.log
    for name in "restore", "open":
        view = driver.send(driver.request(name, v="1") | {"state": starting["state"]})
        assert printed(view) == ""


@pytest.mark.parametrize(
    "events",
    [
        "oops",
        '[{"kind": 1}]',
        '[{"kind": "error", "fields": {"hint": "x"}, "rows": [["a"]]}]',
        json.dumps(
            [{"kind": kind, "text": HOSTILE} for kind in ("board", "grid", "table", "exit")]
        ),
    ],
)
def test_forged_events_stay_harmless(events):
    driver = Driver("run", code="")
    driver.press("run")
    view = driver.send(
        driver.request("heard", "done", events=events) | {"state": driver.log[0][1]["state"]}
    )
    assert view.status
    assert not view.select("img")


def test_code_past_the_limit_is_refused():
    assert "limit of 50,000" in Driver("run", code="").press("run", code="#" * 50_001).status


def test_a_sql_error_with_no_one_line_names_the_statement_and_marks_no_line():
    view = run("SELECT 1;\nSELECT 1, 2\nUNION\nSELECT 1;", language="sql")
    assert view.texts(".frame") == ["Lines 2–4SELECT 1, 2 …"]
    assert view.select("[data-faulty-line]") == []


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("abc\rX", "Xbc"),
        ("abc\b\bX\r\n", "aXc\n"),
        ("long\r\033[Kab", "ab"),
        ("one\ntwo\n\033[2A1\033[2Bend", "1ne\ntwo\n end"),
        ("old\n\033[2J\033[Hnew", "new"),
        ("old\nold\033[H\033[Jnew", "new"),
        ("\033[?25l\033]0;title\aa\a\033(B\033[", "a"),
        ("\033[99999999999;99999999999H", "\n" * 199),
    ],
)
def test_output_shows_as_in_a_terminal(written, shown):
    assert printed(run(f"print({written!r}, end='')")) == shown


def test_colours_last_until_they_are_reset():
    view = run(r"print('\033[1;31ma<\033[22;38;5;202mb\033[39;48;2;1;2;300mc\033[0md', end='')")
    assert [(span.text(), span.attrs.get("style")) for span in view.select(".text")] == [
        ("a<", "--text-ink:var(--terminal-1)"),
        ("b", "--text-ink:#ff5f00"),  # as xterm's table has it
        ("c", "--text-paper:#0102ff"),
        ("d", None),
    ]
    assert view.texts(".bold") == ["a<"]


@pytest.mark.parametrize(
    ("reading", "value"),
    [
        ("sys.stdin.read()", "a\nb\n"),
        ("list(open(0))", ["a\n", "b\n"]),
        ("sys.stdin.buffer.read().split()", [b"a", b"b"]),
        ("sys.stdin.buffer.readlines()", [b"a\n", b"b\n"]),
        ("sys.stdin.read(1), input(), input(), input()", ("a", "", "b", "")),
    ],
)
def test_an_empty_line_ends_the_input_only_for_code_that_reads_all_of_it(reading, value):
    driver = Driver("run", code=f"import sys\n{reading}")
    assert ("empty line" in driver.press("run").status) == ("input()" not in reading)
    for line in "a", "b", "":
        driver.press("answer", line)
    assert printed(driver.view) == f"a\nb\n\n{value!r}\n"


def test_a_name_from_another_cell_points_to_setup():
    cells = {"code:a": "import math as m\nfor n in []: pass\ndef f(): inner = 1", "code:b": "("}
    advised = [
        name
        for name in ("m", "n", "f", "math", "inner")
        if "setup=" in Driver("run", code=name).press("run", **cells).texts(".advice")[0]
    ]
    assert advised == ["m", "n", "f"]


def test_a_position_of_any_game_is_drawn():
    view = run(
        "from ninefold import game\nshow(game('tictactoe', moves=15))\ngame('nim', heaps='1,2')"
    )
    assert view.values("[data-output] [role=img]:has(svg)", "aria-label") == ["X---O----", "1,2"]


@pytest.mark.parametrize(
    ("code", "pictures", "words"),
    [
        ("'<svg><title>A &amp; B</title></svg>'", ["A & B"], ""),
        ("class A:\n _repr_png_ = lambda s: b'\\x89PNG'\nshow(A())\nA", ["A picture"], "<class"),
        ("class A:\n _repr_svg_ = lambda s: None\n __repr__ = lambda s: 'an A'\nA()", [], "an A"),
        ("show('<svg><g></svg>')", [], "not well formed"),
        ("'X---O----'", [], "'X---O----'"),
    ],
)
def test_what_draws_itself_is_a_picture(code, pictures, words):
    view = run(code)
    assert [label[:9] for label in view.values("[data-picture]", "data-label")] == pictures
    assert words in printed(view)


def test_pictures_have_a_limit():
    view = run("while True: show('<svg>' + ' ' * 1_000_000 + '</svg>')")
    assert (len(view.select("[data-picture]")), "output limit" in view.status) == (5, True)


@pytest.mark.parametrize(
    ("script", "cells"),
    [
        ("SELECT name FROM pragma_table_info('games')", ["moves", "board", "winner"]),
        ("SELECT name FROM sqlite_master", ["games"]),
        ("CREATE TABLE t(games); SELECT name FROM sqlite_master", ["t"]),
        ("DROP TABLE games; CREATE TABLE games(a); SELECT count(*) FROM games", ["0"]),
        ("BEGIN; DROP TABLE games; ROLLBACK; SELECT count(*) FROM games", ["2"]),
        ("DROP TABLE games; SELECT 1 FROM games", None),
        ("DROP TABLE IF EXISTS games; SELECT 1 FROM games", None),
        ("ALTER TABLE games RENAME TO g; SELECT 1 FROM games", None),
    ],
)
def test_games_is_a_real_table(monkeypatch, script, cells):
    monkeypatch.setattr(Selection, "records", lambda _: [("1", "X", "X")] * 2)  # to be quick
    view = run(script, language="sql")
    assert view.texts("td") == (cells or [])
    assert view.texts(".message") == ([] if cells else ["no such table: games"])
    assert "winner" in run("PRAGMA table_info(games)", language="sql").texts("td")
