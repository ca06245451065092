from math import inf

import pytest

from ninefold.analysis.tracing import METHODS, search, stack_at
from ninefold.jobs import finish
from support.games import opening, reachable
from support.textbook import Textbook

TEXTBOOK = Textbook()


def run(line, method):
    return finish(search(line.game, method).run(line))


def log_alpha_beta(board, prunes, log, alpha=-inf, beta=inf):
    """Logs (board, alpha, beta) on entering a node and each time a child reports to it."""
    log.append((board, alpha, beta))
    if winner := TEXTBOOK.winner(board):
        return {"X": 1, "D": 0, "O": -1}[winner]
    maximising, scores = board.count("X") == board.count("O"), []
    for child in TEXTBOOK.children(board).values():
        scores.append(log_alpha_beta(child, prunes, log, alpha, beta))
        if prunes:
            alpha, beta = (max(alpha, *scores), beta) if maximising else (alpha, min(beta, *scores))
        log.append((board, alpha, beta))
        if alpha >= beta:
            break
    return max(scores) if maximising else min(scores)


def test_nodes_from_the_empty_board():
    nodes = [run(opening(), method).nodes for method in METHODS]
    assert nodes[:2] == [549_946, 18_297]
    assert nodes == sorted(set(nodes), reverse=True)


@pytest.mark.parametrize("method", METHODS)
def test_every_method_finds_the_true_score(method):
    for line in reachable(opening())[::7]:
        value, _ = TEXTBOOK.solve(line.game.text(line.position))
        assert run(line, method).score == (value if line.mover == "X" else -value)


@pytest.mark.parametrize("method", ["minimax", "alpha-beta"])
@pytest.mark.parametrize("moves", ["159", "1529", "14253"])
def test_each_step_is_where_the_textbook_search_is(moves, method):
    line, expected = opening(moves), []
    prunes = method == "alpha-beta"
    log_alpha_beta(line.game.text(line.position), prunes, expected)
    root, steps = run(line, method), []
    for step in range(root.steps):
        visit, reports = stack_at(root, step)[-1]
        window = visit.after(reports)[1:] if prunes else (-inf, inf)
        steps.append((line.game.text(visit.position), *window))
    assert steps == expected
