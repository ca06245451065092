"""Our own course, used as a reader would use it."""

import json

import pytest
from playwright.sync_api import expect

from support.access import looks_for, violations
from support.courses import soup
from support.lessons import LANGUAGES, pages, widgets
from support.reader import PHONE
from support.sweeps import EVERYTHING
from support.widgets import Driver

SAMPLE = "invent-a-game"  # the lesson with the most kinds of widget
# `check` runs every cell and solution on Pyodide, so the sample need not repeat the slow ones.
SLOW_SQL = {"faulty": ["232128"], "mended": ["D", "46080", "O", "77904", "X", "131184"]}
SQL_COUNTS = SLOW_SQL | {"ask": ["D", "4608", "O", "5616", "X", "15648"]}
TYPED = {"ask-again": ["5", "x", "2"], "read-all": ["1 2", ""]}
SUBMITTED = {"short_queen", "a016", "never_lose", "connect_four"}  # one for each way of grading
LIVE = ":not([aria-disabled])"


def move(widget, options):
    if (pieces := widget.find("[data-action=piece]:not([aria-disabled])")).count():
        pieces.first.click()
        widget.settle()
    if widget.find(f"button[data-move]{LIVE}").count():
        widget.find(f"button[data-move]{LIVE}").last.click()
    else:  # too many moves for buttons
        widget.enter("move", "1")


def step(widget, options):
    widget.press("step", "on")


def step_or_check(widget, options):
    widget.press(*["check"] if "challenge" in options else ["step", "on"])


def zoom(widget, options):
    widget.find(".turning").first.click()


def replay_a_game(widget, options):
    widget.control("record").last.click()


def read_the_table(widget, options):
    if options.get("covered"):
        widget.press("guess", "win")
    else:
        widget.control("pick").last.click()


def write_a_digit(widget, options):
    cell = widget.find("[data-cell]:not(.given)").first
    cell.click()
    expect(widget.press("digit", 1).find("[aria-current] .digit")).to_have_text("1")


def answer_the_sample(widget, options):
    widget.find("[type=submit]").click()
    expect(widget.find("[data-output]")).not_to_be_empty()


def answer_the_question(widget, options):
    if "choices" in options:
        widget.press("choose", 1)
        if widget.control("reveal").count():  # it was wrong, and there is another try
            widget.press("reveal")
        expect(widget.find(".choice.right")).to_have_count(1)
    else:
        widget.enter("predict", options["answer"])
    expect(widget.find(".why")).not_to_be_empty()


def run_the_cell(widget, options):
    if "step" in options:  # it is left in the stepper, for the audit
        widget.root.scroll_into_view_if_needed()
        expect(widget.find("[data-trace]")).to_be_visible()
        expect(widget.press("step", "last").find("[data-output]")).not_to_be_empty()
        return
    if widget.root.get_attribute("id") == "finished":  # a game, whose length is by chance
        widget.press("run").enter("answer", "5")
        expect(widget.find("[data-output]")).to_contain_text("X")
        widget.press("stop")
        return
    if typed := TYPED.get(widget.root.get_attribute("id")):
        widget.press("run")
        for line in typed:
            widget.enter("answer", line)
    else:
        widget.run()
    expect(widget.control("stop")).to_be_disabled()
    expect(widget.find("[data-output] > *").first).to_be_visible()
    assert not widget.find("[data-output] .error").count()
    if counts := SQL_COUNTS.get(widget.root.get_attribute("id")):
        expect(widget.find("td")).to_have_text(counts)


def submit_the_solution(widget, options):
    while widget.control("hint").count():
        widget.press("hint")
    solution = widget.find(".solution pre").inner_text()
    if EVERYTHING or options["name"] in SUBMITTED:
        goal = widget.run(solution, "check").find(".goal")
        assert goal.get_attribute("data-challenge") == "met", widget.status.inner_text()


def try_the_game(widget, options):
    expect(widget.run().find(".findings")).to_contain_text("✓")
    before = widget.position
    move(widget, options)
    expect(widget.find("[data-position]")).not_to_have_attribute("data-position", before)
    expect(widget.control("stop")).to_be_disabled()


USES = {
    "play": move,
    "game-tree": move,
    "game-list": replay_a_game,
    "game-map": zoom,
    "search": step_or_check,
    "backtracking": step,
    "grundy": read_the_table,
    "sudoku": write_a_digit,
    "judge": answer_the_sample,
    "quiz": answer_the_question,
    "run": run_the_cell,
    "exercise": submit_the_solution,
    "learner": move,
    "workshop": try_the_game,
}


def swept_pages():
    for language in LANGUAGES:
        names = pages(language) if EVERYTHING or language == "en" else [SAMPLE]
        yield from ((language, page) for page in names)


@pytest.mark.full
@pytest.mark.parametrize(("language", "page"), list(swept_pages()))
def test_every_widget(visit, course_site, language, page):
    route = f"{language}/" if page == "index" else f"{language}/{page}/"
    written = widgets(language, page)
    reader = visit(course_site, **PHONE).open(route, until="ready" if written else None)
    before_play, after_play = looks_for(pages(language).index(page))
    faults = violations(reader.page, before_play)
    expect(reader.page.locator("[data-widget]")).to_have_count(len(written))
    for kind, options in written:
        name = options["id"]
        if name in SLOW_SQL and not EVERYTHING:
            continue
        widget = reader.widget(f"#{name}").settle()
        widget.root.evaluate("(root) => root.closest('details')?.toggleAttribute('open', true)")
        before = widget.find(".view").inner_html()
        USES[kind](widget, json.loads(widget.root.get_attribute("data-options")))
        assert widget.settle().find(".view").inner_html() != before, name
        assert widget.find(".refused").all_inner_texts() == [], name
        assert reader.page.evaluate("document.documentElement.scrollWidth <= innerWidth"), name
    faults += violations(reader.page, after_play, "[data-widget]" if written else "html")
    assert not faults, "\n".join(faults)


@pytest.mark.full
@pytest.mark.parametrize(("name", "counts"), SLOW_SQL.items(), ids=SLOW_SQL)
def test_a_slow_query_gives_the_lessons_counts_on_this_python(course_site, name, counts):
    cell = soup(course_site / "en/sql/index.html").select_one(f"#{name}")
    assert Driver("run", **json.loads(cell["data-options"])).press("run").texts("td") == counts


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_home_page_has_a_whole_board_on_a_phones_first_screen(visit, course_site, language):
    reader = visit(course_site, **PHONE).open(f"{language}/", until=None)
    game = reader.widget()
    expect(game.find(".board")).to_be_in_viewport(ratio=1)
    assert game.play("1").position == "X---O----"
