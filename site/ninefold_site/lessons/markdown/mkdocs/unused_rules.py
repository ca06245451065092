"""Leaving out the rules that a page cannot use. Python-Markdown tries every rule on every piece of
text, and this saves a third of its time."""

from markdown import Markdown

# What a page must hold for these rules to do anything, by the names that they are registered under.
NEEDS = {
    "]:": (
        *("reference", "image_reference", "short_reference", "short_image_ref"),
        *("footnote", "footnote-duplicate"),
    ),
    "<": ("html", "autolink", "automail", "html_block", "markdown_block"),
    "\\": ("escape", "arithmatex-inline", "arithmatex-block"),
    "$": ("formula", "displayed_formula"),
    "![": ("image_link",),
    "&": ("entity",),
    "{": ("attr_list",),
    "???": ("details",),
    "===": ("tabbed",),
}


def unused_rules(text: str) -> frozenset[str]:
    return frozenset(name for sign, names in NEEDS.items() if sign not in text for name in names)


def leave_out(rules: frozenset[str], markdown: Markdown) -> None:
    stages = markdown.preprocessors, markdown.parser.blockprocessors
    for stage in *stages, markdown.inlinePatterns, markdown.treeprocessors:
        for name in rules:
            stage.deregister(name, strict=False)
