"""Choosing the line to blame when a course's code has run too long."""

from pathlib import Path
from types import FrameType

Place = tuple[Path, int]

REMEMBERED_FRAMES = 8  # off the stack; each keeps its variables in memory


class LoopFinder:
    """Finds the innermost call that lasts: the loop, and not a short function that it calls.

    It remembers earlier ticks, since a generator is on the stack for only some of them.
    """

    def __init__(self, limit: float) -> None:
        self._clock, self._lasting = 0.0, limit / 2
        self._first_seen: dict[FrameType, float] = {}
        self._places: dict[int, Place] = {}  # of the calls that last, by their depth

    def see(self, calls: list[tuple[FrameType, Place]], elapsed: float) -> None:
        """Takes the calls that are running, innermost first."""
        self._clock += elapsed
        if not calls or calls[-1][0] not in self._first_seen:
            self._first_seen.clear()
            self._places.clear()
        for depth, (frame, place) in enumerate(reversed(calls)):
            first = self._first_seen[frame] = self._first_seen.pop(frame, self._clock)
            if depth == 0 or self._clock - first >= self._lasting:
                self._places[depth] = place
        for frame in list(self._first_seen)[: -len(calls) - REMEMBERED_FRAMES]:
            del self._first_seen[frame]

    def place(self) -> Place:
        return self._places[max(self._places)]
