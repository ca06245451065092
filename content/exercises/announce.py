from noughts import random_position

FORMAT = 2
FUNCTION = "announce"

TASK = {
    "en": '`announce(board)` should return `"X wins"` or `"O wins"` if that player has a diagonal, and otherwise `"no diagonal"`. Mend one slip in `announce`, and one in `diagonal`, which should give the mark that has a diagonal, or `None`.',
    "zh-Hans": '如果某一方连成了对角线，`announce(board)` 应当返回 `"X wins"`（X 胜）或 `"O wins"`（O 胜），否则返回 `"no diagonal"`（对角线没有连成）。`announce` 和 `diagonal` 里各有一处错误，请把它们改好。`diagonal` 应当返回连成对角线的那一方的棋子，没有就返回 `None`。',
    "zh-Hant": '如果某一方連成對角線，`announce(board)` 應該傳回 `"X wins"` 或 `"O wins"`，否則傳回 `"no diagonal"`。`announce` 和 `diagonal` 裡各有一個錯誤，請把它們改好。`diagonal` 應該傳回連成對角線那一方的棋子，沒有就傳回 `None`。',
}

STARTER = """
from noughts import marks_on

def diagonal(board):
    wins = ["XXX", "OOO"]
    if marks_on(board, "159") in wins:
        return board[0]
    if marks_on(board, "357") in wins:
        return board[0]
    return None

def announce(board):
    mark = diagonal(board) is not None
    if mark:
        return str(mark) + " wins"
    return "no diagonal"
"""

MEND_DIAGONAL = "board[0]\n    return None", "board[2]\n    return None"
MEND_MARK = " is not None\n    if mark:", "\n    if mark is not None:"

SOLUTION = STARTER.replace(*MEND_DIAGONAL).replace(*MEND_MARK)

CASES = [
    ("XOO-X---X", "X wins"),
    ("XXO-O-O-X", "O wins"),
    ("X---O----", "no diagonal"),
    ("-X-O-----", "no diagonal"),
    ("XXXOO----", "no diagonal"),
]


def random_case(chance):
    return random_position(chance, fewest=chance.choice([0, 9, 9]))[0]


HINTS = [
    {
        "en": "A comparison gives `True` or `False`. So what does the first line of `announce` put in `mark`?",
        "zh-Hans": "比较的结果是 `True` 或 `False`。那么，`announce` 的第一行往 `mark` 里存了什么？",
        "zh-Hant": "比較的結果是 `True` 或 `False`。那麼，`announce` 的第一行把什麼存進了 `mark`？",
    },
    {
        "en": "Is `board[0]` on the diagonal 357?",
        "zh-Hans": "`board[0]` 在对角线 357 上吗？",
        "zh-Hant": "`board[0]` 在對角線 357 上嗎？",
    },
]

MISTAKES = [
    (
        STARTER,
        {
            "en": "`mark` holds the result of the comparison, `True`, and not a mark.",
            "zh-Hans": "`mark` 里存的是比较的结果 `True`，而不是棋子。",
            "zh-Hant": "`mark` 裡存的是比較的結果 `True`，而不是棋子。",
        },
    ),
    (
        STARTER.replace(*MEND_MARK),
        {
            "en": "One slip is mended. But a win on the rising diagonal goes to whoever holds square 1.",
            "zh-Hans": "改好了一处。可是 3、5、7 连线时，胜利被算给了 1 号格的主人。",
            "zh-Hant": "改好一個了。可是 3、5、7 連線時，卻算成佔了 1 號格的人贏。",
        },
    ),
]
