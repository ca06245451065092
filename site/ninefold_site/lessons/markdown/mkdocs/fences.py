"""Fences, found by superfences and drawn by what both dialects share.

superfences keeps no line numbers and cannot read a label such as `python run id=a`. So each label
is swapped for a word that holds its line's number, and put back wherever it opened no fence.
"""

import re
from html import escape

from markdown import Extension
from pymdownx.superfences import SuperFencesCodeExtension

from ninefold_site.lessons.markdown.source import MARK, FencedBlock, Source

OPENING = re.compile(r"([ \t>]*+(?:`{3,}+(?!.*`)|~{3,}+(?!.*~~)))(\s*\S.*)")
NUMBERED = re.compile(r"NinefoldFence([0-9]+)Line")
LEFT_OVER = re.compile(rf"(?P<code><pre\b.*?</pre>|<!--.*?-->)|{NUMBERED.pattern}", re.DOTALL)
# Python-Markdown puts no <p> around a block of HTML, unless words touch it.
BLOCK = re.compile(rf"<div>({MARK.pattern})</div>")
PARAGRAPH = re.compile(r"<p>((?>(?:(?!</?p>|<div>\ufdd0).)*)<div>\ufdd0.*?)</p>", re.DOTALL)


class Fences:
    source: Source
    labels: dict[int, str]  # by line

    def extension(self) -> Extension:
        any_fence = {"name": "*", "class": "", "format": self._set_aside}
        extension: Extension = SuperFencesCodeExtension(
            custom_fences=[any_fence], preserve_tabs=True
        )
        return extension

    def numbered(self, text: str, source: Source) -> str:
        self.source, self.labels = source, {}
        lines = text.split("\n")
        for index, line in enumerate(lines):
            if found := OPENING.fullmatch(line):
                self.labels[index + 1] = found[2]
                lines[index] = f"{found[1]}NinefoldFence{index + 1}Line"
        return "\n".join(lines)

    def restored(self, html: str) -> str:
        if "NinefoldFence" in html:
            html = LEFT_OVER.sub(self._left_over, html)
        if "<div>\ufdd0" in html:
            html = BLOCK.sub(r"\1", PARAGRAPH.sub(_apart_from_words, html))
        return html

    def _set_aside(self, code: str, language: str | None, *_: object, **__: object) -> str:
        found = NUMBERED.fullmatch(language or "")
        body = NUMBERED.sub(self._label, code).split("\n") if code else []
        label, line = (self._label(found), int(found[1])) if found else ("", 0)
        return f"<div>{self.source.set_aside(FencedBlock(label.strip(), line, body))}</div>"

    def _label(self, found: re.Match[str]) -> str:
        return self.labels.get(int(found.groups()[-1]), found[0])

    def _left_over(self, found: re.Match[str]) -> str:
        if found["code"]:
            return NUMBERED.sub(lambda label: escape(self._label(label)), found[0])
        label, line = self._label(found), int(found.groups()[-1])
        self.source.unclosed.append(FencedBlock(label.strip(), line, [], closed=False))
        return escape(label)


def _apart_from_words(paragraph: re.Match[str]) -> str:
    parts = re.split(r"\s*(<div>\ufdd0[0-9]+\ufdd1</div>)\s*", paragraph[1])
    return "\n".join(
        part if index % 2 else f"<p>{part}</p>" for index, part in enumerate(parts) if part
    )
