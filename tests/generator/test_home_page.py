"""The pictures on the lessons' cards, and the still figures that can be one."""

import pytest

from ninefold.host import MINIATURES
from support.courses import fence, soup

GRID = "4.1..1....3..4.1"
OPTIONS = {
    **{kind: {"grid": GRID} for kind in ("sudoku", "backtracking", "still-grid")},
    **{kind: {"moves": 159287} for kind in ("game-tree", "game-map", "search", "play")},
    "learner": {"game": "hexapawn"},
    "still-board": {"moves": "1 | 15"},
}


def pictured(figure, name="it"):
    return f"---\npicture: {name}\n---\n# Lesson\n\n{figure}"


def test_each_kind_of_figure_is_drawn_on_its_card_with_its_styles(built):
    lessons = {f"{k}.md": pictured(fence(k, id="it", **OPTIONS[k])) for k in MINIATURES}
    site = built(lessons, strict=True)
    home = soup(site / "index.html")
    cards = {link["href"].strip("/"): link for link in home.select(".map a")}
    boards = {kind: len(card.select(".miniature svg.small")) for kind, card in cards.items()}
    assert {kind: count for kind, count in boards.items() if count} == {
        "play": 1,
        "search": 1,
        "learner": 1,
        "still-board": 2,
        "game-tree": 4,  # a board with three free squares, and its children
    }
    for kind in "sudoku", "backtracking", "still-grid":
        assert cards[kind].select_one(".miniature").text == GRID.replace(".", "")
    assert cards["game-map"].select(".miniature .rings circle")
    assert not home.select("[data-widget], .map button")
    sheets = (site / link["href"] for link in home.select("[rel=stylesheet]"))
    css = "".join(sheet.read_text("utf-8") for sheet in sheets)
    assert all(name in css for name in ("svg.small", ".shown-grid", ".small-map"))


@pytest.mark.parametrize(
    ("front", "cause"),
    [
        ("picture: photo.png", "“photo.png” is not the id of a board, tree, map or grid"),
        ("picture: bord", "Did you mean “board”?"),
        ("picture: quiz", "“quiz” is not the id of a board"),
        ("picture: {path: a.png}", "is not the id of a board"),
        ("numbered: 3", "numbered is true or false"),
    ],
)
def test_a_key_that_another_tool_uses_is_only_a_note(built, capsys, front, cause):
    figures = fence("still-board", id="board") + fence("quiz", id="quiz", question="?", answer=1)
    site = built({"a.md": f"---\n{front}\n---\n# A\n\n{figures}"}, strict=True)
    [note] = [line for line in capsys.readouterr().err.split("\n") if "a.md:2: note:" in line]
    assert cause in note
    assert not soup(site / "index.html").select(".miniature, .unnumbered")


def test_a_course_with_no_task_has_no_invitation_to_start(built):
    assert not soup(built({"a.md": fence("play")}) / "index.html").select(".go-on")


def test_a_still_board_draws_several_positions_in_a_row(built):
    page = built({"index.md": fence("still-board", id="row", moves="| 1 | 1 5 | 1,5,9")})
    row = soup(page / "index.html").select_one("#row")
    drawn = [board["aria-label"] for board in row.select("[role=img]")]
    assert drawn == ["---------", "X--------", "X---O----", "X---O---X"]
    assert [label.text for label in row.select("code")] == ["1", "15", "159"]


@pytest.mark.parametrize(
    ("figures", "cause"),
    [
        (fence("still-board", moves="1 | 11"), "already taken"),
        (fence("still-board", id="a b"), "id: use up to 64"),
        (fence("still-grid", id="a", grid=GRID) + fence("play", id="a"), "already used"),
    ],
)
def test_a_bad_still_is_refused(problems, figures, cause):
    [problem] = problems({"index.md": figures})
    assert cause in problem
