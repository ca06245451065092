"""What must hold of every registered game, and of those in our own course."""

from functools import cache
from pathlib import Path

import pytest

from ninefold.analysis.grundy import by_search, grundy
from ninefold.analysis.solving import solver
from ninefold.games import GAMES, Line, Value
from ninefold.games.game import SolvedGame
from ninefold.jobs import finish
from ninefold.locales import LANGUAGES, Catalogue
from ninefold.phrases import Refusal
from support.courses import use_code
from support.games import opening, reachable
from support.lessons import OUR_CODE

# Options small enough to search by brute force.
VARIANTS = {
    "tictactoe": [
        {},
        {"misere": True, "first": "O"},
        {"rows": 2, "cols": 4},
        {"rows": 3, "cols": 2, "k": 2, "misere": True},
        {"rows": 1, "cols": 1, "k": 1},
    ],
    "guess": [{}, {"n": 12, "x": 4}, {"n": 5, "x": 5}, {"n": 1}],
    "stone": [{"n": 1}, {"n": 2}, {"n": 3}, {"n": 4}],
    "nim": [
        {},
        {"heaps": "1,3,5,2", "misere": True},
        {"heaps": "0"},
        {"heaps": "1,1", "misere": 1},
    ],
    "heaps": [
        {"rule": "1,3,4", "heaps": "9,6"},
        {"rule": "0.77", "heaps": "9"},
        {"rule": "0.137", "heaps": "11,0,3"},
        {"rule": "4.2051", "heaps": "8"},
        {"rule": "0.12", "heaps": "7,4"},
    ],
    "connect4": [{"rows": 4, "cols": 2}, {"rows": 1, "cols": 7}, {"rows": 2, "cols": 4}],
    "hexapawn": [{}, {"rows": 4, "cols": 2}],
    "dots": [{"rows": 1, "cols": 1}, {"rows": 1, "cols": 3}],
    "chomp": [{}],
    "wythoff": [{}],
    "forgetful-stone": [{}],
}
NAMES = [*GAMES, *(Path(file).stem for file in OUR_CODE if file.startswith("games/"))]
CASES = [{"game": name, **options} for name in NAMES for options in VARIANTS[name]]


@pytest.fixture(scope="module", params=CASES, ids=str)
def lines(request):
    use_code(OUR_CODE)
    return reachable(opening(**request.param))


def brute_force(game):
    @cache
    def future(position):
        """(value, haste), where higher is better."""
        futures = [future(game.play(position, move)) for move in game.moves(position)]
        later = [(-value, -haste + value) for value, haste in futures]
        return max(later, default=(game.outcome(position), 0))

    return future


def test_moves_are_distinct_words_that_read_back(lines):
    for line in lines:
        assert len(set(line.legal)) == len(line.legal)
        assert all(move and not {" ", ","} & set(move) for move in line.legal)
        assert Line.read(line.game, line.text).position == line.position


def test_text_tells_positions_apart(lines):
    game = lines[0].game
    positions = {line.position for line in lines}
    assert len({game.text(position) for position in positions}) == len(positions)


def test_declared_size_is_never_too_small(lines):
    size = lines[0].game.size(lines[0].position)
    assert size is None or size >= len({line.position for line in lines})


def test_shortcuts_agree_with_brute_force(lines):
    game = lines[0].game
    future, by_key = brute_force(game), {}
    for line in lines:
        value, haste = future(line.position)
        assert by_key.setdefault(game.canonical(line.position), (value, haste)) == (value, haste)
        if not line.over:
            assert game.theory(line.position) in (None, value)
            tried = [future(line.then(move).position) for move in game.promising(line.position)]
            assert (-value, -haste - value) in tried
        if isinstance(game, SolvedGame):
            winning = [move for move in line.legal if future(line.then(move).position)[0] < 0]
            assert list(game.winning_moves(line.position)) == winning
        if game.impartial:
            worth = finish(grundy(game, line.position))
            assert worth == finish(by_search(game).of(line.position))
            assert (worth == 0) == (value < 0)


def test_the_solver_agrees_with_brute_force(lines):
    game = lines[0].game
    future = brute_force(game)
    for line in lines:
        value, haste = future(line.position)
        solution = finish(solver(game).solve(line.position))
        assert solution.value == value
        assert solution.value is Value.DRAW or solution.remoteness == abs(haste)


@pytest.mark.parametrize("move", ["", "0", "-1", "999999", "<b>", "1.5", "9" * 5000])
def test_an_illegal_move_is_refused_in_every_language(lines, move):
    with pytest.raises(Refusal) as refused:
        lines[0].then(move)
    for language in LANGUAGES:
        assert 0 < len(Catalogue(language)(refused.value.reason)) < 200
