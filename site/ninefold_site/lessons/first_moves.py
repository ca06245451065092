"""The answers to a widget's first presses, so that a reader need not wait for Python to load.

It is only a cache: the build sends the host the very requests that the page would.
"""

import gzip
import hashlib
import json
import sys
from collections.abc import Callable
from html.parser import HTMLParser
from pathlib import Path
from typing import Any, TypeVar

from ninefold import host
from ninefold_site.caching.disk_cache import computed_once
from ninefold_site.caching.hashed_names import in_hashed_folder
from ninefold_site.course import Course
from ninefold_site.runtime.engine_files import engine_sources

FEW = 64  # presses; a widget that offers more has only its moves tried, if those are few
SECOND_MOVES = 400_000  # characters of views; tic-tac-toe's 63 fit, and gzip to about 10 KB
NEED_THE_PAGE = ("link", "download")

T = TypeVar("T")
Frame = dict[str, Any]
Press = tuple[str, str]  # an action's name and value


def engine_digest(course: Course, language: str) -> str:
    """Changes with anything that an answer could depend on, other than its request."""
    inputs = sys.version, course.code, course.phrases[language]
    digest = hashlib.sha256(json.dumps(inputs).encode())
    for source in [*engine_sources().values(), Path(__file__).read_bytes()]:
        digest.update(source)
    return digest.hexdigest()


def first_frame(request: dict[str, Any], digest: str) -> Frame:
    """Raises Refusal for options that cannot work. A figure may search before it can be drawn."""
    return _drawn_once([digest, request, "draw"], lambda: host.draw(*_arguments(request)))


def papers(request: dict[str, Any], digest: str) -> list[str]:
    """The widget as the worksheet has it, and then as the answer sheet does."""
    return _drawn_once([digest, request, "paper"], lambda: host.draw_papers(*_arguments(request)))


def _arguments(request: dict[str, Any]) -> list[Any]:
    return [request[name] for name in ("kind", "id", "language", "options")]


def _drawn_once(key: object, draw: Callable[[], T]) -> T:
    drawn: T = json.loads(
        computed_once(json.dumps(key).encode(), lambda: json.dumps(draw()).encode())
    )
    return drawn


def first_moves(request: dict[str, Any], first: Frame, digest: str) -> dict[str, bytes]:
    """The file to publish, if there is anything to put in it. It is most of a build's work."""
    table = computed_once(json.dumps([digest, request]).encode(), lambda: _table(request, first))
    return in_hashed_folder("first", {"moves.gzip": table}) if table else {}


def _table(request: dict[str, Any], first: Frame) -> bytes:
    frames = [first]
    answers: list[dict[str, Any]] = []

    def press(start: int, presses: list[Press]) -> None:
        for name, value in presses:
            action = {"name": name, "value": value, "seed": len(answers) + 1}
            frame = _answer(request | {"state": frames[start]["state"], "action": action})
            if frame not in frames:
                frames.append(frame)
            answers.append({"from": start, **action, "to": frames.index(frame)})

    offered = _Controls(first["html"]).presses
    offered = host.quick_presses(request["kind"], request["options"], offered)
    press(0, next((few for few in (offered, _moves(offered)) if len(few) <= FEW), []))
    moved = sorted({answer["to"] for answer in answers if answer["name"] in ("move", "piece")})
    following = {start: _moves(_Controls(frames[start]["html"]).presses) for start in moved}
    if sum(len(frames[n]["html"]) * len(moves) for n, moves in following.items()) <= SECOND_MOVES:
        for start, moves in following.items():
            press(start, moves)
    if not answers:
        return b""
    return packed({"frames": frames, "answers": answers})


def packed(views: object) -> bytes:
    """Views repeat each other. Were it named .gz, some servers would have the browser unpack it."""
    return gzip.compress(json.dumps(views, ensure_ascii=False).encode(), mtime=0)


def _answer(request: dict[str, Any]) -> Frame:
    frame: Frame = json.loads(host.answer(json.dumps(request)))
    while frame["busy"]:
        frame = json.loads(host.answer(json.dumps(request | {"more": True})))
    return frame


def _moves(presses: list[Press]) -> list[Press]:
    return [press for press in presses if press[0] == "move"]


class _Controls(HTMLParser):
    """Every press that a view offers, as static/js/widgets/controls.js would send it."""

    def __init__(self, html: str) -> None:
        super().__init__()
        self._found: list[Press] = []
        self._select = ""
        self.feed(html)

    @property
    def presses(self) -> list[Press]:
        return [press for press in dict.fromkeys(self._found) if press[0] not in NEED_THE_PAGE]

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = {name: value or "" for name, value in attrs}
        action = given.get("data-action")
        if tag == "button" and action and "aria-disabled" not in given:
            self._found.append((action, given.get("data-value", "")))
        elif tag == "select":
            self._select = action or ""
        elif tag == "option" and self._select and "selected" not in given:
            self._found.append((self._select, given["value"]))
        self._found += [("key", key) for key in given.get("data-keys", "").split()]
