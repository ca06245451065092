"""Programs that a pupil might write for our exercises: the wrong fail, and the right pass."""

import pytest

from support.exercises import NAMES, exercise, passes, verdict

# Each is an exercise, a piece of its solution, and what replaces that piece.
UNITS = "boxes + grid + list(zip(*grid))"
UNIT_TEST = "sorted(unit) == list(range(1, 10))"
MEX = "min(set(range(len(reach) + 1)) - set(reach))"
SCORES = "minimax(place(board, s, mark), other(mark))"
LINE_SCORES = "mine * mine\n        if mine == 0:\n            total -= theirs * theirs"
WEIGHTED = "{0}[mine]\n        if mine == 0:\n            total -= {0}[theirs]"
WRONG = [
    ("a016", UNITS, "[boxes[0], grid[0], next(zip(*grid))]"),
    ("a016", UNITS, "boxes[::4] + grid + list(zip(*grid))"),
    ("a016", UNITS, f"{UNITS} + [[grid[i][i] for i in range(9)]]"),
    ("a016", UNIT_TEST, "sum(unit) == 45"),
    ("a016", UNIT_TEST, "sum(unit) == 45 and __import__('math').prod(unit) == 362880"),
    ("a016", UNIT_TEST, "all(a != b for a, b in zip(unit, unit[1:]))"),
    ("a016", "len(digits), 81", "min(len(digits), 5 * 81), 81"),
    ("alpha_beta", "alpha >= beta", "False"),
    ("alpha_beta", "alpha >= beta", "alpha == beta"),
    ("alpha_beta", "alpha >= beta", "high and alpha >= beta"),
    ("alpha_beta", "alpha >= beta", "not high and alpha >= beta"),
    ("alpha_beta", "not high, alpha, beta", "not high, *((alpha, inf) if high else (-inf, beta))"),
    ("alpha_beta", "max(alpha, scores[-1])", "max(scores)"),
    ("alpha_beta", "min(beta, scores[-1])", "min(scores)"),
    ("alpha_beta", "-inf, inf", "-2, 2"),
    ("alpha_beta", "return seen", "return sorted(seen)"),
    ("announce", "diagonal_winner(board))", "__import__('noughts').winner(board))"),
    ("announce", "return board[2]", "return 'O'"),
    ("announce", "return board[0]", "return 'X'"),
    ("announce", 'board[8] != "-"', "board[8]"),
    ("backtrack", "return found", "return max(found, 1)"),
    ("backtrack", "return found", "return min(found, 2)"),
    ("backtrack", "if 0 not in grid", "if grid.count(0) == 1"),
    ("backtrack", "in allowed(grid, cell)", "in allowed(grid, cell)[:1]"),
    ("connect_four", "return total", "return 0"),
    ("connect_four", "return total", "return -total"),
    ("connect_four", "return total", "return __import__('random').Random(str(board)).random()"),
    ("connect_four", "total -= theirs * theirs", "pass"),
    ("connect_four", "total -= theirs", "total += theirs"),
    ("count_games", "winner(board) or", "winner(board) == 'X' or"),
    ("count_games", "not free_squares(board)", "len(free_squares(board)) < 3"),
    ("count_games", "return total", "return str(total)"),
    ("cut_order", "len({t % 2 for t in times}) == 1", "all(t % 2 for t in times)"),
    ("cut_order", "len({t % 2 for t in times}) == 1", "times[0] % 2 == times[1] % 2"),
    ("cut_order", "min(end, max(times))", "max(times); break"),
    ("cut_order", "order[:end]", "int(order[:end])"),
    ("grundy_values", MEX, "heap % (max(takes) + 1)"),
    ("grundy_values", MEX, "len(set(reach))"),
    ("grundy_values", MEX, "min({0, 1, 2, 3} - set(reach))"),
    ("grundy_values", MEX, "min(set(range(10)) - set(reach))"),
    ("grundy_values", "in takes", "in takes[:3]"),
    ("hdu1564", "n % 2", "n % 2 or n == 4"),
    ("hdu1564", "n % 2", "n in (1, 3) or n > 10 and n % 2"),
    ("hdu5591", "n % 2", "n % 2 == 1"),
    ("hdu5591", "n % 2", "n % 2 * (n != 5)"),
    ("hdu5591", "range(int(input()))", "range(int(input()[0]))"),
    ("hidden_singles", '"123456789"', '"123456"'),
    ("hidden_singles", "enumerate(unit)", "enumerate(unit[:8])"),
    ("hidden_singles", "== 1", "== 1 and len(unit[places[0]]) > 1"),
    ("hidden_singles", "= places[0]", "= places[0]; break"),
    ("hidden_singles", "found[digit]", "found[int(digit)]"),
    ("minimax", SCORES, "{'X': 1, 'O': -1, None: 0}[winner(place(board, s, mark))]"),
    ("minimax", "else min(scores)", "else scores[0]"),
    ("minimax", "for s in free_squares(board)", "for s in free_squares(board)[:6]"),
    ("minimax", "for s in free_squares(board)", "for s in free_squares(board)[-6:]"),
    ("never_lose", "forcing(board, mark) or ", ""),
    ("never_lose", "or quiet)[0]", "or quiet)[0] - 1"),
    ("same_position", "b in (a, mirror(a))", "sorted(a) == sorted(b)"),
    ("same_position", "b in (a, mirror(a))", "b[:8] in (a[:8], mirror(a)[:8]) or b == a[1:] + '-'"),
    (
        "same_position",
        "b in (a, mirror(a))",
        "b[::2] in (a[::2], mirror(a)[::2]) and sorted(a) == sorted(b)",
    ),
    (
        "same_position",
        "b in (a, mirror(a))",
        "any(b[:4] + b[5:] == c[:4] + c[5:] for c in (a, mirror(a)))",
    ),
    (
        "same_position",
        "b in (a, mirror(a))",
        "b.replace('O', 'X') in (a.replace('O', 'X'), mirror(a).replace('O', 'X'))",
    ),
    ("same_position", "return True", "return 'True'"),
    ("short_queen", "step <= min(row, col)", "step <= row == col"),
    ("short_queen", "step <= min(row, col)", "step <= min(row, col) and max(row, col) < 8"),
    ("short_queen", "(1, 2, 3)", "range(1, 7)"),
    ("short_queen", "return squares", "return list(squares)"),
    ("winner", 'a == b == c != "-"', 'a == b == c == "X"'),
    ("winner", 'a == b == c != "-"', 'a == c != "-" != b'),
    ("winner", "return None", "return 'None'"),
]
RIGHT = [
    ("a016", UNIT_TEST, "len(set(unit)) == 9"),
    ("a016", UNIT_TEST, "sum(2**digit for digit in unit) == 1022"),
    ("alpha_beta", "max(scores) if high else min(scores)", "alpha if high else beta"),
    ("announce", "return board[2]", "return board[4]"),
    ("backtrack", "count_solutions(grid)\n    grid[cell] = 0", "count_solutions(grid[:])"),
    ("connect_four", LINE_SCORES, WEIGHTED.format([0, 1, 2, 3, 4])),
    ("connect_four", LINE_SCORES, WEIGHTED.format([0, 1, 3, 9, 27])),
    ("connect_four", LINE_SCORES, WEIGHTED.format([0, 1, 10, 100, 1000])),
    ("count_games", "not free_squares(board)", "board.count('-') < 2"),
    ("cut_order", "len({t % 2 for t in times}) == 1", "sum(t % 2 for t in times) in (0, 3)"),
    ("grundy_values", MEX, "next(n for n in range(last + 1) if n not in reach)"),
    ("hdu1564", '"8600"', "8600"),
    ("hdu5591", "n % 2", "n & 1"),
    ("hidden_singles", "found = {}", "found = __import__('collections').defaultdict(int)"),
    ("minimax", 'max(scores) if mark == "X" else min(scores)', "sorted(scores)[-(mark == 'X')]"),
    ("same_position", "return True", "return 1"),
    ("short_queen", "return squares", "return frozenset(squares)"),
]
WITH_CASES = [name for name in NAMES if name not in ("connect_four", "never_lose")]


