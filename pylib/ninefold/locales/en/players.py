"""Opponents, and why they moved."""

PHRASES = {
    "name_human": "A second person",
    "name_random": "Random",
    "name_weighted": "Weighted",
    "name_rules": "Rules",
    "name_perfect": "Perfect",
    "classic_only": "This opponent plays only ordinary 3 × 3 tic-tac-toe. Choose random or perfect.",
    "random": ("It was the only move left.", "It picked one of {count} moves by chance."),
    "weighted": "That square scored highest: {score:,}.",
    "perfect_win": "This keeps a forced win.",
    "perfect_win_in": (
        "This wins at once.",
        "This forces a win within {count} moves, counting this one.",
    ),
    "perfect_draw": "This holds the draw, and no move does better.",
    "all_lose": "Every move loses to best play.",
    "perfect_loss": "It had no move that saves the game.",
    "perfect_loss_in": (
        "It had only moves that lose at once.",
        "It had no move that saves the game; this holds out longest, for {count} moves.",
    ),
    "win": "Win: it completed a line.",
    "block": "Block: it stopped a line of three.",
    "fork": "Fork: it made two threats at once.",
    "stop_fork": "Stop a fork: it took your one forking square, {squares}.",
    "force": "Stop a fork: you could fork on {squares}, so it made a threat whose answer does not fork.",
    "centre": "Centre: nothing was urgent, so it took the centre.",
    "opposite": "Opposite corner: it took the corner facing yours.",
    "corner": "Corner: it took a free corner.",
    "edge": "Edge: only edges were left.",
}
