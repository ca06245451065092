from exercises._checks import record_calls, titled
from noughts import random_position

FORMAT = 2
FUNCTION = "minimax"

TASK = "Change `minimax(board, mark)` so that it calls `work_out` only for a board that is not yet in `memory`, and stores the answer there. `work_out` is your old minimax, but it asks `minimax` about the children."

STARTER = """
from noughts import children, other
from noughts import is_over, score

memory = {}

def minimax(board, mark):
    return work_out(board, mark)

def work_out(board, mark):
    if is_over(board):
        return score(board)
    found = []
    for b in children(board, mark):
        v = minimax(b, other(mark))
        found.append(v)
    if mark == "X":
        return max(found)
    return min(found)

print(minimax("XO--O-OXX", "X"))
print(len(memory))
"""

SOLUTION = STARTER.replace(
    "    return work_out(board, mark)\n",
    """\
    if board not in memory:
        v = work_out(board, mark)
        memory[board] = v
    return memory[board]
""",
)

CASES = [("XX-OO----", "X", 1), ("XX-OO---X", "O", -1), ("X---O---X", "O", 0)]


def random_case(chance):
    return random_position(chance, fewest=4)


@titled("Works out no board twice")
def test_once(program):
    program.memory.clear()
    calls = record_calls(program, "work_out")
    program.minimax("X---O----", "X")
    assert len(calls) == len(set(calls)), (
        "Some boards are worked out more than once. Look in `memory` first, and store every answer, even 0."
    )
    assert len(program.memory) == len(calls), (
        "Keep one answer in `memory` for each board that is worked out."
    )


TESTS = [test_once]

HINTS = [
    "If `board in memory`, the answer is `memory[board]`.",
    "Otherwise call `work_out`, store its answer with `memory[board] = …`, and return it.",
]
