"""MkDocs' boxes, folds and tabs, and GitHub's alerts, in the HTML that Python-Markdown writes."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_core import StateCore
from markdown_it.token import Token

from ninefold_site.lessons.markdown.github.indentation import CODE, inner_indent
from ninefold_site.lessons.markdown.github.lines import INTERRUPTS, push_inline, words_of

BOX = re.compile(r"""(!!!|\?\?\?\+?) ?(?=[\w"])([\w -]*+)(?:["“](.*)["”])?[ \t]*""")
TAB = re.compile(r"""===([!+]{0,2}) +["“](.*)["”][ \t]*""")
ALERT = re.compile(r"\[!([a-zA-Z]+)\](?:[ \t]+(.*))?(?:\n|\Z)")


def plugin(markdown: MarkdownIt) -> None:
    markdown.block.ruler.before("fence", "box", _box, INTERRUPTS)
    markdown.block.ruler.before("fence", "tab", _tab, INTERRUPTS)
    markdown.core.ruler.after("block", "alert", _alerts)


def _box(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    found = BOX.fullmatch(words_of(state, start))
    if not found or state.is_code_block(start):
        return False
    if silent:
        return True
    mark, kinds, title = found[1], found[2].lower().split() or ["note"], found[3]
    is_fold = mark != "!!!"
    box = state.push("box_open", "details" if is_fold else "div", 1)
    box.map = [start, start + 1]
    box.attrSet("class", " ".join(kinds if is_fold else ["admonition", *kinds]))
    if mark.endswith("+"):
        box.attrSet("open", "")
    # A fold cannot do without a title, which is what opens it.
    if title is None or (is_fold and not title.strip()):
        title = kinds[0].capitalize()
    if title:
        attributes = {} if is_fold else {"class": "admonition-title"}
        _push_title(state, "summary" if is_fold else "p", attributes, title, start)
    _push_contents(state, start, end)
    state.push("box_close", box.tag, -1)
    return True


def _tab(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Radio buttons, which need no script, and which the arrow keys already move between."""
    found = TAB.fullmatch(words_of(state, start))
    if not found or state.is_code_block(start):
        return False
    if silent:
        return True
    # Neighbouring tabs are one set, until `===!` starts another.
    if state.tokens and state.tokens[-1].type == "tabs_close" and "!" not in found[1]:
        radios = state.tokens.pop().meta["radios"]
        state.level += 1
    else:
        radios = []
        state.push("tabs_open", "div", 1).attrSet("class", "tabbed-set")
    radio, name = state.push("tab_radio", "input", 0), f"__tabbed_{start}"
    radio.attrs = {"type": "radio", "id": name, "name": radios[0].attrs["id"] if radios else name}
    if not radios or "+" in found[1]:
        for other in radios:
            other.attrs.pop("checked", None)
        radio.attrSet("checked", "")
    radios.append(radio)
    _push_title(state, "label", {"for": name}, found[2], start)
    panel = state.push("tab_open", "div", 1)
    panel.attrs, panel.map = {"class": "tabbed-content"}, [start, start + 1]
    _push_contents(state, start, end)
    state.push("tab_close", "div", -1)
    state.push("tabs_close", "div", -1).meta["radios"] = radios
    return True


def _push_title(
    state: StateBlock, tag: str, attributes: dict[str, str], title: str, line: int
) -> None:
    state.push("title_open", tag, 1).attrs.update(attributes)
    push_inline(state, title, line)
    state.push("title_close", tag, -1)


def _push_contents(state: StateBlock, start: int, end: int) -> None:
    outer, mark = state.blkIndent, state.sCount[start]
    state.blkIndent = inner_indent(state, range(start + 1, end), mark, mark + CODE)
    state.line = start + 1
    state.md.block.tokenize(state, start + 1, end)
    state.blkIndent = outer


def _alerts(state: StateCore) -> None:
    """The library's own alerts take five kinds and no title."""
    tokens, quotes = state.tokens, []
    for index, token in enumerate(tokens):  # the list grows as titles are put in
        if token.type == "blockquote_open":
            quotes.append(token)
            _make_alert(tokens, index)
        elif token.type == "blockquote_close":
            token.tag = quotes.pop().tag


def _make_alert(tokens: list[Token], index: int) -> None:
    if tokens[index + 1].type != "paragraph_open":
        return
    quote, opening, words, closing = tokens[index : index + 4]
    if not (found := ALERT.match(words.content)):
        return
    quote.tag, quote.attrs = "div", {"class": f"admonition {found[1].lower()}"}
    title = words.copy(content=found[2] or found[1].capitalize(), children=[])
    heading = [opening.copy(attrs={"class": "admonition-title"}), title, closing.copy()]
    words.content = words.content[found.end() :]
    words.map = words.map and [words.map[0] + 1, words.map[1]]
    tokens[index + 1 : index + 4] = heading + ([opening, words, closing] if words.content else [])
