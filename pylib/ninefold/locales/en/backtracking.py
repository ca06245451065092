"""What a backtracking search does at each step, and the widget that shows it."""

PHRASES = {
    "guess": "Guess {digit} in {cell}.",
    "forced": "{cell} can only be {digit}.",
    "forced_in_unit": "In {unit}, {digit} can only go in {cell}.",
    "dead_end": "Dead end: no digit fits {cell}.",
    "dead_end_in_unit": "Dead end: {unit} has no place for {digit}.",
    "undo": "Take back the {digit} in {cell}, and all that followed from it.",
    "solved": "Every cell is filled: this is a solution.",
    "no_solution": "Nothing is left to try: there is no solution.",
    "start": "The search is about to start. A guess will carry a question mark.",
    "skipped": ("{count:,} step later:", "{count:,} steps later:"),
    "gave_up": "The search was stopped at its limit of {count:,} guesses.",
    "guesses": "Guesses so far",
    "propagate": "Propagation",
    "totals": "Guesses in the whole search",
    "without": "Without propagation",
    "with": "With propagation",
    "exactly": "{count:,}",
    "over": "over {count:,}",
}
