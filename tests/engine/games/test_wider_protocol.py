"""Version 2 of the protocol, the games that are written with it, and those from before it."""

from random import Random

import pytest

import ninefold
from ninefold import Value, host
from ninefold.authored.solvable import is_worth_solving
from ninefold.locales import Catalogue
from ninefold.options import BadOption, Options
from ninefold.phrases import CodeFault, Refusal
from ninefold.widgets import widget_class
from support.courses import use_code
from support.games import PLAIN_CONNECT_FOUR, as_course_game, opening
from support.widgets import Driver

# Take one or two. Taking two scores a point and keeps the turn.
GREED = """
from ninefold import Game

class Greed(Game, version=2):
    def __init__(self, heap=5):
        self.heap = heap
    def start(self):
        return self.heap, "X", (0, 0)
    def moves(self, position):
        return ["1", "2"][: position[0]]
    def play(self, position, move):
        heap, mark, (x, o) = position
        if move == "1":
            return heap - 1, "XO"[mark == "X"], (x, o)
        return heap - 2, mark, (x + (mark == "X"), o + (mark == "O"))
    def to_move(self, position):
        return position[1]
    def score(self, position):
        return position[2]
"""


def test_connect_four_has_the_published_numbers_of_lines_and_positions():
    game = opening(game="connect4").game
    ways, lines, positions = {game.start(): 1}, [], []
    for _ in range(7):
        following = {}
        for position, count in ways.items():
            for move in game.moves(position):
                after = game.play(position, move)
                following[after] = following.get(after, 0) + count
        ways = following
        lines.append(sum(ways.values()))
        positions.append(len(ways))
    assert lines == [7, 49, 343, 2401, 16807, 117649, 823536]
    assert positions[:6] == [7, 49, 238, 1120, 4263, 16422]


@pytest.mark.parametrize(("rows", "cols"), [(6, 7), (4, 9), (9, 4)])
def test_connect_four_ends_as_a_plain_version_does(rows, cols):
    use_code({"games/plain.py": PLAIN_CONNECT_FOUR})
    chance = Random(rows)
    for _ in range(25):
        ours, plain = (opening(game=name, rows=rows, cols=cols) for name in ("connect4", "plain"))
        while not plain.over:
            assert list(ours.legal) == plain.legal
            move = chance.choice(plain.legal)
            ours, plain = ours.then(move), plain.then(move)
        assert ours.winner == plain.winner
        lit = [text for row in ours.game.grid(ours.position) for text, _, on in row if on]
        assert (len(lit) >= 4 and set(lit) == {ours.winner}) or (ours.winner, lit) == ("D", [])


def test_hexapawn_has_gardners_figures():
    hexapawn = ninefold.game("hexapawn")
    assert (hexapawn.games, hexapawn.positions) == (134, 135)
    assert ninefold.solve(hexapawn).value is Value.LOSS


@pytest.mark.parametrize(("rows", "cols", "margin"), [(1, 1, -1), (1, 2, 0), (1, 3, -1), (2, 2, 2)])
def test_dots_has_the_known_margins(rows, cols, margin):
    assert ninefold.solve(ninefold.game("dots", rows=rows, cols=cols)).margin == margin


@pytest.mark.parametrize(
    ("name", "options"),
    [("connect4", {"strength": "easy"}), ("hexapawn", {}), ("dots", {"rows": 1})],
)
def test_a_built_in_game_plays_and_looks_the_same_as_a_courses_own(name, options):
    use_code({"games/copy.py": as_course_game(name)})
    ours, copy = (Driver("play", game=game, **options) for game in (name, "copy"))
    chance = Random(1)
    for _ in range(8):
        presses = [p for p in ours.offered() if p[0] in ("move", "piece", "hint", "review")]
        press = chance.choice(presses)
        assert ours.press(*press).frame["html"] == copy.press(*press).frame["html"]


def test_the_wider_members_lead_every_analysis():
    use_code({"games/greed.py": GREED})
    greed = ninefold.game("greed", heap=4)
    # The games are 22, 211, 121, 112 and 1111. In 121 it is O who takes two.
    assert greed.wins == {"X": 3, "O": 1, "D": 1}
    assert (ninefold.solve(greed).value, ninefold.solve(greed).margin) == (Value.WIN, 2)
    assert [played.winner for played in ninefold.list_games(greed)] == list("DXOXX")
    assert ninefold.odds(greed, x="perfect", o="random")["X"] == 1
    assert greed.safe_moves == ("2",)


def test_an_opponent_makes_all_the_moves_of_its_turn_and_a_review_follows_them():
    use_code({"games/greed.py": GREED})
    driver = Driver("play", game="greed")
    assert driver.play("1").status.startswith("O played 2, 2. About 2: This wins by 2")
    assert driver.view.status.endswith("O wins this one.")
    assert driver.press("review").status.startswith("Move 1, X’s 1, turned a win into a loss.")


