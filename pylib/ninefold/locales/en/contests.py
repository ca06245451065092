"""Input that is not in the format of a judge that reads whole numbers."""

PHRASES = {
    "at_line": "Line {line}: {cause}",
    "no_count": "The input is empty. Its first line gives the number of cases.",
    "too_few": "The first line gives the number of cases as {cases:,}, but the input ends after {found:,}.",
    "too_many": "The first line gives the number of cases as {cases:,}, but line {line} holds one more.",
}
