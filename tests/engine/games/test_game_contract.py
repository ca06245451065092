"""What must hold of every registered game, and of those in our own course."""

from collections import Counter
from functools import cache, reduce
from pathlib import Path
from random import Random

import pytest

from ninefold.analysis.counting import census, tally
from ninefold.analysis.grundy import by_search, grundy
from ninefold.analysis.lookahead import BREADTH, look_ahead
from ninefold.analysis.solving import Solution, solver
from ninefold.analysis.tracing import search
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
    "tree": [{}, {"leaves": "[[0,[2,-3]],-4,[0,[0]]]"}],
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
        """(value, margin, haste), where higher is better."""
        x, o = game.score(position)
        lead = x - o if game.to_move(position) == "X" else o - x
        later = [after_move(position, move) for move in game.moves(position)]
        return max(later) if later else (game.outcome(position), lead, 0)

    def after_move(position, move):
        after = game.play(position, move)
        value, lead, haste = future(after)
        if game.to_move(after) is None or game.to_move(after) != game.to_move(position):
            value, lead, haste = -value, -lead, -haste
        return value, lead, haste - value

    return future, after_move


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
    (future, after_move), by_key = brute_force(game), {}
    for line in lines:
        best = future(line.position)
        value = best[0]
        assert by_key.setdefault(game.canonical(line.position), best) == best
        if not line.over:
            assert game.theory(line.position) in (None, value)
            assert best in [after_move(line.position, m) for m in game.promising(line.position)]
        if isinstance(game, SolvedGame):
            winning = [move for move in line.legal if after_move(line.position, move)[0] > 0]
            assert list(game.winning_moves(line.position)) == winning
        if game.impartial:
            worth = finish(grundy(game, line.position))
            assert worth == finish(by_search(game).of(line.position))
            assert (worth == 0) == (value < 0)


def test_the_solver_agrees_with_brute_force(lines):
    game = lines[0].game
    future, _ = brute_force(game)
    for line in lines:
        value, lead, haste = future(line.position)
        solution = finish(solver(game).solve(line.position))
        assert (solution.value, solution.margin or 0) == (value, lead)
        assert solution.value is Value.DRAW or solution.remoteness == abs(haste)


@pytest.mark.parametrize("effort", [3, 40, 400, 10**6])
def test_a_search_claims_only_what_is_so_and_with_enough_effort_knows_all(lines, effort):
    game = lines[0].game
    future, after_move = brute_force(game)
    unfinished = [line for line in lines if not line.over]
    for line in Random(effort).sample(unfinished, min(len(unfinished), 12)):
        found = finish(look_ahead(game, line.position, effort))
        assert found.visited <= effort
        assert found.exact or effort < 10**6 or len(line.legal) > BREADTH
        for move, outlook in found.outlooks.items():
            value, lead, haste = after_move(line.position, move)
            if isinstance(outlook, Solution):
                assert outlook.value == value
                assert outlook.margin in (None, lead)
                assert outlook.remoteness in (None, abs(haste))
        for move, expected in found.best.items():
            reduce(Line.then, expected, line)  # which refuses an illegal move
            value, _, haste = after_move(line.position, move)
            assert value == future(line.position)[0] or not found.exact
            assert found.within is None or (value == 1 and -haste <= found.within)


def test_the_counts_agree_with_a_walk(lines):
    start = lines[0]

    @cache
    def winners(position, mover):
        game, found = start.game, Counter()
        for move in game.moves(position):
            after = game.play(position, move)
            found += winners(after, game.to_move(after) or "XO"[mover == "X"])
        return found or Counter(
            [{1: mover, 0: "D", -1: "XO"[mover == "X"]}[game.outcome(position)]]
        )

    expected = winners(start.position, start.mover)
    assert finish(tally(start.game).winners(start)) == expected
    assert sum((layer.winners for layer in finish(census(start))), Counter()) == expected
    first = start.mover == start.game.marks[0]
    root = finish(search(start.game, "alpha-beta").run(start))
    value, lead, _ = brute_force(start.game)[0](start.position)
    assert root.score == (lead or value) * (1 if first else -1)


@pytest.mark.parametrize("move", ["", "0", "-1", "999999", "<b>", "1.5", "9" * 5000])
def test_an_illegal_move_is_refused_in_every_language(lines, move):
    with pytest.raises(Refusal) as refused:
        lines[0].then(move)
    for language in LANGUAGES:
        assert 0 < len(Catalogue(language)(refused.value.reason)) < 200
