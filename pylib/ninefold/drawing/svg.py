"""Writing SVG that stays well formed whatever text goes into it."""

import re

NOT_IN_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
FONTS = "Arial,Helvetica,sans-serif"


def escape(text: str) -> str:
    text = NOT_IN_XML.sub("\ufffd", text).replace("&", "&amp;")
    return text.replace("<", "&lt;").replace(">", "&gt;").replace('"', "&quot;")


def pixels(value: float) -> str:
    """A length to a tenth of a pixel, in at most 12 characters."""
    return f"{round(value, 1) + 0:g}"  # adding 0 turns -0.0 into 0.0


def element(name: str, markup: str = "", /, **attributes: str | float | None) -> str:
    """`element("path", stroke_width=2)` is `<path stroke-width="2"/>`. None is left out."""
    opening = name
    for key, value in attributes.items():
        if value is not None:
            written = escape(value) if isinstance(value, str) else pixels(value)
            opening += f' {key.replace("_", "-")}="{written}"'
    return f"<{opening}>{markup}</{name}>" if markup else f"<{opening}/>"


def document(width: int, height: int, title: str, background: str, markup: str) -> str:
    backdrop = element("rect", width=width, height=height, fill=background)
    return element(
        "svg",
        element("title", escape(title)) + backdrop + markup,
        xmlns="http://www.w3.org/2000/svg",
        width=width,
        height=height,
        viewBox=f"0 0 {width} {height}",
    )


def text_width(text: str, size: float) -> float:
    """An estimate for Arial, because only the browser can measure text."""
    return size * sum(map(_letter_width, text))


def _letter_width(letter: str) -> float:
    if letter >= "\U0001f000" or "\u2600" <= letter <= "\u2bff":  # emoji and symbols
        return 1.25
    if letter >= "\u2e80" or letter in "W@…—":  # from here on, mostly Chinese, Japanese and Korean
        return 1.0
    if letter in "Mm%":
        return 0.86
    if letter in " ijlftrI.,:;'!|()[]/-":
        return 0.3
    return 0.72 if letter.isupper() or letter in "w&" else 0.56
