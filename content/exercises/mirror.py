from noughts import random_position

FORMAT = 2
FUNCTION = "mirror"

TASK = {
    "en": "Write `mirror(board)`, which returns the board with left and right swapped. `marks_on(board, squares)` reads the squares in the order that you give.",
    "zh-Hans": "写出 `mirror(board)`，返回左右翻转后的棋盘。`marks_on(board, squares)` 会按你给的顺序读出各个格子。",
    "zh-Hant": "請寫出 `mirror(board)`，傳回左右對調後的棋盤。`marks_on(board, squares)` 會照你給的順序讀出各個格子。",
}

STARTER = """
from noughts import marks_on

def mirror(board):
    pass
"""

SOLUTION = STARTER.replace("pass", 'return marks_on(board, "321654987")')

CASES = [("XO-------", "-OX------"), ("---X--O--", "-----X--O"), ("-X--O----", "-X--O----")]


def random_case(chance):
    return random_position(chance, fewest=3)[0]


HINTS = [
    {
        "en": "In the mirror, the top row reads 3, 2, 1. Write down the other two rows after it.",
        "zh-Hans": "在镜子里，第一行读作 3、2、1。接着把另外两行也写下来。",
        "zh-Hant": "在鏡子裡，最上面的橫列讀起來是 3、2、1。接著把另外兩個橫列也寫下來。",
    }
]

MISTAKES = [
    (
        SOLUTION.replace("321654987", "987654321"),
        {
            "en": "Reading the whole board backwards is half a turn. Reverse each row, and keep the rows in order.",
            "zh-Hans": "把整个棋盘倒着读，等于旋转 180°。应该把每一行倒过来，各行的顺序不变。",
            "zh-Hant": "把整個棋盤倒著讀，等於轉了 180 度。應該把每個橫列倒過來，橫列之間的順序不變。",
        },
    ),
    (
        SOLUTION.replace("321654987", "789456123"),
        {
            "en": "That swaps top and bottom. Swap left and right.",
            "zh-Hans": "这是上下翻转，要的是左右翻转。",
            "zh-Hant": "這樣是上下對調，要對調的是左右。",
        },
    ),
]
