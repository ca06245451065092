"""A course's own games: loading them, drawing them, and explaining their faults."""

import gc
import json
import weakref
from textwrap import dedent

import pytest

from ninefold.analysis.grundy import grundy
from ninefold.analysis.solving import Solution, solver
from ninefold.authored import files
from ninefold.authored.game_check import GameCheck
from ninefold.games import Value
from ninefold.jobs import finish
from ninefold.locales import LANGUAGES, Catalogue
from ninefold.phrases import CodeFault, Refusal
from support.courses import use_code
from support.games import opening
from support.lessons import OUR_CODE
from support.widgets import Driver

SOUND = """\
from ninefold.games import Game, Value

class Mine(Game):
    def __init__(self, counters=5):
        self.counters = counters
    def start(self):
        return self.counters
    def moves(self, n):
        return ["1", "2"][:n]
    def play(self, n, move):
        return n - int(move)
"""


def install(old="", new="", more=""):
    """The sound game with one change. Methods in `more` start on line 12."""
    assert old in SOUND
    added = "".join(f"    {line}\n" for line in dedent(more).strip().splitlines())
    use_code({"games/mine.py": SOUND.replace(old, new, 1) + added})


def install_ours():
    use_code(OUR_CODE)


def solve(line):
    return finish(solver(line.game).solve(line.position))


BREACHES = [
    ({"old": "class Mine(Game):", "new": "class Mine(Game)"}, 3, "SyntaxError"),
    ({"old": "\n\n", "new": "\nimport nowhere\n"}, 2, "No module named 'nowhere'"),
    ({"old": "\n\n", "new": "\nraise SystemExit\n"}, 2, "SystemExit"),
    ({"old": "(Game)"}, 1, "there is no game here"),
    ({"old": "def play", "new": "def make"}, 3, "Mine still needs these methods: play."),
    ({"old": "counters=5", "new": "counters"}, 4, "needs a default"),
    ({"old": "counters=5", "new": "moves=5"}, 4, "“moves” is already an option"),
    ({"old": "= counters", "new": "= countrs"}, 5, "NameError"),
    ({"old": "return self.counters", "new": "return [5]"}, 6, "[5], which is not hashable"),
    ({"old": "(self, n):", "new": "(self):"}, 8, "TypeError"),
    ({"old": '["1", "2"]', "new": "[1, 2]"}, 8, "moves gave the move 1."),
    ({"old": '"2"', "new": '"2,2"'}, 8, "no space or comma"),
    ({"old": '"2"', "new": '"1"'}, 8, "lists “1” twice"),
    ({"old": '["1", "2"][:n]', "new": '"12"'}, 8, "must return a list of moves"),
    ({"old": '["1", "2"][:n]', "new": "iter(str, None)"}, 8, "more than 100,000 moves"),
    ({"old": "[:n]"}, 8, "still going after 20,000 moves"),
    ({"old": "return n -", "new": "n -="}, 10, "play returned None"),
    ({"old": "int(move)", "new": "int(move) * (n != 3)"}, 10, "position 3 can come round again"),
    ({"old": "int(move)", "new": "int(move) + 0 // (n - 3)"}, 11, "zero (after the moves 1,1)"),
    ({"old": "n - int(move)", "new": "object()"}, 10, "two different answers"),
    ({"old": "n - int(move)", "new": "self.play(n, move)"}, 11, "RecursionError"),
    ({"more": "def text(self, n): return str(n % 2)"}, 12, "both written “1”"),
    ({"more": "def text(self, n): return n"}, 12, "must return a string"),
    ({"more": "def outcome(self, n): return 1"}, 12, "must return Value.WIN"),
    ({"more": "def theory(self, n): return Value.WIN"}, 12, "wrong about 3"),
    ({"more": "impartial = True\ndef outcome(self, n): return Value.WIN"}, 12, "Grundy values"),
    ({"more": "def grid(self, n): return n"}, 12, "a list of rows"),
    ({"more": "def grid(self, n): return [[n]]"}, 12, "grid gave the cell 5"),
    ({"more": "def svg(self, n): return '<g>'"}, 12, "not well formed"),
]


@pytest.mark.parametrize(("change", "line", "cause"), BREACHES, ids=[b[2] for b in BREACHES])
def test_a_breach_is_explained_at_its_line(change, line, cause):
    install(**change)
    with pytest.raises(CodeFault) as fault:
        GameCheck(opening(game="mine").game).run()
    words = Catalogue()(fault.value.reason)
    assert words.startswith(f"games/mine.py:{line}: ")
    assert cause in words
    assert all(Catalogue(language)(fault.value.reason) for language in LANGUAGES)


def test_a_trial_says_whether_it_saw_everything(monkeypatch):
    install()
    assert GameCheck(opening(game="mine", counters=5000).game).run()
    monkeypatch.setattr("ninefold.authored.game_check.MOVES_A_POSITION", 1)
    assert not GameCheck(opening(game="mine", counters=5000).game, limit=6000).run()


def test_options_take_the_types_of_their_defaults():
    install("counters=5):", "counters=5, on=False, word='a', sizes=(1,)):")
    source = files.source("games/mine.py").replace("= counters", "= counters, on, word, sizes")
    use_code({"games/mine.py": source.replace("[:n]", "[:0]")})
    assert opening(game="mine").position == (5, False, "a", (1,))
    given = {"counters": "７", "on": "yes", "word": "007", "sizes": "2, 3"}
    assert opening(game="mine", **given).position == (7, True, "007", (2, 3))
    with pytest.raises(Refusal, match="not_a_number"):
        opening(game="mine", counters="many")


