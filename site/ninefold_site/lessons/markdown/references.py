"""Link definitions: `[label]: address "title"`."""

import re

from ninefold_site.lessons.markdown.blocks import Block
from ninefold_site.lessons.markdown.spans import reference_key

DEFINITION = re.compile(
    r"\[(?P<label>[^\[\]]++)\]:\s*+(?:<(?P<bracketed>[^<>\n]*+)>|(?P<address>\S++))"
    r"""(?:\s++(?P<title>"[^"]*+"|'[^']*+'|\([^()]*+\)))?[ \t]*+(?:\n|\Z)"""
)
ESCAPED = re.compile(r"\\([!-/:-@\[-`{-~])")


def take_references(page: Block) -> dict[str, tuple[str, str]]:
    """The address and title for each label. Their lines are taken out of the page."""
    references: dict[str, tuple[str, str]] = {}
    for block in page.descendants():
        if block.kind != "paragraph" or not block.lines[0].startswith("["):
            continue
        text, end = block.text, 0
        while found := DEFINITION.match(text, end):
            address = ESCAPED.sub(r"\1", found["address"] or found["bracketed"])
            label = reference_key(found["label"])
            references.setdefault(label, (address, (found["title"] or "")[1:-1]))
            end = found.end()
        block.line += text.count("\n", 0, end)
        block.lines = text[end:].split("\n") if text[end:] else []
    return references
