"""A drawn formula as one line of plain text, for a title or an outline."""

import re

FORMULA = re.compile(r"<math\b.*?</math>", re.DOTALL)
PIECE = re.compile(r"<(?P<end>/?)(?P<name>\w+)[^<>]*?(?P<empty>/?)>|[^<]+")
SIGNS = {"msup": "^", "msub": "_", "msubsup": "_^", "mfrac": "/"}  # between their parts
SIGNS |= {"munder": "_", "munderover": "_^"}
SIMPLE = re.compile(r"\s*(?:[0-9.]+|\w|[a-z]{2,}\s|&\w+;|\S|\(.*\))\s*")


def with_plain_formulas(html: str) -> str:
    """Taking the tags away would make n² “n2”, and n log n “nlogn”."""
    return FORMULA.sub(lambda formula: _plain(formula[0]), html)


def _plain(mathml: str) -> str:
    open_elements: list[list[str]] = [[]]  # the parts of each
    for piece in PIECE.finditer(re.sub("&ApplyFunction;|\u2061", "", mathml)):
        if not piece["name"]:
            open_elements[-1].append(piece[0])
        elif piece["end"] and len(open_elements) > 1:
            parts = open_elements.pop()
            open_elements[-1].append(_joined(piece["name"], parts))
        elif not piece["empty"]:
            open_elements.append([])
    text = " ".join("".join(open_elements[0]).split())
    return re.sub(r"(?<=\() | (?=[()^_])", "", text)


def _joined(name: str, parts: list[str]) -> str:
    text, signs = "".join(parts), SIGNS.get(name)
    if signs and len(parts) == len(signs) + 1:
        base, *rest = map(_bracketed, parts)
        scripts = "".join(sign + part.strip() for sign, part in zip(signs, rest, strict=True))
        return base + scripts + " " * base.endswith(" ")
    if name == "msqrt":
        return f"√{_bracketed(text)}"
    is_word = name in ("mi", "mo") and re.fullmatch("[a-z]{2,}", text)  # such as log
    return f" {text} " if is_word else text


def _bracketed(part: str) -> str:
    return part if SIMPLE.fullmatch(part) else f"({part.strip()})"
