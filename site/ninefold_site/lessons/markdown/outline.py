"""Reading a page into blocks, a line at a time, by CommonMark's rules.

It departs from them to take MkDocs' boxes and tabs, and to nest whatever is indented by two
spaces or more, however wide the mark above it.
"""

import re

from ninefold_site.lessons.markdown import limits, raw_html
from ninefold_site.lessons.markdown.blocks import Block, opening
from ninefold_site.lessons.markdown.cursor import TAB, LineCursor
from ninefold_site.lessons.markdown.tables import is_table_head

UNDERLINE = re.compile(r"(?:=++|-++)[ \t]*")
LEAST_INDENT = 2


def read_blocks(text: str) -> Block:
    """Raises TooLarge."""
    limits.check_page(text)
    reader = _Reader()
    for number, line in enumerate(text.removesuffix("\n").split("\n"), 1):
        reader.read(LineCursor(line, number))
    return reader.containers[0]


class _Reader:
    def __init__(self) -> None:
        self.containers = [Block("page", 1)]  # those still open, the outermost first
        self.leaf: Block | None = None  # the one that may take more lines
        self.after_blank = False
        self.in_formula = False

    def read(self, line: LineCursor) -> None:
        depth = 1
        while depth < len(self.containers) and self._stays_in(self.containers[depth], line):
            depth += 1
        leaf = self.leaf
        if leaf and depth == len(self.containers) and self._continues(leaf, line):
            self.after_blank = leaf.kind == "code" and not line.words
        elif line.words:
            self._start(line, depth)
            self.after_blank = False
        else:
            del self.containers[depth:]
            self.leaf, self.after_blank, self.in_formula = None, True, False

    def _stays_in(self, container: Block, line: LineCursor) -> bool:
        if container.kind == "quote":
            if not line.words.startswith(">") or line.indent >= TAB:
                return False
            line.take(1)
            line.dedent(1)
            return True
        if line.words and line.indent < container.width:
            in_fence = self.leaf is not None and self.leaf.kind == "fence"
            if in_fence or line.indent < container.indent + LEAST_INDENT:
                return False
            container.width = line.indent
        if line.indent:
            line.dedent(container.width)
        return True

    def _continues(self, leaf: Block, line: LineCursor) -> bool:
        """Gives the line to the open leaf, if that has a claim before any new block."""
        words = line.words
        if leaf.kind == "fence":
            closes = words.startswith(leaf.mark) and not words.rstrip().strip(leaf.mark[0])
            if closes and line.indent < leaf.indent + TAB:
                leaf.closed, self.leaf = True, None
                return True
            line.dedent(leaf.indent)
        elif leaf.kind == "code" and (line.indent >= TAB or not words):
            line.dedent(TAB)
        elif leaf.kind == "html" and (leaf.mark or (words and words[:3] not in ("```", "~~~"))):
            self._add_html(leaf, line)
            return True
        elif leaf.kind == "paragraph" and words:
            return self._continues_paragraph(leaf, line)
        else:
            return False
        leaf.lines.append(line.rest)
        return True

    def _continues_paragraph(self, paragraph: Block, line: LineCursor) -> bool:
        if self.in_formula:  # where a line may well start with a plus or a minus
            self._add_words(paragraph, line)
        elif line.indent >= TAB or line.words[0] not in "=-:|":
            return False
        elif UNDERLINE.fullmatch(line.words):
            paragraph.kind, paragraph.mark = "heading", "#" if line.words[0] == "=" else "##"
            self.leaf = None
        elif is_table_head(paragraph.lines[-1], line.words):
            table = Block("table", line.number - 1, lines=[paragraph.lines.pop(), line.words])
            if not paragraph.lines:
                table.spaced = self.containers[-1].children.pop().spaced
            self.containers[-1].children.append(table)
            self.leaf = table
        else:
            return False
        return True

    def _start(self, line: LineCursor, depth: int) -> None:
        while line.words:
            leaf, inside = self.leaf, depth == len(self.containers)
            running = leaf is not None and leaf.kind == "paragraph"
            if line.indent < TAB:
                block = opening(line, in_paragraph=running and inside)
            else:
                block = None if running else self._indented(line, depth)
            if block is None:
                if not (leaf and (running or (inside and leaf.kind == "table"))):
                    self.leaf = leaf = self._add(Block("paragraph", line.number), depth)
                self._add_words(leaf, line)
                return
            self._add(block, depth)
            if block.kind != "quote" and not block.width:
                self._open_leaf(block, line)
                return
            limits.check_nesting(depth, line.number)
            self.containers.append(block)
            depth += 1

    def _indented(self, line: LineCursor, depth: int) -> Block:
        """Code, unless it is more of the HTML above it."""
        above = self.containers[depth - 1].children
        if above and above[-1].kind == "html" and raw_html.TAG.match(line.words):
            return Block("html", line.number, raw_html.verbatim_end(line.words))
        line.dedent(TAB)
        return Block("code", line.number, lines=[line.rest])

    def _add(self, block: Block, depth: int) -> Block:
        del self.containers[depth:]
        self.containers[-1].children.append(block)
        block.spaced = self.after_blank
        self.leaf, self.after_blank, self.in_formula = None, False, False
        return block

    def _open_leaf(self, leaf: Block, line: LineCursor) -> None:
        if leaf.kind in ("fence", "code", "html"):
            self.leaf = leaf
        if leaf.kind == "html":
            self._add_html(leaf, line)

    def _add_html(self, html: Block, line: LineCursor) -> None:
        html.lines.append(line.rest)
        if not html.mark and line.words.rfind("<!--") > line.words.rfind("-->"):
            html.mark = "-->"  # a comment runs on past blank lines
            return
        if html.mark in line.words.lower() if html.mark else raw_html.invites_markdown(line.words):
            self.leaf = None

    def _add_words(self, leaf: Block, line: LineCursor) -> None:
        words = line.words
        leaf.lines.append(words)
        if words.count("$$") == 1 and (self.in_formula or "$$" in (words[:2], words.rstrip()[-2:])):
            self.in_formula = not self.in_formula
