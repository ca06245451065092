"""Programs that a pupil might write for our exercises: the wrong fail, and the right pass."""

import pytest

from ninefold import host
from support.exercises import NAMES, exercise, passes, verdict

# Each is an exercise, a piece of its solution, and what replaces that piece.
ROW_TEST = "is_good(grid[n])"
LINE_SCORE = "line_score(four, mark)"
WEIGHTS = (
    "(lambda me, you: 0 if me and you else {0}[me] - {0}[you])"
    "(four.count(mark), 4 - four.count(mark) - four.count('-'))"
)
WRONG = [
    ("a016", "in range(9)", "in range(0, 9, 4)"),
    ("a016", ROW_TEST, "sum(grid[n]) == 45"),
    ("a016", ROW_TEST, f"({ROW_TEST} and is_good([grid[i][i] for i in range(9)]))"),
    ("a016", "in chunks(rows, 9)", "in chunks(rows, 9)[:5]"),
    ("allowed", "[1, 2, 3, 4]", "range(5)"),
    ("alpha_beta", "alpha >= beta", "alpha == beta"),
    ("alpha_beta", "alpha >= beta", "high and alpha >= beta"),
    ("alpha_beta", "alpha >= beta", "not high and alpha >= beta"),
    ("alpha_beta", "   alpha, beta)", "   *((alpha, inf) if high else (-inf, beta)))"),
    ("alpha_beta", "max(alpha, v)", "max(found)"),
    ("alpha_beta", "min(beta, v)", "min(found)"),
    ("alpha_beta", "-inf, inf", "-2, 2"),
    ("announce", "= diagonal(board)", "= __import__('noughts').winner(board)"),
    ("announce", "return board[2]", "return 'O'"),
    ("announce", "return board[0]", "return 'X'"),
    ("backtrack", "return found", "return max(found, 1)"),
    ("backtrack", "return found", "return min(found, 2)"),
    ("backtrack", "if 0 not in grid", "if grid.count(0) == 1"),
    ("backtrack", "in allowed(grid, cell)", "in allowed(grid, cell)[:1]"),
    ("biggest_leaf", "found = []", "found = [-1000]"),
    ("cans", "n + cans(n - 1)", "n * (n + 1) // 2"),
    ("careful_player", "len(takes(after)) == 0", "takes(after) is None"),
    ("careful_player", "takes(after)", "takes(board)"),
    ("careful_player", "len(boxes) > 0", "False"),
    ("connect_four", "return total", "return 0"),
    ("connect_four", "return total", "return __import__('random').Random(str(board)).random()"),
    ("count_games", "winner(board) is not None", "winner(board) == 'X'"),
    ("count_games", '"-" not in board', "board.count('-') < 3"),
    ("cut_order", "odd == 0 or odd == 3", "t[0] % 2 == t[1] % 2"),
    ("cut_order", "order[:end]", "int(order[:end])"),
    ("grundy_values", "mex(reach)", "heap % (max(takes) + 1)"),
    ("grundy_values", "mex(reach)", "len(set(reach))"),
    ("grundy_values", "mex(reach)", "min(set(range(10)) - set(reach))"),
    ("grundy_values", "in takes", "in takes[:3]"),
    ("hdu1564", "n % 2 == 0", "n % 2 == 0 and n != 4"),
    ("hdu5591", "n % 2", "n % 2 == 1"),
    ("hdu5591", "n % 2", "n % 2 * (n != 5)"),
    ("hdu5591", "cases = int(input())", "cases = int(input()[0])"),
    ("hidden_singles", '"123456789"', '"123456"'),
    ("hidden_singles", "places(unit, digit)", "places(unit[:8], digit)"),
    ("hidden_singles", "== 1", "== 1 and len(unit[cells[0]]) > 1"),
    ("hidden_singles", "= cells[0]", "= cells[0]; break"),
    ("hidden_singles", "found[digit]", "found[int(digit)]"),
    ("labels", "if left >= 0:", "if left < 0: break\n            else:"),
    ("line_points", "return 1000", "return 400"),
    ("line_points", "return 100\n", "return 12\n"),
    ("line_points", "return 2", "return 3"),
    ("line_points", "marks.count(mark)", "marks.count('X')"),
    ("memory", "board not in memory", "not memory.get(board)"),
    ("minimax", "minimax(b, other(mark))", "score(b)"),
    ("minimax", "min(found)", "found[0]"),
    ("minimax", "in children(board, mark)", "in children(board, mark)[:6]"),
    ("minimax", "in children(board, mark)", "in children(board, mark)[-6:]"),
    ("never_lose", "return n", "return n - 1"),
    ("own_opponent", "print(result(board))", "print('X wins')"),
    ("own_opponent", "result(board) is None", "result(board) in (None, 'O wins')"),
    ("own_opponent", "random.choice(free)", "random.choice([2, 3, 4, 6, 7, 8])"),
    ("two_players", "ask_move(board)", "int(input())"),
    (
        "two_players",
        "print_board(board)\n        n = ask_move(board)",
        "n = ask_move(board); print_board(board)",
    ),
    ("two_players", "mark = other(mark)", "mark = other(mark); print(result(board))"),
    ("is_legal", "typed == str(square)", "len(typed) == 1 and typed in str([square])"),
    ("playout", "random.choice(boards)", "boards[0]"),
    ("playout", "winner(board) is None", "'-' not in board"),
    ("propagate", "while changed", "for _ in range(3)"),
    ("same_position", "b in [a, mirror(a)]", "sorted(a) == sorted(b)"),
    (
        "same_position",
        "b in [a, mirror(a)]",
        "b[::2] in (a[::2], mirror(a)[::2]) and sorted(a) == sorted(b)",
    ),
    (
        "same_position",
        "b in [a, mirror(a)]",
        "any(b[:4] + b[5:] == c[:4] + c[5:] for c in (a, mirror(a)))",
    ),
    (
        "same_position",
        "b in [a, mirror(a)]",
        "b.replace('O', 'X') in (a.replace('O', 'X'), mirror(a).replace('O', 'X'))",
    ),
    ("same_position", "return True", "return 'True'"),
    ("scoring_player", "t > most", "best is None"),
    ("scoring_player", "return best", "return most"),
    ("short_queen", "up >= 0 and left >= 0", "up == left >= 0"),
    ("short_queen", "up >= 0 and left >= 0", "up >= 0 and left >= 0 and max(row, col) < 8"),
    ("short_queen", "[1, 2, 3]", "range(1, 7)"),
    ("short_queen", "return squares", "return list(squares)"),
    ("winner", '["XXX", "OOO"]', '["XXX"]'),
    ("winner", "return None", "return 'None'"),
]
RIGHT = [
    ("a016", ROW_TEST, "len(set(grid[n])) == 9"),
    ("alpha_beta", "max(found)\n    return min(found)", "alpha\n    return beta"),
    ("announce", "return board[2]", "return board[4]"),
    ("backtrack", "count_solutions(grid)\n    grid[cell] = 0", "count_solutions(grid[:])"),
    ("board_alpha_beta", "max(found)\n    return min(found)", "alpha\n    return beta"),
    ("careful_player", "return board.moves[0]", "return board.moves[-1]"),
    ("connect_four", LINE_SCORE, WEIGHTS.format([0, 1, 2, 3, 4])),
    ("connect_four", LINE_SCORE, WEIGHTS.format([0, 1, 3, 9, 27])),
    ("connect_four", LINE_SCORE, WEIGHTS.format([0, 1, 10, 100, 1000])),
    ("count_games", '"-" not in board', "board.count('-') < 2"),
    ("cut_order", "odd == 0 or odd == 3", "t[0] % 2 == t[1] % 2 == t[2] % 2"),
    ("hdu1564", '"8600"', "8600"),
    ("hdu5591", "n % 2", "n & 1"),
    ("hidden_singles", "found = {}", "found = __import__('collections').defaultdict(int)"),
    ("line_points", "return 100\n", "return 13\n"),
    ("print_board", "print(row[0], row[1], row[2])", "print('  '.join(map(str, row)), '')"),
    ("same_position", "return True", "return 1"),
    ("scoring_player", "t > most", "t >= most"),
    ("short_queen", "return squares", "return frozenset(squares)"),
]
FAILURES = (
    "wrong",
    "wrong_answer",
    "returned_none",
    "raised",
    "test_failed",
    "lost",
    "illegal",
    "fell",
)


