"""The library's footnotes, with none lost, in the HTML that Python-Markdown writes."""

from collections.abc import Callable

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from mdit_py_plugins.footnote import footnote_plugin

# From a footnote's number, and which of its marks this is: nothing for the first.
HTML: dict[str, Callable[[int, str], str]] = {
    "footnote_ref": lambda number, copy: (
        f'<sup id="fnref{copy}:{number}">'
        f'<a class="footnote-ref" href="#fn:{number}">{number}</a></sup>'
    ),
    "footnote_block_open": lambda *_: '<div class="footnote"><hr><ol>\n',
    "footnote_open": lambda number, _: f'<li id="fn:{number}">',
    "footnote_anchor": lambda number, copy: (
        f'<a class="footnote-backref" href="#fnref{copy}:{number}" title="{number}"></a>'
    ),
    "footnote_block_close": lambda *_: "</ol></div>\n",
}


def plugin(markdown: MarkdownIt) -> None:
    markdown.use(footnote_plugin, inline=False)
    markdown.core.ruler.before("footnote_tail", "unmarked_footnotes", _unmarked_footnotes)
    markdown.core.ruler.after("footnote_tail", "footnote_html", _footnote_html)


def _unmarked_footnotes(state: StateCore) -> None:
    """A note with no mark comes last. The library would drop it, and the first of two namesakes."""
    labels: set[str] = set()
    for token in state.tokens:
        if token.type == "footnote_reference_open" and token.map:
            label, notes = token.meta["label"], state.env["footnotes"]
            if label in labels:
                cause = f"there is already a footnote [^{label}]. Rename one."
                state.env["source"].warn(token.map[0] + 1, cause)
                label = token.meta["label"] = f"{label}]{token.map[0]}"  # no mark can name it
            labels.add(label)
            if notes["refs"].get(f":{label}", -1) < 0:
                notes["list"][len(notes["list"])] = {"label": label, "count": 0}


def _footnote_html(state: StateCore) -> None:
    for block in state.tokens if "footnotes" in state.env else ():
        for token in block, *(block.children or ()):
            if html := HTML.get(token.type):
                copy = token.meta.get("subId", 0)
                token.content = html(token.meta.get("id", 0) + 1, str(copy + 1) if copy else "")
                token.type = "html_inline"