def test_a_game_may_refuse_its_options():
    install_ours()
    with pytest.raises(Refusal) as refused:
        opening(game="wythoff", heaps="1,2,3")
    assert Catalogue()(refused.value.reason).endswith("options: there are two heaps, such as 5,7")


def test_a_course_game_takes_the_place_of_a_built_in_one():
    use_code({"games/nim.py": SOUND})
    assert opening(game="nim").position == 5


def test_nothing_outlives_the_code_that_it_came_from():
    install()
    assert Driver("game-tree", game="mine", counters=3).view.status.count("O wins in 2")
    old = weakref.ref(opening(game="mine", counters=3).game)
    install('"2"]', '"2", "3"]')
    assert solve(opening(game="mine", counters=3)) == Solution(Value.WIN, 1)
    gc.collect()
    gc.collect()  # the first frees the module, and only then can the games go
    assert old() is None


def test_a_long_game_needs_no_deep_stack():
    install()
    assert solve(opening(game="mine", counters=6000)) == Solution(Value.LOSS, 4000)


def test_theory_spares_the_search_and_draws_are_solved():
    install(more="def theory(self, n): return Value.WIN if n % 3 else Value.LOSS")
    assert solve(opening(game="mine", counters=99_999)) == Solution(Value.LOSS, None)
    install(more="def outcome(self, n): return Value.DRAW")
    assert solve(opening(game="mine")).value is Value.DRAW


def test_a_game_too_big_is_refused_and_the_second_time_at_once():
    install()
    line = opening(game="mine", counters=100_000)
    with pytest.raises(Refusal, match=r"limits\.moves_tried"):
        solve(line)
    with pytest.raises(Refusal, match=r"limits\.moves_tried"):
        next(solver(line.game).solve(line.position))
    with pytest.raises(Refusal, match=r"limits\.plies"):
        Driver("game-tree", game="mine", counters=5000)


@pytest.mark.parametrize(
    "more",
    [
        "def text(self, n): return str(n + 0 // (n - 3))",
        "def grid(self, n): return [['#'] * (n + 0 // (n - 3))]",
    ],
)
@pytest.mark.parametrize(
    ("kind", "options", "move"),
    [("play", {"opponent": "human"}, "2"), ("play", {}, "1"), ("game-tree", {}, "2")],
)
def test_in_a_page_a_fault_takes_the_move_back(more, kind, options, move):
    install(more=more)
    driver = Driver(kind, game="mine", **options)
    view = driver.press("move", move)
    assert view.status.startswith("games/mine.py:12: ZeroDivisionError")
    assert view.position == "5"


def test_a_perfect_opponent_that_cannot_play_is_refused_when_the_figure_is_drawn():
    install()
    with pytest.raises(Refusal, match=r"limits\.moves_tried"):
        Driver("play", game="mine", counters=100_000)
    driver = Driver("play", game="mine", counters=100_000, opponent="random")
    assert "too big to solve" in driver.press("opponent", "perfect").status
    install("int(move)", "int(move) * (n != 3)")
    with pytest.raises(CodeFault) as fault:
        Driver("play", game="mine")
    assert "mine.py:10: the position 3 can come round" in Catalogue()(fault.value.reason)


def test_numbers_are_drawn_as_heaps_whose_counters_make_the_moves():
    install(more="impartial = True")
    view = Driver("play", game="mine", show="theory, values").view
    assert len(view.select(".counter")) == 5
    assert view.values("button.counter", "data-move") == ["2", "1"]
    assert view.texts(".nimber") == ["0", "1"]
    assert view.values("[data-grundy]", "data-grundy") == ["2"]


def test_a_grid_keeps_text_as_text_and_lists_the_moves_that_it_leaves_out():
    install(more="def grid(self, n): return [['<i>', ('#', '1')], 'X']")
    view = Driver("play", game="mine").view
    assert (len(view.select(".cell")), view.texts(".symbol")) == (4, ["<i>"])
    assert view.values(".cell[data-move]", "data-move") == ["1"]
    assert view.values(".spare", "data-move") == ["2"]


def test_a_game_may_draw_itself():
    install(more="""def svg(self, n): return f'<circle r="{n}"/>'""")
    assert Driver("play", game="mine").play("1").values(".drawing circle", "r") == ["3"]
    assert "5" in Driver("game-tree", game="mine").view.values(".node circle", "r")


def test_a_grid_too_large_gives_way_to_the_default_board():
    install_ours()
    view = Driver("play", game="wythoff", heaps="30,25").view
    assert (view.texts(".heap-name b"), view.select(".cell")) == (["30", "25"], [])


def test_wythoff_has_the_published_values(corpus):
    install_ours()
    sequences = json.loads((corpus / "sequences.json").read_text())
    game = opening(game="wythoff").game
    table = [finish(grundy(game, (a, total - a))) for total in range(13) for a in range(total + 1)]
    assert table == sequences["A004481"]["terms"]
    pairs = zip(sequences["A000201"]["terms"][:15], sequences["A001950"]["terms"], strict=False)
    assert {finish(grundy(game, pair)) for pair in pairs} == {0}


def test_chomp_has_the_published_losing_positions(corpus):
    install_ours()
    terms = json.loads((corpus / "sequences.json").read_text())["A029900"]["terms"]
    game = opening(game="chomp").game
    for n, top in enumerate(terms[:8]):
        assert finish(solver(game).value((top, n, n))) is Value.LOSS
