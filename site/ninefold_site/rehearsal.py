"""Running a task as the reader's worker would, but in a process of this computer's Python."""

import json
import os
import subprocess
import sys
from collections.abc import Mapping
from tempfile import TemporaryDirectory
from typing import Any

from ninefold import course_code
from ninefold.practice.events import FINAL, Event
from ninefold.practice.running import run_task
from ninefold.widgets.decoding import decode

PREFIX = b"\0event "  # tells an event from anything that the code writes past sys.stdout


def rehearse(task: Mapping[str, Any], code: Mapping[str, str], seconds: float) -> list[Event]:
    """The events of a run. The last says how it ended, which may be `timeout` or `crashed`."""
    command = [sys.executable, "-P", "-m", __name__]
    message = json.dumps([code, json.dumps(task)]).encode()
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:  # for any files that it writes
        try:
            done = subprocess.run(
                command, input=message, cwd=scratch, capture_output=True, timeout=seconds
            )
            cause = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
            said, ending = done.stdout, Event("crashed", cause)
        except subprocess.TimeoutExpired as late:
            said, ending = late.stdout or b"", Event("timeout")
    lines = (line.partition(PREFIX)[2] for line in said.split(b"\n")[:-1])
    events = [decode(Event, json.loads(line)) for line in lines if line]
    return events if events and events[-1].kind in FINAL else [*events, ending]


def _serve() -> None:
    code, task = json.loads(sys.stdin.buffer.read())
    course_code.install(code)
    pipe = sys.stdout.buffer

    def post(event: str, last: bool) -> None:
        pipe.write(PREFIX + event.encode() + b"\n")
        pipe.flush()
        if last:
            os._exit(0)

    run_task(task, post)


if __name__ == "__main__":
    _serve()
