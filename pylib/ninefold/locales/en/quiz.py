"""The quiz widget."""

PHRASES = {
    "choose": "Choose an answer.",
    "predict": "Make a prediction.",
    "prediction": "Your prediction",
    "right": "Right!",
    "wrong": "Not quite. The answer is: {answer}",
    "type_first": "Type an answer of up to {limit} characters.",
    "needed": "A quiz needs this option.",
    "one_choice": "Give two or more choices, each on a line of its own below this one.",
}
