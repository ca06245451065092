"""Trials where there is no Node: each in a process of this computer's Python. It is approximate."""

import _thread
import json
import os
import subprocess
import sys
import threading
from collections.abc import Collection, Sequence
from importlib.machinery import PathFinder
from pathlib import Path
from tempfile import TemporaryDirectory

from ninefold import host
from ninefold_site.running.trial import Events, Trial, files_on_disk
from ninefold_site.runtime.offer import CourseOffer
from ninefold_site.supervising.programs import result_of, run_program, threads

PREFIX = b"\0event "  # tells an event from anything that the code writes past sys.stdout
# What the pinned Pyodide lacks of the standard library of Python 3.11 to 3.14.
ABSENT = """
    _multiprocessing _tkinter aifc asynchat asyncore audioop cgi cgitb chunk crypt curses dbm
    distutils ensurepip grp idlelib imghdr imp lib2to3 mailcap msilib msvcrt nis nntplib
    ossaudiodev pipes pwd pydoc_data readline resource smtpd sndhdr spwd sunau syslog telnetlib
    tkinter turtledemo uu venv winreg winsound xdrlib
""".split()  # noqa: SIM905

_open = open  # a run replaces the built-in one


def run_on_this_python(trials: Sequence[Trial], offer: CourseOffer) -> list[Events]:
    with threads(os.cpu_count()) as pool:
        return [result_of(run) for run in [pool.submit(_run, trial, offer) for trial in trials]]


def _run(trial: Trial, offer: CourseOffer) -> Events:
    """The run's events, and then `timeout` or `crashed`, which counts if none of them ended it."""
    command = [sys.executable, "-B", "-P", "-c", f"from {__name__} import serve; serve()"]
    offered = json.dumps(json.loads(trial.offered(offer)) | {"packages": []})
    named = [name for package in offer.packages for name in package.imports]
    message = json.dumps([offer.code, trial.task, offered, files_on_disk(offer), named]).encode()
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        try:
            done = run_program(command, scratch, message, trial.seconds)
            cause = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
            said, ending = done.stdout, {"kind": "crashed", "text": cause}
        except subprocess.TimeoutExpired as late:
            said, ending = late.stdout or b"", {"kind": "timeout"}
    lines = (line.partition(PREFIX)[2] for line in said.split(b"\n")[:-1])
    return [*(json.loads(line) for line in lines if line), ending]


class _SiteModulesOnly:
    """An import hook. The course's packages are built for a browser, so this Python's serve."""

    def __init__(self, packages: Collection[str], root: str) -> None:
        self.packages, self.root = packages, root

    def find_spec(self, name: str, path: object = None, target: object = None) -> None:
        if path is not None:  # within a package that has been let in
            return
        if name in self.packages:
            if not PathFinder.find_spec(name):
                _post(json.dumps({"kind": "untried", "text": name}), last=False)
                _post(json.dumps({"kind": "done"}), last=True)
        elif not self.lets_in(name):
            raise ModuleNotFoundError(f"No module named {name!r}", name=name)

    def lets_in(self, name: str) -> bool:
        own = PathFinder.find_spec(name, [place for place in sys.path if self.root in place])
        standard = name in sys.stdlib_module_names or name.startswith("_sysconfigdata")
        return name in ("ninefold", "turtle") or bool(own) or (standard and name not in ABSENT)


def _post(event: str, last: bool) -> None:
    with _open(1, "wb", closefd=False) as pipe:
        pipe.write(PREFIX + event.encode() + b"\n")
    if last:
        os._exit(0)


def _refuse_thread(*arguments: object) -> None:
    raise RuntimeError("can't start new thread")


def serve() -> None:
    """The process of one trial."""
    code, task, offered, files, packages = json.loads(sys.stdin.buffer.read())
    host.use_course(code, phrases={})
    root = str(Path.cwd())
    outside = host.Outside(_post, ask=lambda: _post(json.dumps({"kind": "done"}), last=True))
    hook = _SiteModulesOnly(packages, root)
    # What is already imported would pass the hook by.
    for name in [name for name in sys.modules if name != "__main__"]:
        if not hook.lets_in(name.partition(".")[0]):
            del sys.modules[name]
    sys.meta_path.insert(0, hook)
    threading.Thread.start = _thread.start_new_thread = _refuse_thread  # type: ignore[method-assign, assignment]
    host.move_in(task, offered, outside, lambda path: Path(files[path]).read_bytes(), root, root)
    host.run(task, outside)
