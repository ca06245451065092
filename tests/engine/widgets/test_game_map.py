"""The map's picture is measured, and held against plain tic-tac-toe."""

import gzip
from collections import Counter
from functools import cache

import pytest

from ninefold.phrases import Refusal
from support.courses import use_code
from support.textbook import Textbook
from support.widgets import HOSTILE, Driver

BOOK = Textbook()
NAMED = """
from ninefold import Game

class Named(Game, version=2):
    players = {players}
    def start(self):
        return 4
    def moves(self, heap):
        return ["1", "2"][:heap]
    def play(self, heap, move):
        return heap - int(move)
"""


@cache
def endings(board):
    winner = BOOK.winner(board)
    return (
        Counter(winner) if winner else sum(map(endings, BOOK.children(board).values()), Counter())
    )


def best_play(board):
    mover, other = "XO" if board.count("X") == board.count("O") else "OX"
    return {1: mover, 0: "D", -1: other}[BOOK.solve(board)[0]]


@cache
def games_at(board, plies, colour):
    """Those that are still going after this many plies, by their colour there."""
    if plies:
        return sum(
            (games_at(c, plies - 1, colour) for c in BOOK.children(board).values()), Counter()
        )
    games = endings(board)
    return games if colour == "endings" else Counter({best_play(board): games.total()})


def strokes(view):
    """By ring and colour: the lengths of its arcs, in turns."""
    for circle in view.select(".rings circle"):
        lengths = [int(length) for length in circle.attrs["stroke-dasharray"].split()]
        assert min(lengths) >= 0
        whole = int(circle.attrs.get("pathLength") or circle.attrs["pathlength"])
        assert sum(lengths) == whole
        place = int(circle.attrs["data-ring"]), circle.attrs["class"].removeprefix("won-")
        yield place, [length / whole for length in lengths[2::2]]


@pytest.mark.parametrize("colour", ["values", "endings"])
@pytest.mark.parametrize(
    ("moves", "board"), [("", "-" * 9), ("12", "XO-------"), ("15928", "XO--O--XX")]
)
def test_each_colour_has_its_share_of_each_ring(moves, board, colour, monkeypatch):
    monkeypatch.setattr("ninefold.widgets.game_map.rings.SEAM", 0)
    monkeypatch.setattr("ninefold.widgets.game_map.rings.VISIBLE", 0)
    # Another spelling of the game, so that no other test is given this map from a cache.
    view = Driver("game-map", colour=colour, k="03").press("crumb", moves)
    expected = {
        (ring, winner): pytest.approx(games / endings(board).total(), abs=0.002)
        for ring in range(1, 10)
        for winner, games in games_at(board, ring, colour).items()
    }
    assert {place: sum(arcs) for place, arcs in strokes(view)} == expected


@pytest.mark.parametrize("options", [{}, {"colour": "endings"}, {"alpha-beta": "true"}])
def test_the_first_view_is_small_and_has_nothing_too_small_to_see(options):
    view = Driver("game-map", **options).view
    assert len(gzip.compress(view.frame["html"].encode())) < 15_000
    assert min(arc for _, arcs in strokes(view) for arc in arcs) > 1 / 4000


def test_the_counts_are_the_known_ones():
    driver = Driver("game-map")
    assert "255,168 games follow: X wins 131,184, O wins 77,904, drawn 46,080" in driver.view.status
    assert (
        "X wins 15,648, O wins 5,616, drawn 4,608"
        in driver.view.values(".turning", "aria-label")[4]
    )
    assert "18,297 of 549,946 nodes" in driver.press("alpha-beta").status
    assert "26,830 games" in driver.press("symmetry").status
    assert driver.view.values(".turning") == ["1", "2", "5"]


def test_what_alpha_beta_never_comes_to_is_all_grey():
    # With a draw in hand from 1, one drawing reply to 2 is enough.
    driver = Driver("game-map", **{"alpha-beta": "true"})
    assert {colour for (_, colour), _ in strokes(driver.press("crumb", "21"))} > {"skipped"}
    assert {colour for (_, colour), _ in strokes(driver.press("crumb", "23"))} == {"skipped"}
    assert "visits 0 of" in driver.view.status


def test_pointing_shows_a_part_and_pressing_zooms_to_it_down_to_one_game():
    driver = Driver("game-map")
    state, just_right_of_the_top = driver.state, "0.5001,0.245"
    card = driver.press("point", just_right_of_the_top).texts(".card")[0]
    assert "After 12. With best play X wins." in card
    assert f"{endings('XO-------').total():,} games" in card
    assert driver.state == state
    assert driver.press("zoom", just_right_of_the_top).texts(".crumb")[-1] == "O 2"
    while places := driver.view.values(".turning", "data-point"):
        driver.press("zoom", places[0])
    assert driver.view.status == "Moves 1, 2, 3, 4, 5, 6, 7 have been played. X wins."
    assert driver.press("zoom", "0.5,0.5").status.startswith("Moves 1, 2, 3, 4, 5, 6 have")


@pytest.mark.parametrize("place", ["", "0,0", "nan,nan", "inf,1", "1,2,3", HOSTILE])
def test_a_place_outside_the_rings_is_nothing(place):
    driver = Driver("game-map")
    assert driver.press("point", place).picture == driver.press("zoom", place).picture
    assert driver.state["now"]["centre"] == ""


@pytest.mark.parametrize("symmetry", [False, True])
def test_the_readers_game_is_a_path_that_shows_where_it_left_the_draw(symmetry):
    driver = Driver("game-map", symmetry=symmetry)
    assert "stayed in the region of draws" in driver.play("951").texts(".own-board")[0]
    view = driver.play("37")
    assert "left the region of draws at move 4, when O played 3" in view.texts(".own-board")[0]
    assert view.values(".own-game circle", "class") == [*["won-D"] * 3, "won-X turned", "won-X"]
    assert view.position == "X-O-O-X-X"
    assert len(driver.press("crumb", "95").select(".own-game circle")) == 3
    assert not driver.press("crumb", "2").select(".own-game")
    view = driver.play("2")  # O could only lose, so this is no slip
    assert len(view.select(".own-game circle")) == 6
    assert "X let the win go at move 7, by playing 6." in driver.play("6").texts(".own-board")[0]


def test_a_game_in_which_a_player_may_move_twice():
    # On one box the second player always closes it. On 1 × 2, best play draws.
    assert "X wins 0, O wins 24" in Driver("game-map", game="dots", rows=1, cols=1).view.status
    status = Driver("game-map", game="dots", rows=1, cols=2).view.status
    assert status.startswith("5,040 games")
    assert status.endswith("Best play draws.")


@pytest.mark.parametrize(
    ("players", "fills"),
    [
        (("Red", "Blue"), ["--x-fill:var(--piece-red);--o-fill:var(--piece-blue)"]),
        (("Green", "Red"), ["--x-fill:var(--piece-green);--o-fill:var(--piece-red)"]),
        (("Red", "Fox"), []),
        (("White", "Black"), []),
    ],
)
def test_players_who_are_named_for_hues_are_drawn_in_them(players, fills):
    use_code({"games/named.py": NAMED.format(players=players)})
    assert Driver("game-map", game="named").view.values(".atlas[style]", "style") == fills


def test_a_game_too_big_to_count_is_refused():
    with pytest.raises(Refusal) as refused:
        Driver("game-map", game="connect4")
    assert refused.value.reason.key == "limits.tree"
