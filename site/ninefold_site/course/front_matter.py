"""The YAML block at the top of a lesson."""

import re
from collections.abc import Iterator
from pathlib import Path

import yaml

from ninefold_site.problems import Report

KEYS = ("title", "description", "draft", "aliases", "picture", "numbered")
TRUTHS = {"true": "true", "yes": "true", "false": "false", "no": "false"}
MAX_LENGTH = 20_000
# A rule at the top of a page is told from front matter by the blank line that follows it.
OPENING = re.compile(r"---[ \t]*\n(?=[ \t]*\S)")
CLOSING = re.compile(r"^(?:---|\.\.\.)[ \t]*$", re.MULTILINE)


def split_front_matter(text: str, file: Path, report: Report) -> tuple[dict[str, str], str]:
    """The known keys, and the text with the block blanked so that its lines keep their numbers."""
    opening = OPENING.match(text)
    if not opening:
        return {}, text
    closing = CLOSING.search(text, opening.end())
    if not closing:
        report.error(file, 1, "this front matter is never closed. End it with a line of ---.")
        return {}, text
    body = "\n" * text.count("\n", 0, closing.end()) + text[closing.end() :]
    return _read("\n" + text[opening.end() : closing.start()], file, report), body


def _read(block: str, file: Path, report: Report) -> dict[str, str]:
    if len(block) > MAX_LENGTH:
        report.error(file, 1, f"this front matter is past the limit of {MAX_LENGTH:,} characters.")
        return {}
    try:
        # Composed and not loaded: every value stays text, and each knows its line.
        document = yaml.compose(block, yaml.BaseLoader)
    except (yaml.YAMLError, RecursionError) as error:
        mark = getattr(error, "context_mark", None) or getattr(error, "problem_mark", None)
        cause = getattr(error, "problem", None) or "it cannot be read"
        advice = 'Put quotes around a value that has a colon or a bracket: title: "A: b".'
        report.error(file, mark.line + 1 if mark else 2, f"broken front matter: {cause}. {advice}")
        return {}
    if document is None:
        return {}
    if not isinstance(document, yaml.MappingNode):
        report.error(file, 2, "front matter is lines of “key: value”, such as title: My lesson.")
        return {}
    found = {}
    for key, value in document.value:
        if key.value not in KEYS:
            continue
        line = key.start_mark.line + 1
        if key.value == "draft":
            found["draft"] = TRUTHS.get(str(value.value).lower(), "")
            if not found["draft"]:  # a guess might publish what was meant to be kept back
                report.error(file, line, "draft must be true or false.")
        elif key.value == "aliases":
            found["aliases"] = "\n".join(_aliases(value, file, report))
        elif key.value == "picture":  # with its line, as the figure is found only later
            found["picture"] = f"{line} {value.value if isinstance(value.value, str) else '…'}"
        elif key.value == "numbered":
            found["numbered"] = TRUTHS.get(str(value.value).lower(), "")
            if not found["numbered"]:
                report.note(file, line, "numbered is true or false.")
        elif isinstance(value, yaml.ScalarNode):
            found[key.value] = value.value.strip()
        else:
            report.error(file, line, f"{key.value} must be text. Put quotes around it.")
    return found


def _aliases(value: yaml.Node, file: Path, report: Report) -> Iterator[str]:
    """Each after the number of its line and a space. Other tools use this key, so none is fatal."""
    for item in value.value if isinstance(value, yaml.SequenceNode) else [value]:
        line = item.start_mark.line + 1
        if not isinstance(item, yaml.ScalarNode) or "\n" in item.value.strip():
            report.note(file, line, "aliases is a list of earlier names, such as [old-name].")
        elif item.value.strip():
            yield f"{line} {item.value.strip()}"
