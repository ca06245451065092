"""Widget fences, which are drawn apart from the prose, and reading their options."""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass
from pathlib import Path

from ninefold.host import BadOption, Catalogue, CodeFault, Refusal
from ninefold_site.course import Page
from ninefold_site.lessons.markdown.source import FencedBlock
from ninefold_site.problems import Report

ID = re.compile(r"\w[\w-]{0,63}")
OPTION = re.compile(r"(?P<key>[A-Za-z][\w-]*)[ \t]*[:：][ \t]*(?P<value>.*)")
BLOCK_STARTS = ("", "|", "|-", ">", ">-")
MARKDOWN_OPTIONS = ("question", "why", "caption")
COMMENT = re.compile(r"(?P<code>`[^`]*`)|\s#\s.*")
# In a sentence a # is more likely a word, as in “What does # do?”.
COMMENT_AFTER_WORDS = re.compile(r"(?P<code>`[^`]*`)|(?<=[\s?？])\s#\s.*")
CELL_LANGUAGES = {"python": "python", "py": "python", "sql": "sql"}

Written = dict[str, tuple[str, int]]  # each option's text and line


@dataclass(frozen=True)
class Fence:
    kind: str
    rest: str  # of the fence line, after the kind
    line: int
    body: tuple[str, ...]
    closed: bool
    options: Written | None = None  # where the build has worked them out, as it does a cell's
    is_read: bool = False  # if so, no options means that its errors have been reported


def as_fence(
    block: FencedBlock, kinds: Collection[str], compute: Callable[[str, int], str]
) -> Fence | None:
    """The block, if it is a code cell or of one of these kinds. Options pass through `compute`."""
    kind, *rest = block.label.split() or [""]
    if kind in CELL_LANGUAGES and rest[:1] == ["run"]:
        body = block.body
    elif kind in kinds and kind != "run":
        body = [compute(line, number) for number, line in enumerate(block.body, block.line + 1)]
    else:
        return None
    return Fence(
        kind, block.label.removeprefix(kind).strip(), block.line, tuple(body), block.closed
    )


def read_options(fence: Fence, file: Path, report: Report) -> Written | None:
    """The options, or None if the fence is malformed.

    It looks like YAML and is not, since YAML would read `003020600` as a number.
    """
    if fence.is_read:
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
            key = option["key"]
            comment = COMMENT_AFTER_WORDS if key in MARKDOWN_OPTIONS else COMMENT
            value = _unquoted(option["value"], comment)
            if key in options:
                errors.append((number, f"{key} is given twice. Keep one."))
            block = [] if option["value"] in BLOCK_STARTS else None
            options[key] = ("" if block is not None else value), number
        elif block is not None:
            block.append(line)
            options[key] = "\n".join(block).rstrip("\n"), options[key][1]
        elif key and line.startswith(" ") and line.strip() and not line.lstrip().startswith("#"):
            blank_lines = [""] * (number - options[key][1] - 1) if key in MARKDOWN_OPTIONS else []
            block = [options[key][0], *blank_lines, line]  # a value that runs on
            options[key] = "\n".join(block), options[key][1]
        elif line.strip() and not line.lstrip().startswith("#"):
            errors.append((number, "an option is written “key: value”, such as game: tictactoe."))
    for number, cause in errors:
        report.error(file, number, cause)
    return None if errors else _with_whole_answer(options, fence)


def check_id(name: str, taken: Collection[str], file: Path, line: int, report: Report) -> None:
    if not ID.fullmatch(name):
        report.error(file, line, "id: use up to 64 letters, digits and hyphens, as in my-game.")
    elif name in taken:
        report.error(file, line, f"id: “{name}” is already used on this page. Choose another.")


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


def _with_whole_answer(options: Written, fence: Fence) -> Written:
    """Choices have no comments, so nor has an answer that repeats one."""
    if "answer" in options and "choices" in options:
        (choices, _), (_, line) = options["choices"], options["answer"]
        whole = OPTION.sub(r"\g<value>", fence.body[line - fence.line - 1].strip())
        if " # " in whole and whole in (
            one.strip().removeprefix("- ") for one in choices.split("\n")
        ):
            return options | {"answer": (whole, line)}
    return options


def _unquoted(value: str, comment: re.Pattern[str]) -> str:
    if quoted := re.fullmatch(r"""(["'])(.*)\1(\s+#.*)?""", value):
        return quoted[2]
    return comment.sub(lambda found: found["code"] or "", value).rstrip()
