"""Stand-ins for `open` and parts of `os`, which lead descriptors 0, 1 and 2 to a run's streams.

A browser cannot wait inside a real file descriptor.
"""

import errno
import os
import sys
from typing import Any

from ninefold.practice.streams import GivenBytes

DESCRIPTORS = {0: 0, 1: 1, 2: 2, "/dev/stdin": 0, "/dev/stdout": 1, "/dev/stderr": 2}

_open, _read, _write, _fstat = open, os.read, os.write, os.fstat


def open_(file: Any, mode: str = "r", *rest: Any, **named: Any) -> Any:
    if stream := _standard_stream(file):
        return stream.buffer if "b" in mode else stream
    return _open(file, mode, *rest, **named)


open_.__name__, open_.__qualname__, open_.__doc__ = "open", "open", _open.__doc__


def read(descriptor: int, size: int, /) -> bytes:
    stream = _standard_stream(descriptor)
    return bytes(stream.buffer.read1(size)) if stream else _read(descriptor, size)


def write(descriptor: int, data: bytes, /) -> int:
    stream = _standard_stream(descriptor)
    return int(stream.buffer.write(data)) if stream else _write(descriptor, data)


def fstat(descriptor: int) -> os.stat_result:
    """Contest programs ask for the size of their input, to read it in one call."""
    stream = _standard_stream(descriptor)
    if stream and isinstance(stream.buffer, GivenBytes):
        return os.stat_result((0, 0, 0, 1, 0, 0, len(stream.buffer.getvalue()), 0, 0, 0))
    return _fstat(descriptor)


def system(command: str) -> int:
    """Classroom programs use it to clear the screen, and that much can be done."""
    if command.strip() not in ("clear", "cls"):
        raise OSError(errno.ENOTSUP, "a browser does not support processes")
    _standard_stream(1).buffer.clear_screen()
    return 0


def _standard_stream(file: object) -> Any:
    if isinstance(file, int | str) and file in DESCRIPTORS:
        return (sys.__stdin__, sys.__stdout__, sys.__stderr__)[DESCRIPTORS[file]]
    return None
