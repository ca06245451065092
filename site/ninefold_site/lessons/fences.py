"""Finding widget fences, which are drawn apart from the prose, and reading their options."""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass
from pathlib import Path

from ninefold.host import BadOption, Catalogue, CodeFault, Refusal
from ninefold_site.course import Page
from ninefold_site.lessons.markdown.blocks import Block
from ninefold_site.lessons.markdown.limits import TooLarge
from ninefold_site.lessons.markdown.outline import read_blocks
from ninefold_site.problems import Report

LABEL = re.compile(r"(?:```|~~~)[`~]*+(.*)")
OPTION = re.compile(r"(?P<key>[A-Za-z][\w-]*)[ \t]*[:：][ \t]*(?P<value>.*)")
BLOCK_STARTS = ("", "|", "|-", ">", ">-")
CELL_LANGUAGES = {"python": "python", "py": "python", "sql": "sql"}

Written = dict[str, tuple[str, int]]  # each option's text and line


@dataclass(frozen=True)
class Fence:
    kind: str
    rest: str  # of the fence line, after the kind
    line: int
    body: tuple[str, ...]
    closed: bool
    options: Written | None = None  # of a code cell, which has them on its fence line


def token(index: int) -> str:
    """Stands for a fence while Markdown runs. The private-use marks keep it apart from prose."""
    return f"\ue000widget{index}\ue001"


def lift_fences(
    text: str, kinds: Collection[str], compute: Callable[[str, int], str] = lambda line, _: line
) -> tuple[str, list[Fence]]:
    """The fences of these kinds, and the text in which each will come out as its token.

    Each line that is not code passes through `compute`, with its number. No line moves.
    """
    has_fences = any(_is_lifted(label, kinds) for label in LABEL.findall(text))
    if not has_fences and "{python}" not in text:
        return text, []
    try:
        page = read_blocks(text)
    except TooLarge:
        return text, []  # to_html reports it
    lines = text.split("\n")
    fences: list[Fence] = []
    code: set[int] = set()
    for block in page.descendants():
        if block.kind in ("fence", "code"):
            length = len(block.lines) + 1 if block.kind == "fence" else len(block.lines)
            code.update(range(block.line, block.line + length))
        if block.kind == "fence" and _is_lifted(block.label, kinds):
            opening = lines[block.line - 1].rstrip()[: -len(block.label)]
            lines[block.line - 1] = opening + token(len(fences))
            fences.append(_fence(block, compute))
    lines = [line if n in code else compute(line, n) for n, line in enumerate(lines, 1)]
    return "\n".join(lines), fences


def _is_lifted(label: str, kinds: Collection[str]) -> bool:
    kind, *rest = label.split() or [""]
    return rest[:1] == ["run"] if kind in CELL_LANGUAGES else kind in kinds and kind != "run"


def _fence(block: Block, compute: Callable[[str, int], str]) -> Fence:
    kind = block.label.split()[0]
    body = block.lines
    if kind not in CELL_LANGUAGES:
        body = [compute(line, number) for number, line in enumerate(body, block.line + 1)]
    rest = block.label.removeprefix(kind).strip()
    return Fence(kind, rest, block.line, tuple(body), block.closed)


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
        if option := OPTION.fullmatch(line.rstrip() if block is not None else line.strip()):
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


def report_refusal(
    refusal: Refusal, fence: Fence, written: Written, page: Page, report: Report
) -> None:
    """Places it in the course's Python, or else at the option's line, or else at the fence."""
    if isinstance(refusal, CodeFault):
        report.fault(page.course_folder, refusal)
        return
    option = refusal.option if isinstance(refusal, BadOption) else ""
    _, line = written.get(option, ("", fence.line))
    report.error(page.file, line, Catalogue()(refusal.reason))


def _unquoted(value: str) -> str:
    if quoted := re.fullmatch(r"""(["'])(.*)\1(\s+#.*)?""", value):
        return quoted[2]
    return re.sub(r"\s#\s.*", "", value).rstrip()
