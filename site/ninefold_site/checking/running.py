"""Running a task as the reader's worker would, but in a process of this computer's Python."""

import json
import os
import subprocess
import sys
from collections.abc import Mapping
from tempfile import TemporaryDirectory

from ninefold import host
from ninefold_site.supervising.programs import run_program

PREFIX = b"\0event "  # tells an event from anything that the code writes past sys.stdout


def run_in_process(task: str, code: Mapping[str, str], seconds: float) -> list[object]:
    """The run's events, and then `timeout` or `crashed`, which counts if none of them ended it."""
    command = [sys.executable, "-P", "-m", __name__]
    message = json.dumps([code, task]).encode()
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:  # for any files that it writes
        try:
            done = run_program(command, scratch, message, seconds)
            cause = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
            said, ending = done.stdout, {"kind": "crashed", "text": cause}
        except subprocess.TimeoutExpired as late:
            said, ending = late.stdout or b"", {"kind": "timeout"}
    lines = (line.partition(PREFIX)[2] for line in said.split(b"\n")[:-1])
    return [*(json.loads(line) for line in lines if line), ending]


def _serve() -> None:
    code, task = json.loads(sys.stdin.buffer.read())
    host.use_course(code, phrases={})
    pipe = sys.stdout.buffer

    def post(event: str, last: bool) -> None:
        pipe.write(PREFIX + event.encode() + b"\n")
        pipe.flush()
        if last:
            os._exit(0)

    host.run(task, post)


if __name__ == "__main__":
    _serve()
