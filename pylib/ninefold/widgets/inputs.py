"""Longer input from a reader: a box of several lines, and a file."""

from binascii import a2b_base64

from ninefold.widgets.markup import Html, tag
from ninefold.widgets.widget import unexpected


def text_box(label: str, box_id: str, text: str = "", rows: int = 4) -> Html:
    box = tag(
        "textarea",
        "\n" + text,  # a browser drops the first line end
        name="value",
        id=box_id,
        rows=rows,
        wrap="off",
        spellcheck="false",
        autocapitalize="off",
        autocomplete="off",
    )
    return tag("label.field.text-box", tag("span", label), box)


def file_button(label: str, limit: int) -> Html:
    """Sends the action `file`. The browser's own button would speak the browser's language."""
    chooser = tag("input.unseen", type="file", data_action="file", data_limit=limit)
    return tag("label.control.file-button", label, chooser)


def file_bytes(sent: str) -> bytes:
    try:
        return a2b_base64(sent, strict_mode=True)
    except ValueError:
        raise unexpected() from None
