"""A learner of matchboxes, for the game in which a move takes one counter or two."""

import random

HEAP = 10
GAMES = 300


def reward(box, bead, won):
    if won:
        box += [bead] * 3
    else:
        box.remove(bead)


def reply(heap):
    """The trainer: it leaves a multiple of three if it can, which is the way to win."""
    return heap % 3 or random.choice([1, 2])


def train(play_game):
    """Prints how many beads of each kind every box holds afterwards."""
    boxes = [[take for take in (1, 2) if take <= heap] * 50 for heap in range(HEAP + 1)]
    for _ in range(GAMES):
        play_game(boxes, HEAP)
    for heap, box in enumerate(boxes[1:], 1):
        print(f"{heap:2}:  [1] × {box.count(1):<4} [2] × {box.count(2)}")