def edited(name, old, new):
    solution = exercise(name).solution
    assert solution.count(old) == 1
    return solution.replace(old, new)


@pytest.mark.parametrize(("name", "old", "new"), WRONG)
def test_a_wrong_program_fails(name, old, new):
    assert verdict(name, edited(name, old, new)) in FAILURES


@pytest.mark.parametrize(("name", "old", "new"), RIGHT)
def test_another_right_program_passes(name, old, new):
    assert passes(name, edited(name, old, new))


def test_the_connect_four_helper_finds_each_line_once():
    exec(exercise("connect_four").starter, names := {})
    cells = [[chr(ord("A") + 7 * row + col) for col in range(7)] for row in range(6)]
    lines = [
        "".join(cells[row + n * down][col + n * across] for n in range(4))
        for row in range(6)
        for col in range(7)
        for down, across in [(0, 1), (1, 0), (1, 1), (1, -1)]
        if row + 3 * down < 6 and 0 <= col + 3 * across < 7
    ]
    assert sorted(names["fours"]("/".join(map("".join, cells)))) == sorted(lines)


def test_the_readers_alpha_beta_visits_the_published_number_of_nodes():
    exec(exercise("board_alpha_beta").solution, names := {})
    assert names["measure"]("-" * 9, "X") == [0, 18_297]


