"""Finding widget fences, which Python-Markdown must not see, and reading their options."""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass
from pathlib import Path

from ninefold_site.problems import Report

OPENING = re.compile(r"(?P<margin>[ \t>]*)(?P<rule>`{3,}(?!.*`)|~{3,})[ \t]*(?P<label>.*?)\s*")
OPTION = re.compile(r"(?P<key>[A-Za-z][\w-]*)[ \t]*[:：][ \t]*(?P<value>.*?)\s*")
BLOCK_STARTS = ("", "|", "|-", ">", ">-")
CELL_LANGUAGES = {"python": "python", "py": "python", "sql": "sql"}

Written = dict[str, tuple[str, int]]  # each option's text and line


@dataclass(frozen=True)
class Fence:
    kind: str
    rest: str  # of the fence line, after the kind
    line: int
    body: tuple[str, ...]
    source: str
    closed: bool
    options: Written | None = None  # of a code cell, which has them on its fence line


def token(index: int) -> str:
    """Stands for a fence while Markdown runs. The private-use marks keep it apart from prose."""
    return f"\ue000widget{index}\ue001"


def lift_fences(
    text: str, kinds: Collection[str], compute: Callable[[str, int], str] = lambda line, _: line
) -> tuple[str, list[Fence]]:
    """The text with a token in place of each fence of these kinds, and those fences.

    Each line that is not code passes through `compute`, with its number.
    """
    lines = text.split("\n")
    kept: list[str] = []
    fences: list[Fence] = []
    start = 0
    while start < len(lines):
        opening = OPENING.fullmatch(lines[start])
        if not opening:
            kept.append(compute(lines[start], start + 1))
            start += 1
            continue
        margin, rule = opening["margin"], opening["rule"]
        closing = re.compile(rf"[ \t>]*{rule}{rule[0]}*\s*")
        ends = (n for n in range(start + 1, len(lines)) if closing.fullmatch(lines[n]))
        end = next(ends, len(lines))
        kind, _, rest = opening["label"].partition(" ")
        is_cell = kind in CELL_LANGUAGES and rest.split()[:1] == ["run"]
        if is_cell or (kind in kinds and kind != "run"):
            body = tuple(
                line[len(margin) :] if line.startswith(margin) else line.lstrip(" >")
                for line in lines[start + 1 : end]
            )
            if not is_cell:
                body = tuple(compute(line, number) for number, line in enumerate(body, start + 2))
            source = "\n".join(line.removeprefix(margin) for line in lines[start : end + 1])
            kept += [margin.rstrip(), margin + token(len(fences)), margin.rstrip()]
            fences.append(Fence(kind, rest.strip(), start + 1, body, source, end < len(lines)))
        else:
            kept += lines[start : end + 1]
        start = end + 1
    return "\n".join(kept), fences


def read_options(fence: Fence, file: Path, report: Report) -> Written | None:
    """The options, or None if the fence is malformed.

    It looks like YAML and is not, since YAML would read `003020600` as a number.
    """
    if fence.kind == "run":
        return fence.options
    errors = []
    if not fence.closed:
        errors.append((fence.line, f"this {fence.kind} fence is never closed. End it with ```."))
    elif fence.rest:
        errors.append((fence.line, "options go on the lines below, one “key: value” to a line."))
    options: Written = {}
    block: list[str] | None = None  # the lines of a value that runs over several
    key = ""
    for number, line in enumerate(fence.body if fence.closed else (), fence.line + 1):
        if option := OPTION.fullmatch(line if block is not None else line.lstrip()):
            key, value = option["key"], _unquoted(option["value"])
            if key in options:
                errors.append((number, f"{key} is given twice. Keep one."))
            block = [] if option["value"] in BLOCK_STARTS else None
            options[key] = ("" if block is not None else value), number
        elif block is not None:
            block.append(line)
            options[key] = "\n".join(block).rstrip("\n"), options[key][1]
        elif key and line.startswith(" ") and line.strip() and not line.lstrip().startswith("#"):
            block = [options[key][0], line]  # a value that runs on
            options[key] = "\n".join(block), options[key][1]
        elif line.strip() and not line.lstrip().startswith("#"):
            errors.append((number, "an option is written “key: value”, such as game: tictactoe."))
    for number, cause in errors:
        report.error(file, number, cause)
    return None if errors else options


def _unquoted(value: str) -> str:
    if quoted := re.fullmatch(r"""(["'])(.*)\1(\s+#.*)?""", value):
        return quoted[2]
    return re.sub(r"\s#\s.*", "", value).rstrip()
