"""For games with a score: it takes a point when it can, and otherwise moves at random."""

import random

TOOK = {
    "en": "It saw a point, and took it.",
    "zh-Hans": "它看到能得分，就拿下了。",
    "zh-Hant": "它看到能得分，就拿下了。",
}
GUESSED = {
    "en": "No move scored, so it chose at random.",
    "zh-Hans": "没有哪一步能得分，所以它随便走了一步。",
    "zh-Hant": "沒有哪一步能得分，所以它隨便走了一步。",
}


def choose(board, mark):
    now = board.score[mark]
    for move in board.moves:
        after = board.play(move)
        if after.score[mark] > now:
            return move, TOOK
    move = random.choice(board.moves)
    return move, GUESSED
