PLAYER = "choose"

STARTER = """
from noughts import free_squares, other, place, winner

def threats(board, mark):
    return [s for s in free_squares(board) if winner(place(board, s, mark))]

def forks(board, mark):
    return [s for s in free_squares(board) if len(threats(place(board, s, mark), mark)) > 1]

def choose(board, mark):
    quiet = [s for s in (5, 1, 3, 7, 9, 2, 4, 6, 8) if s in free_squares(board)]
    return (threats(board, mark) or threats(board, other(mark)) or quiet)[0]
"""

FORCING = """
def forcing(board, mark):
    dangers = forks(board, other(mark))
    if len(dangers) < 2:
        return dangers
    answers = {s: threats(place(board, s, mark), mark) for s in free_squares(board)}
    return [s for s in answers if answers[s] and answers[s][0] not in dangers]

def choose"""


def with_rule(rule):
    return STARTER.replace(
        "    return (threats(board, mark) or threats(board, other(mark)) or quiet)[0]",
        "    urgent = threats(board, mark) or threats(board, other(mark))\n"
        f"    return (urgent or forks(board, mark) or {rule} or quiet)[0]",
    )


SOLUTION = with_rule("forcing(board, mark)").replace("\ndef choose", FORCING)

HINTS = [
    {
        "en": "Step back through the lost game. Which move let the fork happen?",
        "zh-Hans": "把输掉的那局倒回去看：是哪一步给了对方双杀的机会？",
        "zh-Hant": "把輸掉的那局倒回去看：是哪一步讓對方有機會雙殺？",
    },
    {
        "en": "`forks(board, other(mark))` lists the dangers. If there is just one, take it.",
        "zh-Hans": "`forks(board, other(mark))` 会列出危险的格子。只有一个时就占住它。",
        "zh-Hant": "`forks(board, other(mark))` 會列出危險的格子。只有一個時就佔住它。",
    },
    {
        "en": "If there are several, make a threat whose answer is not one of them.",
        "zh-Hans": "有好几个时，就造一个威胁，而且对方的应手不能是其中之一。",
        "zh-Hant": "有好幾個時，就製造一個威脅，而且對方的應手不能是其中之一。",
    },
]

MISTAKES = [
    (
        STARTER,
        {
            "en": "This player sees threats but not forks.",
            "zh-Hans": "这个程序看得见威胁，却看不见双杀。",
            "zh-Hant": "這個程式看得見威脅，卻看不見雙殺。",
        },
    ),
    (
        with_rule("forks(board, other(mark))"),
        {
            "en": "Taking one of several forking squares leaves the others open.",
            "zh-Hans": "双杀点有好几个时，占住一个，其余的还在。",
            "zh-Hant": "雙殺點有好幾個時，佔住一個，其餘的還在。",
        },
    ),
]
