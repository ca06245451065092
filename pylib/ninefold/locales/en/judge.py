"""The judge widget."""

PHRASES = {
    "input": "Input",
    "output": "Output",
    "answer": "Answer it",
    "open_file": "Answer a file",
    "waiting": "Write input in the format of {problem}, to see the output that the judge expects.",
    "answered": ("The output has {count:,} line.", "The output has {count:,} lines."),
    "saved": (
        "The output has {count:,} line, and is downloaded as a file.",
        "The output has {count:,} lines, and is downloaded as a file.",
    ),
}
