from noughts import LINES, random_position

FORMAT = 2
FUNCTION = "marks_on"

TASK = {
    "en": 'Finish `marks_on(board, line)`. It returns what is on the three squares of the line, as one string. For the board `"O-X-OOX-X"` and the line `"159"`, that is `"OOX"`.',
    "zh-Hans": '补全 `marks_on(board, line)`。它把这条线上三个格子里的内容拼成一个字符串返回。比如棋盘是 `"O-X-OOX-X"`，线是 `"159"`，就返回 `"OOX"`。',
    "zh-Hant": '完成 `marks_on(board, line)`。它要把這條線上三格的內容接成一個字串傳回。例如棋盤是 `"O-X-OOX-X"`、線是 `"159"` 時，要傳回 `"OOX"`。',
}

STARTER = """
def marks_on(board, line):
    marks = ""
    for square in line:
        pass
    return marks

print(marks_on("O-X-OOX-X", "123"))
"""

SOLUTION = STARTER.replace("pass", "index = int(square) - 1\n        marks = marks + board[index]")

CASES = [("O-X-OOX-X", "123", "O-X"), ("O-X-OOX-X", "159", "OOX"), ("X---O----", "357", "-O-")]


def random_case(chance):
    return random_position(chance, fewest=3)[0], chance.choice(LINES)


HINTS = [
    {
        "en": "The cell above finds what is on one square: it works out `index`, and then reads `board[index]`.",
        "zh-Hans": "上面的代码框能查出一个格子里是什么：先算出 `index`，再读取 `board[index]`。",
        "zh-Hant": "上面的程式框能查出某一格的內容：先算出 `index`，再讀取 `board[index]`。",
    },
    {
        "en": "Inside the loop, add that character to the end: `marks = marks + board[index]`.",
        "zh-Hans": "在循环里，把这个字符接到末尾：`marks = marks + board[index]`。",
        "zh-Hant": "在迴圈裡，把那個字元接到最後面：`marks = marks + board[index]`。",
    },
]

MISTAKES = [
    (
        SOLUTION.replace(" - 1", ""),
        {
            "en": "Square 1 is `board[0]`. Take one off the square's number.",
            "zh-Hans": "1 号格是 `board[0]`。格子的编号要减一。",
            "zh-Hant": "1 號格是 `board[0]`。請把格子的編號減一。",
        },
    ),
    (
        SOLUTION.replace("marks + board", "board"),
        {
            "en": "Each square replaces the one before. Add it to `marks` instead.",
            "zh-Hans": "每个格子都把前一个覆盖掉了。应当把它接到 `marks` 后面。",
            "zh-Hant": "每一格都把前一格蓋掉了。請改成接在 `marks` 後面。",
        },
    ),
]
