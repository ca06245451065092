"""What a run needs from whoever runs it: a reader's worker, or `ninefold check`."""

import time
from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True)
class Outside:
    post: Callable[[str, bool], object]  # takes each event as JSON, and whether it is the last
    ask: Callable[[], str | None] = lambda: None  # the reader's next line; None ends the run
    sleep: Callable[[float], object] = time.sleep
    at_exit: Callable[[], object] = lambda: None  # runs what the code left with `atexit`


@dataclass(frozen=True)
class SiteFile:
    name: str  # a path within the course, or a package's name
    path: str  # its address within the site
    size: int
    sha256: str


@dataclass(frozen=True)
class SitePackage(SiteFile):
    imports: tuple[str, ...]  # the top-level modules that it holds
    needs: tuple[str, ...]  # by name


Fetch = Callable[[SiteFile], bytes]  # ends the run if it cannot get the file
