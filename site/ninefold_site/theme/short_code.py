"""Keeping a short piece of code on one line."""

import re
from html import unescape

CODE = re.compile(r"<code>([^<\n]{2,120})</code>")
LONGEST = 20  # characters, which any phone has room for


def with_short_code_unbroken(html: str) -> str:
    """A browser would break a line at any hyphen or space, even in a board such as X---O----."""

    def marked(found: re.Match[str]) -> str:
        is_short = len(unescape(found[1])) <= LONGEST and re.search("[- ]", found[1])
        # With no quotes, as this may stand within a string in an author's script.
        return f"<code class=unbroken>{found[1]}</code>" if is_short else found[0]

    return CODE.sub(marked, html)
