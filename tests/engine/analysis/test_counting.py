import csv
import json
from collections import Counter
from itertools import islice, permutations

import pytest

from ninefold.analysis.counting import Tally, census, distinct_moves, tally
from ninefold.analysis.listing import Selection, csv_lines
from ninefold.games import Line
from ninefold.jobs import finish
from ninefold.phrases import Refusal
from support.games import Countdown, opening
from support.textbook import Textbook


@pytest.fixture(scope="module")
def records():
    return list(Textbook().records())


@pytest.mark.parametrize(
    ("moves", "x", "o", "drawn"),
    [
        ("", 131_184, 77_904, 46_080),
        ("1", 14_652, 7_896, 5_184),
        ("2", 14_232, 10_176, 5_184),
        ("5", 15_648, 5_616, 4_608),
    ],
)
def test_games_by_result(moves, x, o, drawn):
    line = opening(moves)
    assert finish(tally(line.game).winners(line)) == {"X": x, "O": o, "D": drawn}


def test_the_tree_by_ply():
    layers = finish(census(opening()))
    assert [layer.positions for layer in layers] == [1, 9, 72, 252, 756, 1260, 1520, 1140, 390, 78]
    assert sum(layer.positions for layer in layers) == 5_478
    assert sum(layer.nodes for layer in layers) == 549_946
    assert sum(layer.final_positions for layer in layers) == 958
    assert [layer.winners for layer in layers[5:]] == [
        {"X": 1_440},
        {"O": 5_328},
        {"X": 47_952},
        {"O": 72_576},
        {"X": 81_792, "D": 46_080},
    ]


def test_the_tree_up_to_symmetry():
    layers = finish(census(opening(), merged=True))
    assert sum(layer.positions for layer in layers) == 765
    assert sum(layer.final_positions for layer in layers) == 138
    assert sum(layer.winners.total() for layer in layers) == 26_830


def test_three_openings():
    line = opening()
    groups = distinct_moves(line.game, line.position)
    assert groups == {"1": list("1379"), "2": list("2468"), "5": ["5"]}


def test_a_census_from_the_middle_names_the_right_winners(records):
    winners = sum((layer.winners for layer in finish(census(opening("159")))), Counter())
    assert winners == Counter(winner for moves, _, winner in records if moves.startswith("159"))


def test_any_game_is_counted():
    # Ways to write 10 as an ordered sum of ones and twos: a Fibonacci number.
    line = Line.begin(Countdown(10))
    assert finish(Tally(line.game).winners(line)).total() == 89


def test_the_list_equals_the_textbook(records):
    assert list(Selection(opening()).records()) == records


@pytest.mark.parametrize(
    ("moves", "winner", "length"),
    [
        ("", None, None),
        ("51", "O", None),
        ("", "D", 9),
        ("2", None, 6),
        ("", "O", 5),
        ("14253", None, None),
    ],
)
def test_any_page_of_a_selection(records, moves, winner, length):
    expected = [
        record
        for record in records
        if record[0].startswith(moves)
        and winner in (None, record[2])
        and length in (None, len(record[0]))
    ]
    selection = Selection(opening(moves), winner, length)
    assert finish(selection.count()) == len(expected)
    for skip in 0, len(expected) // 3, max(len(expected) - 2, 0), len(expected):
        assert list(islice(selection.records(skip), 5)) == expected[skip : skip + 5]


def test_moves_with_commas_survive_csv():
    selection = Selection(opening("1,2,3,5,4,6,8,7", rows=2, cols=5, k=4))
    assert list(csv.reader(csv_lines(selection.records()))) == [
        ["MOVES", "BOARD", "WINNER"],
        ["1,2,3,5,4,6,8,7,9,10", "XOXXOOOXXO", "D"],
        ["1,2,3,5,4,6,8,7,10,9", "XOXXOOOXOX", "D"],
    ]


def test_the_faulty_query_credits_some_draws_to_o():
    """Handing O the ninth move as well turns half of the draws into wins: 232,128 in all."""
    textbook = Textbook()
    drawn = list(Selection(opening(), "D").records())
    boards = (
        board[: int(moves[8]) - 1] + "O" + board[int(moves[8]) :] for moves, board, _ in drawn
    )
    credited = sum(textbook.winner(board) == "O" for board in boards)
    real_wins = finish(Selection(opening()).count()) - len(drawn)
    assert (real_wins, credited, real_wins + credited) == (209_088, 23_040, 232_128)


def test_cutting_every_order_of_the_squares_gives_the_same_games():
    games = {record.moves for record in Selection(opening()).records()}
    orders = ["".join(order) for order in permutations("123456789")]
    assert len(orders) == 362_880
    assert all(sum(order[:end] in games for end in range(5, 10)) == 1 for order in orders)


@pytest.mark.parametrize("job", [census, lambda line: Selection(line).count()])
def test_the_full_4_by_4_tree_is_refused_before_any_work(job):
    with pytest.raises(Refusal, match=r"limits\.tree"):
        next(job(opening(rows=4, cols=4, k=4)))


def test_final_boards_equal_the_uci_set(corpus):
    with (corpus / "tictactoe/uci-endgames.csv").open() as file:
        rows = [row for row in csv.reader(file) if row[-1] in ("positive", "negative")]
    expected = {("".join(r[:9]).upper().replace("B", "-"), r[9] == "positive") for r in rows}
    assert len(expected) == 958
    assert {(r.board, r.winner == "X") for r in Selection(opening()).records()} == expected


def test_counts_equal_the_oeis(corpus):
    terms = {k: v["terms"] for k, v in json.loads((corpus / "sequences.json").read_text()).items()}
    merged = finish(census(opening(), merged=True))
    assert [layer.positions for layer in merged] == terms["A008907"]
    assert [layer.final_positions for layer in merged] == terms["A048245"]
    for n in 1, 2, 3:
        line = opening(rows=n, cols=n, k=n)
        winners = finish(tally(line.game).winners(line))
        expected = [terms[name][n - 1] for name in ("A061527", "A061528", "A061529")]
        assert [winners[winner] for winner in "XOD"] == expected
