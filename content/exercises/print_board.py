from exercises._checks import titled

from ninefold import output_of

FORMAT = 2

TASK = {
    "en": "Finish `print_board(board)`. It prints three rows, with spaces between the squares. A taken square shows its mark, and a free one its number.",
    "zh-Hans": "补全 `print_board(board)`。它打印三行，格子之间用空格隔开。有棋子的格子显示棋子，空格子显示编号。",
    "zh-Hant": "完成 `print_board(board)`。它要印出三個橫列，格子之間用空白隔開。下過的格子顯示記號，還空著的顯示編號。",
}

STARTER = """
def print_board(board):
    cells = []
    for index in range(9):
        cells.append(board[index])
    print(cells)

print_board("X---O---X")
"""

SOLUTION = """
def print_board(board):
    cells = []
    for index in range(9):
        if board[index] == "-":
            cells.append(index + 1)
        else:
            cells.append(board[index])
    for start in [0, 3, 6]:
        row = cells[start:start + 3]
        print(row[0], row[1], row[2])

print_board("X---O---X")
"""


def rows_printed(program, board):
    lines = output_of(lambda: program.print_board(board)).strip().split("\n")
    return " / ".join(" ".join(line.split()) for line in lines)


@titled(
    {
        "en": "Prints a full board in three rows",
        "zh-Hans": "把下满的棋盘打印成三行",
        "zh-Hant": "把下滿的棋盤印成三個橫列",
    }
)
def test_full(program):
    assert rows_printed(program, "XOXXOOOXX") == "X O X / X O O / O X X", {
        "en": "For `XOXXOOOXX`, print the three lines `X O X`, `X O O` and `O X X`.",
        "zh-Hans": "棋盘是 `XOXXOOOXX` 时，应当打印 `X O X`、`X O O` 和 `O X X` 这三行。",
        "zh-Hant": "棋盤是 `XOXXOOOXX` 時，要印出 `X O X`、`X O O` 和 `O X X` 這三行字。",
    }


@titled(
    {
        "en": "Numbers the free squares",
        "zh-Hans": "空格子显示编号",
        "zh-Hant": "空格會顯示編號",
    }
)
def test_numbers(program):
    assert rows_printed(program, "-" * 9) == "1 2 3 / 4 5 6 / 7 8 9", {
        "en": "For the empty board, print `1 2 3`, `4 5 6` and `7 8 9`.",
        "zh-Hans": "棋盘全空时，应当打印 `1 2 3`、`4 5 6` 和 `7 8 9`。",
        "zh-Hant": "棋盤全空時，要印出 `1 2 3`、`4 5 6` 和 `7 8 9`。",
    }


@titled(
    {
        "en": "Shows marks and numbers together",
        "zh-Hans": "同时显示棋子和编号",
        "zh-Hant": "同時顯示記號和編號",
    }
)
def test_mixed(program):
    assert rows_printed(program, "-X--O-X--") == "1 X 3 / 4 O 6 / X 8 9", {
        "en": "For `-X--O-X--`, print `1 X 3`, `4 O 6` and `X 8 9`.",
        "zh-Hans": "棋盘是 `-X--O-X--` 时，应当打印 `1 X 3`、`4 O 6` 和 `X 8 9`。",
        "zh-Hant": "棋盤是 `-X--O-X--` 時，要印出 `1 X 3`、`4 O 6` 和 `X 8 9`。",
    }


TESTS = [test_full, test_numbers, test_mixed]

HINTS = [
    {
        "en": "Do the rows first. Replace `print(cells)` with the loop from the cell above, slicing `cells` in place of `board`.",
        "zh-Hans": "先解决分行。把 `print(cells)` 换成上面代码框里的循环，切片的对象从 `board` 改成 `cells`。",
        "zh-Hant": "先處理橫列。把 `print(cells)` 換成上面程式框裡的迴圈，但是改對 `cells` 切片，而不是 `board`。",
    },
    {
        "en": 'In the first loop, if `board[index] == "-"`, append the square\'s number instead. That is `index + 1`.',
        "zh-Hans": '在第一个循环里，如果 `board[index] == "-"`，就改为添加格子的编号，也就是 `index + 1`。',
        "zh-Hant": '在第一個迴圈裡，如果 `board[index] == "-"`，就改成加入那一格的編號，也就是 `index + 1`。',
    },
]
