"""Mistakes in options."""

PHRASES = {
    "bad": "{option}: {cause}",
    "unknown": "there is no such option. {advice}",
    "not_a_choice": "“{text}” is not a choice here. {advice}",
    "not_a_number": "“{text}” is not a whole number from {low:,} to {high:,}.",
    "not_a_flag": "“{text}” is not a yes or a no. Write true or false.",
    "did_you_mean": "Did you mean “{word}”?",
    "choices": "Choose from: {choices}.",
}
