FORMAT = 2
FUNCTION = "board_after"

TASK = {
    "en": 'Write `board_after(moves)`, which returns the BOARD that these MOVES make. `place(board, 5, "O")` gives a new board with O on square 5, and `other("X")` gives `"O"`.',
    "zh-Hans": '编写 `board_after(moves)`，返回按这串 MOVES 走出来的 BOARD。`place(board, 5, "O")` 给出一个 5 号格上是 O 的新棋盘，`other("X")` 给出 `"O"`。',
    "zh-Hant": '寫出 `board_after(moves)`，傳回照這串 MOVES 下出來的 BOARD。`place(board, 5, "O")` 會傳回 5 號格是 O 的新棋盤，`other("X")` 會傳回 `"O"`。',
}

STARTER = """
from noughts import other, place

def board_after(moves):
    pass
"""

SOLUTION = STARTER.replace(
    "    pass\n",
    """\
    board = "---------"
    mark = "X"
    for move in moves:
        n = int(move)
        board = place(board, n, mark)
        mark = other(mark)
    return board
""",
)

CASES = [("1", "X--------"), ("159", "X---O---X"), ("317596", "O-X-OOX-X"), ("", "---------")]


def random_case(chance):
    return "".join(chance.sample("123456789", chance.randint(0, 9)))


HINTS = [
    {
        "en": 'Start with two variables: the empty board, `"---------"`, and the mark whose turn it is, `"X"`.',
        "zh-Hans": '先准备两个变量：空棋盘 `"---------"`，以及轮到的一方的棋子 `"X"`。',
        "zh-Hant": '先準備兩個變數：空棋盤 `"---------"`，還有輪到的那一方的記號 `"X"`。',
    },
    {
        "en": "Loop over `moves`. Each is a character, and `place` wants a number, so use `int`.",
        "zh-Hans": "用循环遍历 `moves`。每个着法都是一个字符，而 `place` 要的是数，所以要用 `int`。",
        "zh-Hant": "用迴圈走過 `moves`。每個棋步都是字元，`place` 要的卻是數字，所以要用 `int`。",
    },
    {
        "en": "In the loop, keep the new board and then change sides, with `mark = other(mark)`. Return the board after the loop.",
        "zh-Hans": "在循环里，先存下新棋盘，再用 `mark = other(mark)` 换另一方。循环结束后返回棋盘。",
        "zh-Hant": "在迴圈裡，先留住新棋盤，再用 `mark = other(mark)` 換人。迴圈結束後傳回棋盤。",
    },
]

MISTAKES = [
    (
        SOLUTION.replace("other(mark)", "mark"),
        {
            "en": "X makes every move. After each one, set `mark = other(mark)`.",
            "zh-Hans": "每一步都成了 X 在走。每走一步，都要执行 `mark = other(mark)`。",
            "zh-Hant": "每一步都變成 X 在下。每下完一步，都要執行 `mark = other(mark)`。",
        },
    ),
    (
        SOLUTION.replace("board = place", "place"),
        {
            "en": "`place` leaves the old board as it was. Keep the new one: `board = place(…)`.",
            "zh-Hans": "`place` 不会改动原来的棋盘。要把新棋盘存下来：`board = place(…)`。",
            "zh-Hant": "`place` 不會動到原本的棋盤。請把新的留住：`board = place(…)`。",
        },
    ),
    (
        SOLUTION.replace("int(move)", "int(move) - 1"),
        {
            "en": "`place` takes the square's own number, from 1 to 9. Do not take one off.",
            "zh-Hans": "`place` 要的就是格子本身的编号，从 1 到 9。不要减一。",
            "zh-Hant": "`place` 要的是格子本身的編號，從 1 到 9。不必減一。",
        },
    ),
    (
        SOLUTION.replace("int(move)", "move"),
        {
            "en": "`place` wants a number, and a move is a character. Use `int`.",
            "zh-Hans": "`place` 要的是数，而着法是字符。请用 `int`。",
            "zh-Hant": "`place` 要的是數字，棋步卻是字元。請用 `int`。",
        },
    ),
]