def test_an_earlier_games_helpers_and_options_stay_its_own():
    use_code({"games/four.py": PLAIN_CONNECT_FOUR})
    driver = Driver("play", game="four", opponent="search", strength="easy", depth=0)
    assert "This game has no estimate" in driver.play("4").status
    assert not driver.view.select(".points")
    assert ninefold.game("four", rows=1, cols=7).value.key == "games.draw"
    use_code({"games/four.py": PLAIN_CONNECT_FOUR.replace("rows=6, cols=7", "rows=1, cols=3")})
    [advice] = host.check_game("four")
    assert "to_move, score, evaluate" in Catalogue()(advice)


def test_an_earlier_game_without_an_outcome_still_ends_in_a_loss():
    use_code({"games/greed.py": GREED.replace(", version=2", "")})
    assert ninefold.game("greed", heap=2).wins == {"X": 1, "O": 1}


@pytest.mark.parametrize(
    ("extra", "cause"),
    [
        ("def to_move(self, p): return 0", 'must return "X" or "O"'),
        ("def score(self, p): return 3", "two whole numbers"),
        ("def evaluate(self, p): return float('nan')", "must return a number"),
        ("def promising(self, p): return ['7']", "one or more of the legal moves"),
        ("def promising(self, p): return ['1']", "promising leaves out 2"),
        ("def canonical(self, p): return p[0]", "do not play alike"),
        ("def size(self, p): return 'big'", "whole number, or None"),
        ("def buttons(self, p): return {'1': (0, 0)}", "(x, y, width, height)"),
        ("players = 'Red'", "two different names"),
        ("pieces = 'chess'", "Choose from: marks"),
        ("limits = [1, 9]", "its least and its most"),
        ("limits = {'hep': (1, 9)}", "must name options of the game"),
        ("def size(self, p): return 3", "size promises at most 3 positions"),
    ],
)
def test_a_mistake_in_a_new_member_is_placed_at_its_line(extra, cause):
    name = extra.removeprefix("def ").split("(")[0].split()[0]
    source = GREED.replace(f"def {name}(", "def unused(") + f"    {extra}\n"
    use_code({"games/greed.py": source.replace("heap=5", "heap=4")})
    with pytest.raises(CodeFault) as fault:
        host.check_game("greed")
    assert fault.value.line == source.count("\n")
    assert cause in Catalogue()(fault.value.cause)


def test_limits_bound_an_option_and_names_are_said_in_the_pages_language():
    names = "players = ({'en': '<Fox>', 'zh-Hans': '狐狸'}, 'White')\n    limits = {'heap': (2, 9)}"
    use_code({"games/greed.py": f"{GREED}    {names}\n"})
    assert Driver("play", game="greed").view.status == "Your move, as <Fox>."
    assert "狐狸" in Driver("play", "zh-Hans", game="greed").view.status
    assert "白方" in Driver("play", "zh-Hans", game="greed").play("1").status
    with pytest.raises(BadOption):
        opening(game="greed", heap=10)


@pytest.mark.parametrize(
    ("options", "solvable"),
    [
        ({"game": "four"}, False),
        ({"game": "four", "rows": 4, "cols": 6}, False),
        ({"game": "four", "rows": 3, "cols": 4}, True),
        ({"game": "hexapawn", "rows": 5, "cols": 5}, False),
        ({"game": "hexapawn", "rows": 6, "cols": 4}, False),
        ({"game": "hexapawn", "rows": 4, "cols": 4}, True),
        ({"game": "greed", "heap": 30}, True),
        ({"game": "greed", "heap": 900}, False),
        ({"game": "dots", "rows": 3, "cols": 3}, False),
    ],
)
def test_a_game_is_known_to_be_too_big_without_solving_it(options, solvable):
    use_code({"games/four.py": PLAIN_CONNECT_FOUR, "games/greed.py": GREED})
    assert is_worth_solving(opening(**options)) is solvable


@pytest.mark.parametrize("kind", ["game-tree", "game-list", "search"])
def test_a_huge_game_is_not_counted_to_find_that_out(kind):
    use_code({"games/four.py": PLAIN_CONNECT_FOUR})
    with pytest.raises(Refusal) as refused:
        widget_class(kind)(Options({"game": "four"}))
    assert refused.value.reason.key == ("search.too_big" if kind == "search" else "limits.tree")


def test_an_impartial_game_cannot_keep_the_turn():
    use_code({"games/greed.py": GREED.replace("def score", "impartial = True\n    def unused")})
    with pytest.raises(CodeFault) as fault:
        host.check_game("greed")
    assert "need the players to alternate" in Catalogue()(fault.value.cause)


def test_an_earlier_game_keeps_the_helpers_of_a_later_base_class_and_its_properties():
    source = """
from ninefold import Game
class Helpers:
    pieces = 3
    def score(self, heap): return ["1"] * (heap > 0)
    def grid(self, heap): return ["#" * heap or " "]
class Mine(Game, Helpers):
    size = property(lambda self: 1 / 0)
    def start(self): return self.pieces
    def moves(self, heap): return self.score(heap)
    def play(self, heap, move): return heap - 1
"""
    use_code({"games/mine.py": source})
    assert len(Driver("play", game="mine").view.select(".tile")) == 3
