import pytest

from ninefold.analysis.review import decisive_slip, keeping_moves
from ninefold.analysis.solving import Solution, Solver, best_of, solver
from ninefold.games import Line, Value
from ninefold.jobs import finish
from ninefold.phrases import Refusal
from support.games import Countdown, opening, reachable
from support.textbook import Textbook


def solve(line):
    return finish(solver(line.game).solve(line.position))


@pytest.mark.parametrize(
    "rules",
    [
        {},
        {"misere": True},
        {"rows": 2, "cols": 4, "k": 2},
        pytest.param({"rows": 4, "cols": 3}, marks=pytest.mark.full),
    ],
    ids=str,
)
def test_every_position_equals_the_textbook(rules):
    textbook = Textbook(**rules)
    for line in reachable(opening(**rules)):
        solution = solve(line)
        assert (solution.value, solution.remoteness) == textbook.solve(
            line.game.text(line.position)
        )


@pytest.mark.parametrize(
    ("moves", "safe"),
    {
        "": "123456789",
        "1": "5",
        "2": "1358",
        "5": "1379",
        "156": "2389",
        "159": "2468",
        "519": "37",
    }.items(),
)
def test_safe_replies_draw_and_the_rest_lose(moves, safe):
    line = opening(moves)
    solutions = finish(solver(line.game).moves(line.position))
    assert {move: s.value for move, s in solutions.items()} == {
        move: Value.DRAW if move in safe else Value.LOSS for move in line.legal
    }
    assert "".join(finish(keeping_moves(line))) == safe


def test_misere_draws_only_from_the_centre():
    line = opening(misere=True)
    assert solve(line).value is Value.DRAW
    assert best_of(finish(solver(line.game).moves(line.position))) == ["5"]


@pytest.mark.parametrize(
    ("rows", "cols", "k", "value"),
    [(4, 3, 3, Value.WIN), (4, 4, 3, Value.WIN), (4, 4, 4, Value.DRAW)],
)
def test_published_results(rows, cols, k, value):
    assert solve(opening(rows=rows, cols=cols, k=k)).value is value


def test_a_long_game_needs_no_deep_stack():
    # A multiple of three is lost, and the winner answers each move to take three in all.
    assert finish(Solver(Countdown()).solve(3000)) == Solution(Value.LOSS, 2000)


def test_a_board_too_big_is_refused_before_any_work():
    line = opening(rows=5, cols=5, k=4)
    with pytest.raises(Refusal, match=r"limits\.solve"):
        next(solver(line.game).solve(line.position))


def test_a_game_of_undeclared_size_stops_at_the_limit(monkeypatch):
    monkeypatch.setattr("ninefold.analysis.solving.MAX_STORED", 50)
    with pytest.raises(Refusal, match=r"limits\.search"):
        finish(Solver(Countdown()).solve(3000))


def test_the_best_line_hurries_the_win():
    line = finish(solver(opening().game).best_line(opening("12"), 9))
    assert (line.winner, line.ply) == ("X", 7)
    assert finish(Solver(Countdown(4)).best_line(Line.begin(Countdown(4)), 1)).moves == ("1",)


@pytest.mark.parametrize(
    ("moves", "marks", "expected"),
    [
        ("1593748", "O", (4, "3", "2468")),
        ("1593748", "X", None),
        ("152374698", "XO", None),
        # O's 2 loses but X's 3 gives the draw back. X's 4 then leaves O a win on 8.
        ("1235497", "O", (6, "9", "8")),
    ],
)
def test_review_finds_the_move_that_lost(moves, marks, expected):
    slip = finish(decisive_slip(opening(moves), marks))
    assert (slip and (slip.before.ply + 1, slip.move, "".join(slip.better))) == expected
