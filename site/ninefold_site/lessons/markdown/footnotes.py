"""Footnotes, numbered in the order of their first marks."""

from collections import Counter
from collections.abc import Callable
from html import escape

from ninefold_site.lessons.markdown.blocks import Block
from ninefold_site.lessons.markdown.source import Source
from ninefold_site.lessons.markdown.spans import reference_key


class Footnotes:
    def __init__(self, page: Block, source: Source) -> None:
        self.source = source
        self.notes: dict[str, Block] = {}
        self.numbers: dict[str, int] = {}
        self.order: list[str] = []
        self.marks: Counter[str] = Counter()
        for block in page.descendants():
            if block.kind == "footnote":
                key = reference_key(block.label)
                if key in self.notes:
                    source.warn(block.line, f"there is already a footnote [^{key}]. Rename one.")
                    key += f"]{block.line}"  # no mark can name it
                self.notes[key] = block

    def mark(self, label: str) -> str | None:
        key = reference_key(label)
        if key not in self.notes:
            return None
        number = self._number(key)
        self.marks[key] += 1
        copy = self.marks[key] if self.marks[key] > 1 else ""
        name = escape(self.source.say("prose.footnote", number=number))
        return (
            f'<sup class="footnote-ref" id="fnref{copy}:{number}">'
            f'<a href="#fn:{number}" aria-label="{name}">{number}</a></sup>'
        )

    def html(self, render: Callable[[Block], str]) -> str:
        """The list for the foot of the page. A note with no mark comes last, and is not lost."""
        items: list[str] = []
        unmarked = (key for key in self.notes if key not in self.numbers)
        while len(items) < len(self.notes):
            if len(items) == len(self.order):
                self._number(next(unmarked))
            key, number = self.order[len(items)], len(items) + 1
            note = render(self.notes[key])
            if self.marks[key]:
                name = escape(self.source.say("prose.back", number=number))
                back = f' <a class="footnote-back" href="#fnref:{number}" aria-label="{name}">↑</a>'
                note = f"{note[:-4]}{back}</p>" if note.endswith("</p>") else note + back
            items.append(f'<li id="fn:{number}">{note}</li>')
        if not items:
            return ""
        name = escape(self.source.say("prose.footnotes"))
        return (
            f'\n<section class="footnote" aria-label="{name}"><ol>{"".join(items)}</ol></section>'
        )

    def _number(self, key: str) -> int:
        if key not in self.numbers:
            self.order.append(key)
            self.numbers[key] = len(self.order)
        return self.numbers[key]