def test_the_lesson_computes_the_count_that_the_readers_ordering_gives():
    exec(exercise("move_ordering").solution, ordering := {})
    exec(exercise("board_alpha_beta").solution, search := {})
    place, in_order = __import__("noughts").place, ordering["in_order"]
    search["children"] = lambda board, mark: [place(board, n, mark) for n in in_order(board, mark)]
    assert search["measure"]("-" * 9, "X") == [0, host.evaluate("visits_when_ordered()")]


def test_a_missing_return_is_suspected_only_where_none_is_never_the_answer():
    assert verdict("minimax", "def minimax(board, mark): pass") == "returned_none"
    assert verdict("winner", edited("winner", '"357"', '"123"')) == "wrong"


@pytest.mark.parametrize("name", [name for name in NAMES if exercise(name).cases])
def test_knowing_the_listed_cases_and_the_commonest_answer_is_not_enough(name):
    task = exercise(name)
    answers = [case[-1] for case in task.cases]
    usual = max(answers, key=answers.count)
    listed = task.cases[: -20 if task.kind == "judge" else -200]
    table = {repr(case[:-1]): case[-1] for case in listed}
    code = f"def {task.name}(*given): return {table}.get(repr(given), {usual!r})\n"
    if task.kind == "judge":
        code += f"import sys; print({task.name}(sys.stdin.read()))"
    assert verdict(name, code) in FAILURES


@pytest.mark.parametrize("missed", range(8))
def test_each_symmetry_is_needed(missed):
    images = f"[c for i, c in enumerate((a, mirror(a)), 2 * step) if i != {missed}]"
    assert verdict("same_position", edited("same_position", "[a, mirror(a)]", images)) == "wrong"


@pytest.mark.parametrize("name", ["winner", "announce"])
def test_each_mark_wins_on_each_line(name):
    lines = ["159", "357"] + ["123", "456", "789", "147", "258", "369"] * (name == "winner")
    seen = {
        (line, *marks)
        for board, _ in exercise(name).cases
        for line in lines
        if len(marks := {board[int(square) - 1] for square in line}) == 1
    }
    assert seen >= {(line, mark) for line in lines for mark in "XO-"}
