"""What a run tells the page. It is only ever data, since a reader's code could forge any of it."""

from collections.abc import Callable
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Event:
    kind: str
    text: str = ""
    fields: dict[str, str] = field(default_factory=dict)
    rows: tuple[tuple[str, ...], ...] = ()


Send = Callable[[Event], None]

# A run ends at one of these, whatever the reader's code goes on to do.
FINAL = ("done", "ask", "flooded")


class Ended(BaseException):
    """Unwinds a reader's code once its run is over."""
