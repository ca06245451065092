"""MkDocs' admonitions, folds and tabs, and GitHub's alerts. None of them needs a script."""

import re
from collections.abc import Iterable, Sequence

from ninefold.host import Catalogue
from ninefold_site.lessons.markdown.blocks import Block

ALERT = re.compile(r"\[!([a-zA-Z]+)\](?:[ \t]+(.*))?")
LABEL = re.compile(r"""([\w -]*)(?:["“](.*)["”])?""")


def make_alert(quote: Block) -> bool:
    """Turns a quote that starts with [!NOTE] into the box that `!!! note` would be."""
    first = quote.children[0] if quote.children else quote
    found = first.kind == "paragraph" and first.lines and ALERT.fullmatch(first.lines[0].rstrip())
    if not found:
        return False
    quote.kind, quote.label = "box", found[1] + (f' "{found[2]}"' if found[2] else "")
    del first.lines[0]
    first.line += 1
    return True


def classes_and_title(box: Block, say: Catalogue) -> tuple[str, str]:
    found = LABEL.match(box.label)
    assert found  # each part is optional
    words = found[1].lower().split() or ["note"]
    title = found[2]
    # A fold cannot do without a title, which is what opens it.
    if title is None or (box.kind == "fold" and not title.strip()):
        known = f"box_{words[0]}" in say.phrases["prose"]
        title = say(f"prose.box_{words[0]}") if known else words[0].capitalize()
    return " ".join(words), title


def box_html(box: Block, classes: str, title: str, contents: str) -> str:
    if box.kind == "fold":
        state = " open" if box.mark.endswith("+") else ""
        return (
            f'<details class="{classes}"{state}><summary>{title}</summary>\n{contents}\n</details>'
        )
    heading = f'<p class="admonition-title">{title}</p>' if title else ""
    return f'<div class="admonition {classes}">{heading}\n{contents}\n</div>'


def tab_sets(tabs: Iterable[Block]) -> list[list[Block]]:
    """Neighbouring tabs are one set, until `===!` starts another."""
    sets: list[list[Block]] = []
    for tab in tabs:
        if not sets or "!" in tab.mark:
            sets.append([])
        sets[-1].append(tab)
    return sets


def tabs_html(tabs: Sequence[Block], panels: Sequence[tuple[str, str]], name: str) -> str:
    """Radio buttons, which the arrow keys already move between."""
    chosen = next((index for index, tab in enumerate(tabs) if "+" in tab.mark), 0)
    html = "".join(
        f'<label><input type="radio" name="{name}"{" checked" if index == chosen else ""}>'
        f'{title}</label>\n<div class="tab-panel">\n{contents}\n</div>'
        for index, (title, contents) in enumerate(panels)
    )
    return f'<div class="tab-set">{html}</div>'
