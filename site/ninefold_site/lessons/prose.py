"""A page's Markdown as HTML: its own text, and the words in its widgets."""

import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, replace
from inspect import cleandoc
from textwrap import dedent

from ninefold.host import prose_slot
from ninefold_site.lessons.fences import Fence, as_fence
from ninefold_site.lessons.markdown import to_html
from ninefold_site.lessons.markdown.headings import Heading, with_anchors
from ninefold_site.lessons.markdown.outline import code_lines
from ninefold_site.lessons.markdown.source import FencedBlock, Source
from ninefold_site.problems import Report

SLOT = re.compile(r'(<(span|div) class="prose" data-prose="(?P<key>\w+)">)(?P<plain>.*?)(</\2>)')
ONE_PARAGRAPH = re.compile(r"<p>((?>(?:(?!</?p>).)*))</p>", re.DOTALL)
# Before a single line, it keeps a choice such as `1.` or `> 5` from starting a block.
WORDS_ONLY = "\ufdd4 "
# What Python makes of \alpha, \beta, \frac, \vec and, within a formula, \rho and \times.
LOST_BACKSLASH = re.compile(r"[\a\b\f\v][a-z]|\$[^$\n]{0,200}[\r\t][a-z][^$\n]{0,200}\$")
BUTTON = re.compile(r"<button\b.*?</button>", re.DOTALL)
CONTROL = re.compile(r'</?a\b[^<>]*>| tabindex="0"(?=[^<>]*>)')


def token(index: int) -> str:
    """Stands for a widget's fence in the HTML, until the widget is drawn."""
    return f"\ufdd3{index}\ufdd3"


@dataclass(frozen=True)
class Prose:
    source: Source

    def page(
        self, text: str, kinds: Collection[str], compute: Callable[[str, int], str]
    ) -> tuple[str, list[Heading], list[Fence]]:
        """The HTML, in which each code cell and each fence of these kinds is its `token`.

        Each line that is not code passes through `compute`, with its number.
        """
        if "{python}" in text:
            code, lines = code_lines(text), enumerate(text.split("\n"), 1)
            text = "\n".join(line if n in code else compute(line, n) for n, line in lines)
        fences: list[Fence] = []

        def lift(block: FencedBlock) -> str | None:
            if fence := as_fence(block, kinds, compute):
                fences.append(fence)
            return token(len(fences) - 1) if fence else None

        return *with_anchors(to_html(text, self.source, lift), self.source.say), fences

    def generated(self, text: str, line: int) -> str:
        """Markdown that the author never sees, so its problems are placed at this line."""
        html, found = self._apart(text)
        self.source.report.problems |= {replace(one, line=line) for one in found.problems}
        return html

    def for_slots(self, lines: Mapping[str, int]) -> dict[str, str]:
        """The HTML of each text, by its slot's key, unless the slot's plain text says the same."""
        slots = {}
        for text, line in lines.items():
            slot = SLOT.fullmatch(prose_slot(text))
            if slot and _normal(html := self._words(text, line)) != _normal(slot["plain"]):
                # Each text has footnotes and tabs of its own, numbered from 1.
                slots[slot["key"]] = re.sub(
                    r'="#?(?=fn(ref\d*)?:|__tabbed_)', rf"\g<0>{slot['key']}", html
                )
        return slots

    def _words(self, text: str, line: int) -> str:
        if LOST_BACKSLASH.search(text):
            cause = 'Python took a backslash in this text for its own. Write such text as r"…".'
            self.source.note(line, cause)
        if "\n" not in text.strip():
            markdown = WORDS_ONLY + text.strip()
        elif text[0].isspace():
            markdown, line = dedent(text), line + 1
        else:
            markdown = cleandoc(text)
        html, found = self._apart(markdown)
        for problem in found.problems:  # the first release showed these as plain text
            self.source.note(line + problem.line - 1, problem.cause)
        paragraph = ONE_PARAGRAPH.fullmatch(html.strip())
        return (paragraph[1] if paragraph else html).replace(WORDS_ONLY, "", 1)

    def _apart(self, text: str) -> tuple[str, Report]:
        source = replace(self.source, report=Report(), aside=[], meta={})
        html = to_html(text, source, lambda _: None)
        return html, Report({one for one in source.report.problems if one.file == source.file})


def fitted_to_buttons(view: str, slots: Mapping[str, str]) -> dict[str, str]:
    """The words on a button hold no link, and nothing else that takes a press or the focus."""
    keys = {slot["key"] for button in BUTTON.findall(view) for slot in SLOT.finditer(button)}
    return {key: CONTROL.sub("", html) if key in keys else html for key, html in slots.items()}


def with_slots_filled(html: str, slots: Mapping[str, str]) -> str:
    return SLOT.sub(lambda slot: slot[1] + slots.get(slot["key"], slot["plain"]) + slot[5], html)


def _normal(html: str) -> str:
    return html.replace("&quot;", '"').replace("\n", " ")
