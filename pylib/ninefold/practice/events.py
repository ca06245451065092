"""What a run tells the page. It is only ever data, since a reader's code could forge any of it."""

import json
from collections.abc import Callable
from dataclasses import dataclass, field


@dataclass(frozen=True)
class RunEvent:
    kind: str
    text: str = ""
    fields: dict[str, str] = field(default_factory=dict)
    rows: tuple[tuple[str, ...], ...] = ()


Send = Callable[[RunEvent], None]

# A run ends at one of these, whatever the reader's code goes on to do.
FINAL = ("done", "flooded", "full", "unfetched")


def sender(post: Callable[[str, bool], object]) -> Send:
    """Posts each event as JSON, with whether it is the last. After the last it posts nothing."""
    encode = json.JSONEncoder().encode  # held here, in case the reader's code replaces json's own
    over = False

    def send(event: RunEvent) -> None:
        nonlocal over
        if not over:
            over = event.kind in FINAL
            post(encode(event.__dict__), over)

    return send


class Ended(BaseException):
    """Unwinds a reader's code once its run is over."""
