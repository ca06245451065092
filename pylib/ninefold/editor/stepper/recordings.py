"""The recordings that this worker holds. They are too big for a state, which has only a key.

It is a cache like any other: when one is lost, the code is simply recorded again.
"""

from zlib import crc32

from ninefold.editor.stepper.recorded_run import RecordedRun, read_pieces
from ninefold.job_cache import cached_job
from ninefold.jobs import Job, ready
from ninefold.practice.step_recorder import MAX_SIZE

MAX_HELD = 2 * MAX_SIZE  # characters

_pieces: dict[str, tuple[str, ...]] = {}  # by key, oldest first
_read = cached_job(read_pieces, kept=3)


def with_piece(key: str, piece: str) -> str:
    """The key of a recording with one more piece. That of no recording is empty."""
    longer = f"{crc32((key + piece).encode(errors='replace')):08x}{len(piece):x}"
    if not key or key in _pieces:
        _pieces.pop(longer, None)
        _pieces[longer] = (*_pieces.get(key, ()), piece)
    held = sum(len(pieces[-1]) for pieces in _pieces.values())
    while held > MAX_HELD:
        held -= len(_pieces.pop(next(iter(_pieces)))[-1])
    return longer


def recorded(key: str) -> Job[RecordedRun | None]:
    return _read(_pieces[key]) if key in _pieces else ready(None)
