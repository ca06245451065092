"""What a backtracking search does at each step."""

PHRASES = {
    "guess": "Guess {digit} in {cell}.",
    "forced": "{cell} can only be {digit}.",
    "forced_in_unit": "In {unit}, {digit} can only go in {cell}.",
    "dead_end": "Dead end: no digit fits {cell}.",
    "dead_end_in_unit": "Dead end: {unit} has no place for {digit}.",
    "undo": "Take back the {digit} in {cell}, and all that followed from it.",
    "solved": "Every cell is filled: this is a solution.",
    "no_solution": "Nothing is left to try: there is no solution.",
}
