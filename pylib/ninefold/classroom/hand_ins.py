"""Reading a progress file. A pupil can edit it, so nothing in it is taken on trust."""

import re
from dataclasses import dataclass

from ninefold.classroom.tasks import Record
from ninefold.phrases import Refusal, excerpt
from ninefold.ui.typed_json import parse

MAX_FILE_BYTES = 10_000_000
MAX_NAME = 80
# Control characters, half characters, and marks that would turn the text after them around.
UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]")


@dataclass(frozen=True)
class HandIn:
    name: str  # empty in a plain export
    work: dict[str, Record]  # by PAGE#ID


def read_hand_in(text: str) -> HandIn:
    match parse(text):
        case {"format": "ninefold-progress", "version": 1, "work": dict(work)} as file:
            name = file.get("name")
        case {"format": "ninefold-progress", "version": int(version)} if version > 1:
            raise Refusal("class.newer")
        case _:
            raise Refusal("class.not_progress")
    for key, record in work.items():
        if not _is_sound(record):
            raise Refusal("class.damaged", item=printable(excerpt(key, 60)))
    return HandIn(printable(name)[:MAX_NAME] if isinstance(name, str) else "", work)


def printable(text: str) -> str:
    return " ".join(UNPRINTABLE.sub(" ", text).split())


def _is_sound(record: object) -> bool:
    """The outside of it. Its widget checks the state within."""
    if not (isinstance(record, dict) and record.get("v") == 1 and record.get("state")):
        return False
    draft, origin = record.get("draft") or {"code": ""}, record.get("origin") or {"options": {}}
    match draft, origin:
        case {"code": str()}, {"options": dict(options)}:
            return all(isinstance(text, str) for text in options.values())
    return False
