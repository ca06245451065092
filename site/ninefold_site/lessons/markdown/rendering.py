"""Blocks to HTML."""

import re
from collections.abc import Sequence
from html import escape, unescape
from itertools import count, groupby, pairwise
from xml.etree.ElementTree import Element

from ninefold_site.lessons.markdown import boxes, raw_html
from ninefold_site.lessons.markdown.blocks import TOKEN, Block
from ninefold_site.lessons.markdown.code import code_html, language_of
from ninefold_site.lessons.markdown.footnotes import Footnotes
from ninefold_site.lessons.markdown.headings import Headings
from ninefold_site.lessons.markdown.inline import Inline, without_code
from ninefold_site.lessons.markdown.maths import formula_html
from ninefold_site.lessons.markdown.references import take_references
from ninefold_site.lessons.markdown.source import Source
from ninefold_site.lessons.markdown.tables import column_styles, table_cells

TASK = re.compile(r"\[([ xX])\][ \t]+(?=\S)")


class Renderer:
    """For one page."""

    def __init__(self, page: Block, source: Source) -> None:
        self.page, self.source = page, source
        prose = (block for block in page.descendants() if block.kind not in ("fence", "code"))
        self.tags = raw_html.Tags(without_code(b.text) for b in prose if "</" in b.text)
        self.footnotes = Footnotes(page, source)
        self.headings = Headings(source.say)
        self.inline = Inline(source, self.tags, self.footnotes)
        self.inline.markdown.references.update(take_references(page))
        self.tab_sets = count(1)

    def html(self) -> str:
        return self._inside(self.page) + self.footnotes.html(self._inside)

    def _inside(self, container: Block, *, tight: bool = False) -> str:
        parts: list[str] = []
        for (kind, _), run in groupby(container.children, _family):
            if kind == "item":
                parts.append(self._list(list(run)))
            elif kind == "tab":
                parts += map(self._tabs, boxes.tab_sets(run))
            else:
                parts += (self._block(block, tight) for block in run)
        return "\n".join(filter(None, parts))

    def _block(self, block: Block, tight: bool) -> str:
        match block.kind:
            case "paragraph" if block.lines and block.lines != ["[TOC]"]:
                element = self.inline.element("p", block.text.rstrip(), block.line)
                html = block.mark + self.inline.contents(element)
                return (
                    html if tight and not element.attrib else f"<p{_attributes(element)}>{html}</p>"
                )
            case "heading":
                level = len(block.mark)
                element = self.inline.element(f"h{level}", block.text.strip(), block.line)
                return self.headings.html(
                    level, _attributes(element), self.inline.contents(element)
                )
            case "fence":
                return self._fence(block)
            case "code":
                return code_html(block.text.rstrip().split("\n"))
            case "html":
                return self._raw(block)
            case "table":
                return self._table(block)
            case "rule":
                return "<hr>"
            case "quote" | "box" | "fold":
                return self._box(block)
        return ""

    def _fence(self, fence: Block) -> str:
        if TOKEN.fullmatch(fence.label):
            return fence.label
        if language_of(fence.label) == "math":
            return f"<p>{formula_html(fence.text, fence.line + 1, self.source, display=True)}</p>"
        return code_html(fence.lines, fence.label)

    def _raw(self, block: Block) -> str:
        html = block.text
        if block.mark and block.mark not in html.lower():
            self.source.warn(block.line, f"this is never closed. End it with {block.mark}.")
            return code_html(block.lines)
        if block.mark == "-->" and html.rstrip().endswith("-->"):
            return html
        if not block.mark and raw_html.asks_for_markdown(html):
            return self.inline.html(html, block.line)
        return self.headings.within(self.tags.block(html))

    def _list(self, items: Sequence[Block]) -> str:
        tight = not any(item.spaced for item in items[1:]) and all(map(_is_tight, items))
        html = "\n".join(self._item(item, tight) for item in items)
        number = items[0].mark[:-1]
        if not number:
            return f"<ul>\n{html}\n</ul>"
        start = f' start="{int(number)}"' if int(number) != 1 else ""
        return f"<ol{start}>\n{html}\n</ol>"

    def _item(self, item: Block, tight: bool) -> str:
        first = item.children[0] if item.children else item
        task = TASK.match(first.text) if first.kind == "paragraph" else None
        if task:
            done = task[1] != " "
            name = escape(self.source.say("prose.done" if done else "prose.not_done"))
            first.lines[0] = first.lines[0][task.end() :]
            checked = " checked" if done else ""
            first.mark = f'<input type="checkbox" disabled{checked} aria-label="{name}"> '
        kind = ' class="task-item"' if task else ""
        return f"<li{kind}>{self._inside(item, tight=tight)}</li>"

    def _table(self, table: Block) -> str:
        styles = column_styles(table.lines[1])
        rows: list[str] = []
        for line, cells in table_cells(table.lines, table.line, self.source):
            html = ""
            for cell, style in zip(cells, styles, strict=False):
                element = self.inline.element("th" if cell and not rows else "td", cell, line)
                element.attrib = style | element.attrib
                contents = self.inline.contents(element)
                html += f"<{element.tag}{_attributes(element)}>{contents}</{element.tag}>"
            if missing := len(styles) - len(cells):
                html += f'<td colspan="{missing}"></td>'
            rows.append(f"<tr>{html}</tr>\n")
        body = f"<tbody>\n{''.join(rows[1:])}</tbody>" if rows[1:] else ""
        return f'<table tabindex="0"><thead>{rows[0]}</thead>{body}</table>'

    def _box(self, block: Block) -> str:
        if block.kind == "quote" and not boxes.make_alert(block):
            return f"<blockquote>\n{self._inside(block)}\n</blockquote>"
        classes, title = boxes.classes_and_title(block, self.source.say)
        return boxes.box_html(
            block, classes, self.inline.html(title, block.line), self._inside(block)
        )

    def _tabs(self, tabs: list[Block]) -> str:
        panels = [(self.inline.html(tab.label, tab.line), self._inside(tab)) for tab in tabs]
        return boxes.tabs_html(tabs, panels, f"tabs-{next(self.tab_sets)}")


def _family(block: Block) -> tuple[str, str]:
    """Neighbouring items are one list for as long as their kind of mark lasts."""
    return block.kind, block.mark[-1] if block.kind == "item" else ""


def _is_tight(item: Block) -> bool:
    """A blank line between the items of an inner list loosens only that list."""
    return not any(
        block.spaced and not (block.kind == "item" and _family(block) == _family(above))
        for above, block in pairwise(item.children)
    )


def _attributes(element: Element) -> str:
    return "".join(f' {key}="{escape(unescape(value or ""))}"' for key, value in element.items())