def edited(name, old, new):
    solution = exercise(name).solution
    assert solution.count(old) == 1
    return solution.replace(old, new)


@pytest.mark.parametrize(("name", "old", "new"), WRONG)
def test_a_wrong_program_fails(name, old, new):
    failures = "wrong", "wrong_answer", "returned_none", "raised", "lost", "illegal", "fell"
    assert verdict(name, edited(name, old, new)) in failures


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


def test_a_missing_return_is_suspected_only_where_none_is_never_the_answer():
    assert verdict("minimax", "def minimax(board, mark): pass") == "returned_none"
    assert verdict("winner", edited("winner", '"357"', '"123"')) == "wrong"


@pytest.mark.parametrize("name", WITH_CASES)
def test_knowing_the_listed_cases_and_the_commonest_answer_is_not_enough(name):
    task = exercise(name)
    answers = [case[-1] for case in task.cases]
    usual = max(answers, key=answers.count)
    listed = task.cases[: -20 if task.kind == "judge" else -200]
    table = {repr(case[:-1]): case[-1] for case in listed}
    code = f"def {task.name}(*given): return {table}.get(repr(given), {usual!r})\n"
    if task.kind == "judge":
        code += f"import sys; print({task.name}(sys.stdin.read()))"
    assert verdict(name, code) in ("wrong", "wrong_answer", "returned_none")


@pytest.mark.parametrize("missed", range(8))
def test_each_symmetry_is_needed(missed):
    images = f"[c for i, c in enumerate((a, mirror(a)), 2 * _) if i != {missed}]"
    assert verdict("same_position", edited("same_position", "(a, mirror(a))", images)) == "wrong"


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
