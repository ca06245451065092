"""HTML that escapes by default: a plain string is always text."""

import re
from collections.abc import Iterable
from typing import TypeAlias
from zlib import crc32

VOID = {"br", "input"}
TAG, WORD = re.compile("<[^>]*>"), re.compile(r"&\w+;|([^\W_]+)")


class Html(str):
    """Markup that is safe as it stands."""

    __slots__ = ()


# None and False stand for nothing, so `shown and tag(...)` reads naturally.
Content: TypeAlias = str | int | Iterable["Content"] | None


def escape(text: str) -> str:
    return (
        text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;").replace('"', "&quot;")
    )


def join(*content: Content) -> Html:
    parts: list[str] = []
    for item in content:
        if isinstance(item, Html):
            parts.append(item)
        elif item is None or item is False:
            continue
        elif isinstance(item, str | int):
            parts.append(escape(str(item)))
        else:
            parts.append(join(*item))
    return Html("".join(parts))


def spaced(*content: Content) -> Html:
    """Parts that a style sets apart for the eye, kept apart as words too."""
    return Html(" ".join(filter(None, map(join, content))))


def words(content: Content) -> str:
    """The words and numbers in the text, with a space between each and the next."""
    return " ".join(filter(None, WORD.findall(TAG.sub("", join(content)))))


def tag(selector: str, /, *content: Content, **attributes: str | int | None) -> Html:
    """`tag("p.note", "Hi", data_move="5")` is `<p class="note" data-move="5">Hi</p>`."""
    name, *classes = selector.split(".")
    if any(classes):
        attributes = {"class": " ".join(filter(None, classes))} | attributes
    opening = name
    for key, value in attributes.items():
        key = key.replace("_", "-")
        if isinstance(value, bool) and key.startswith("aria-"):
            value = str(value).lower()
        if value is True:
            opening += f" {key}"
        elif value is not None and value is not False:
            opening += f' {key}="{escape(str(value))}"'
    return Html(f"<{opening}>" if name in VOID else f"<{opening}>{join(*content)}</{name}>")


def selector(base: str, /, **classes: object) -> str:
    """A selector for `tag`, with those classes whose value is true."""
    return ".".join([base, *(name.replace("_", "-") for name, on in classes.items() if on)])


def with_code(text: str) -> Html:
    """Text in which backticks mark code."""
    parts = enumerate(text.split("`"))
    return join(tag("code", part) if index % 2 else part for index, part in parts)


def prose_slot(markdown: str) -> Html:
    """An author's Markdown, as plain text. The build renders it, and the page puts that here."""
    element = "div.prose" if "\n" in markdown.strip() else "span.prose"
    key = f"{crc32(markdown.encode(errors='replace')):08x}"
    return tag(element, with_code(" ".join(markdown.split())), data_prose=key)
