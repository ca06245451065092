"""Finding the addresses and anchors in HTML, and the lines on which an author wrote them."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from html import escape, unescape
from urllib.parse import unquote

from markdown_it.common.utils import unescapeAll

from ninefold_site.lessons.markdown.outline import without_code
from ninefold_site.lessons.markdown.raw_html import ATTRIBUTE, ATTRIBUTES, COMMENT

ADDRESSES = ("href", "src", "srcset", "poster", "data", "xlink:href")
LINKING = "a|area|audio|embed|iframe|image|img|link|object|script|source|track|use|video"
# In Markdown's output a quoted tag has become &lt;, so these find real tags only.
LINKING_TAG = re.compile(rf"{COMMENT}|<(?:{LINKING})(?=\s){ATTRIBUTES}", re.IGNORECASE)
NAMED_TAG = re.compile(
    rf"{COMMENT}|<(?P<name>[a-z][\w-]*+)(?=[^<>]*?\s(?:id|name)\s*=){ATTRIBUTES}", re.IGNORECASE
)
CANDIDATE = re.compile(r"(?P<address>[^\s,]\S*?)(?P<size>,*(?:\s|$)(?<=,\s)|\s[^,]*|,*$)")
DESTINATION = r"""\(\s*+(?P<address><[^<>\n]*+>|(?>(?:(?!\s["'])[^()\n]|\([^()\n]*+\))*))"""
WRITTEN = re.compile(
    rf"{COMMENT}|\]{DESTINATION}|\]:\s*+(?P<defined><[^<>\n]*+>|\S++)|(?<!\s){ATTRIBUTE.pattern}"
)


def anchors_in(html: str) -> set[str]:
    return {
        _value(attribute)
        for tag in NAMED_TAG.finditer(html)
        if tag["name"]
        for attribute in ATTRIBUTE.finditer(tag[0])
        if attribute["key"].lower() in (("id", "name") if tag["name"] in "aA" else ("id",))
    }


def with_addresses(html: str, change: Callable[[str], str]) -> str:
    """The HTML with each address in it passed through `change`."""

    def attribute(found: re.Match[str]) -> str:
        key = found["key"].lower()
        if key not in ADDRESSES or not found["value"]:
            return found[0]
        value = _value(found)
        if key == "srcset":
            value = CANDIDATE.sub(lambda one: change(one["address"]) + one["size"], value)
        else:
            value = change(value)
        return f' {key}="{escape(value)}"'

    return LINKING_TAG.sub(
        lambda tag: tag[0] if tag[0][1] == "!" else ATTRIBUTE.sub(attribute, tag[0]), html
    )


def lines_by_address(markdown: str) -> dict[str, list[int]]:
    """Where each address is written, other than in code. The keys have no percent escapes."""
    lines = defaultdict(list)
    text, line, counted = without_code(markdown), 1, 0
    for address, place in _written(text):
        line += text.count("\n", counted, place)
        counted = place
        lines[unquote(address)].append(line)
    return lines


def _written(text: str) -> Iterator[tuple[str, int]]:
    for found in WRITTEN.finditer(text):
        key = (found["key"] or "").lower()
        if key == "srcset":
            for one in CANDIDATE.finditer(_value(found)):
                yield one["address"], found.end()
        elif key in ADDRESSES:
            yield _value(found), found.end()
        elif address := found["address"] or found["defined"]:
            yield unescapeAll(address.strip().strip("<>")), found.start()


def _value(attribute: re.Match[str]) -> str:
    value = attribute["value"] or ""
    return unescape(value[1:-1] if value[:1] in "\"'" else value).strip()
