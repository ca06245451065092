"""Links as authors write them, between files, made into relative links between pages."""

import posixpath
import re
import unicodedata
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from pathlib import Path
from urllib.parse import quote, unquote

from ninefold_site.course import Course, Page
from ninefold_site.course.text import line_of
from ninefold_site.lessons.addresses import anchors_in, lines_by_address, with_addresses
from ninefold_site.lessons.near_misses import Names, likeness
from ninefold_site.problems import Report

__all__ = ["Linker", "anchors_in", "relative"]

ELSEWHERE = re.compile(r"[a-zA-Z][a-zA-Z0-9+.-]*:|//")
OWN_COMPUTER = re.compile(r"file:|[a-z]:[\\/]", re.IGNORECASE)

Warn = Callable[[str], None]

_quoted = lru_cache(maxsize=16_384)(quote)


def relative(target: str, route: str) -> str:
    """The address of a path in the site, from the page at a route."""
    ups = ""
    while not target.startswith(route):
        route = route[: route.rfind("/", 0, -1) + 1]
        ups += "../"
    return ups + _quoted(target[len(route) :]) or "./"


@dataclass(frozen=True)
class Linker:
    targets: Mapping[str, str]  # where each thing that a link may name is published
    sources: Collection[str]  # the files among those things
    anchors: Mapping[str, Collection[str]]  # by route
    report: Report
    _indexes: dict[str, tuple[dict[str, str], Names]] = field(default_factory=dict)

    @classmethod
    def of(
        cls, course: Course, anchors: Mapping[str, Collection[str]], report: Report, has_tasks: bool
    ) -> "Linker":
        homes, old = course.homes.values(), {k: v.route for k, v in course.old_routes.items()}
        class_views = [course.class_view_route(language) for language in course.homes if has_tasks]
        present = ["", *homes, *class_views, *(page.route for page in course.pages)]
        routes = old | {route: route for route in present}
        targets = {route.rstrip("/") + ".md": now for route, now in old.items()}
        targets |= {route.rstrip("/") + ".html": now for route, now in routes.items()}
        targets |= {route.rstrip("/"): now for route, now in routes.items()}
        targets |= {route + "index.html": now for route, now in routes.items()}
        sources = {page.path: page.route for page in course.pages}
        sources |= {path: path for path in course.files}
        targets = {_composed(name): target for name, target in (targets | sources).items()}
        return cls(targets, list(map(_composed, sources)), anchors, report)

    def rewrite(self, html: str, page: Page, included: Mapping[Path, str | None]) -> str:
        """Addresses are read from `page.path`, and written from `page.route`."""
        faults: list[tuple[str, str]] = []
        resolved: dict[str, str] = {}

        def resolve(address: str) -> str:
            if address not in resolved:
                resolved[address] = self._resolve(
                    address, page, lambda cause: faults.append((address, cause))
                )
            return resolved[address]

        html = with_addresses(html, resolve)
        lines = lines_by_address(page.text) if faults else {}
        for address, cause in faults:
            for line in lines.get(unquote(address), ()):
                self.report.warn(page.file, line, cause)
            if unquote(address) not in lines:
                # From an included file or a widget's words, which the first release did not read.
                self.report.note(*_place_of(address, {page.file: page.text, **included}), cause)
        return html

    def _resolve(self, address: str, page: Page, warn: Warn) -> str:
        if ELSEWHERE.match(address):
            if OWN_COMPUTER.match(unquote(address)):
                warn(
                    f"“{unquote(address)}” is on your own computer. Copy the file into the course."
                )
            return address
        rest, hash_sign, fragment = address.partition("#")
        path, question_mark, query = rest.partition("?")
        target = self._target(_composed(unquote(path)), page, warn) if path else page.route
        if target is None:
            return address
        fragment = fragment and self._fragment(fragment, target, warn)
        start = relative(target, page.route) if path else ""
        return start + question_mark + query + hash_sign + fragment

    def _target(self, path: str, page: Page, warn: Warn) -> str | None:
        """Looks from the source file, as GitHub does, and then from the published page."""
        folder = _composed(posixpath.dirname(page.path))
        names = [_joined(base, path.replace("\\", "/")) for base in (folder, _composed(page.route))]
        for name in names:
            if name in self.targets:
                if "\\" in path:
                    warn(f"“{path}” works only on Windows. Write / between folders.")
                return self.targets[name]
        for name in names:
            if (right := self._any_case.get(name.casefold())) is not None:
                cause = f"“{path}” works only on systems that ignore letter case."
                warn(f"{cause} Write “{_from(folder, right)}”.")
                return self.targets[right]
        meant = self._meant(names[0])
        warn(f"there is no “{path}” to link to.{_suggest(meant and _from(folder, meant))}")
        return None

    def _meant(self, name: str) -> str:
        def closeness(other: str) -> tuple[float, float, str]:
            return likeness(_stem(name), _stem(other)), likeness(name, other), other

        alike, _, best = max(map(closeness, self._names.around(name)), default=(0, 0, ""))
        return best if alike else ""

    def _fragment(self, fragment: str, target: str, warn: Warn) -> str:
        known, name = self.anchors.get(target), unquote(fragment)
        # With = in it, this is a widget's state, which only the page can read.
        if known is None or name in known or name == "top" or "=" in name:
            return fragment
        if target not in self._indexes:
            loose = {_loose(anchor): anchor for anchor in sorted(known, reverse=True)}
            self._indexes[target] = loose, Names(known)
        loose, names = self._indexes[target]
        if anchor := loose.get(_loose(name)):
            return quote(anchor)
        alike, best = max(((likeness(name, n), n) for n in names.around(name)), default=(0, ""))
        warn(f"that page has no anchor “{name}”.{_suggest(best if alike else '')}")
        return fragment

    @cached_property
    def _any_case(self) -> dict[str, str]:
        return {name.casefold(): name for name in self.targets}

    @cached_property
    def _names(self) -> Names:
        return Names(self.sources)


def _place_of(address: str, texts: Mapping[Path, str | None]) -> tuple[Path, int]:
    for file, text in texts.items():
        if text and (address in text or unquote(address) in text):
            return file, line_of(text, address, unquote(address))
    return next(iter(texts)), 1


def _composed(name: str) -> str:
    """macOS may keep é as two characters, where a keyboard types one."""
    return unicodedata.normalize("NFC", name)


def _joined(base: str, path: str) -> str:
    name = posixpath.normpath(posixpath.join(base, path)).lstrip("/")
    return "" if name == "." else name


def _from(folder: str, name: str) -> str:
    return unquote(relative(name, f"{folder}/" if folder else ""))


def _stem(name: str) -> str:
    return posixpath.splitext(posixpath.basename(name))[0]


def _loose(anchor: str) -> str:
    """The same for a heading's anchors on GitHub and in MkDocs, which drops accents and repeats."""
    plain = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", anchor.casefold()))
    return re.sub(r"[-_\s]+", "-", plain).strip("-")


def _suggest(name: str) -> str:
    return name and f" Did you mean “{name}”?"
