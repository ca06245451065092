"""Links as authors write them, between files, made into relative links between pages."""

import posixpath
import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from html import escape, unescape
from urllib.parse import quote, unquote

from ninefold_site.course import Course, Page
from ninefold_site.course.text import line_of
from ninefold_site.problems import Report, advice

# In Markdown's output a quoted tag has become &lt;, so these find real tags only.
ADDRESS = re.compile(
    r"""(<(?:a|img|audio|video|source)\b[^<>]*?\s(?:href|src)=)(["'])(.*?)\2""", re.IGNORECASE
)
ANCHOR = re.compile(r"""<[a-zA-Z][^<>]*?\s(?:id|name)=["']([^"']+)""")
ELSEWHERE = re.compile(r"[a-zA-Z][a-zA-Z0-9+.-]*:|//")
PARTS = re.compile(r"([^?#]*)(\?[^#]*)?(?:#(.*))?", re.DOTALL)


def relative(target: str, route: str) -> str:
    """The address of a path in the site, from the page at a route."""
    path = posixpath.relpath(f"/{target}", f"/{route}")
    return quote(path + "/" if target.endswith("/") or not target else path)


def anchors_in(html: str) -> set[str]:
    return set(map(unescape, ANCHOR.findall(html)))


@dataclass(frozen=True)
class Linker:
    targets: Mapping[str, str]  # where each thing that a link may name is published
    anchors: Mapping[str, Collection[str]]  # by route
    report: Report

    @classmethod
    def of(cls, course: Course, anchors: Mapping[str, Collection[str]], report: Report) -> "Linker":
        routes = ["", *course.homes.values(), *(page.route for page in course.pages)]
        targets = {route.rstrip("/"): route for route in routes}
        targets |= {route + "index.html": route for route in routes}
        targets |= {page.path: page.route for page in course.pages}
        return cls(targets | {path: path for path in course.files}, anchors, report)

    def rewrite(self, html: str, page: Page) -> str:
        def replace(match: re.Match[str]) -> str:
            return f'{match[1]}"{escape(self._resolve(unescape(match[3]), page))}"'

        return ADDRESS.sub(replace, html)

    def _resolve(self, address: str, page: Page) -> str:
        parts = PARTS.fullmatch(address)
        if not parts or ELSEWHERE.match(address):
            return address
        path, query, fragment = unquote(parts[1]), parts[2] or "", parts[3]
        target = self._find(path, page) if path else page.route
        if target is None:
            near = [
                posixpath.relpath(f"/{t}", f"/{page.path}/..") for t in self.targets if "." in t
            ]
            near = [name for name in near if not name.endswith("index.html")]
            self._warn(page, address, f"there is no “{path}” to link to.{advice(path, near)}")
            return address
        known = self.anchors.get(target)
        # A fragment with = in it is a link to a widget's state, which only the page can read.
        if (
            fragment
            and known is not None
            and "=" not in fragment
            and unquote(fragment) not in known
        ):
            cause = f"that page has no anchor “{unquote(fragment)}”."
            self._warn(page, address, cause + advice(unquote(fragment), sorted(known)))
        ending = query + (f"#{fragment}" if fragment is not None else "")
        return (relative(target, page.route) if path else "") + ending

    def _find(self, path: str, page: Page) -> str | None:
        """Looks from the source file, as GitHub does, and then from the published page."""
        for base in posixpath.dirname(page.path), page.route:
            name = posixpath.normpath(posixpath.join(base, path)).lstrip("/")
            if (target := self.targets.get("" if name == "." else name)) is not None:
                return target
        return None

    def _warn(self, page: Page, address: str, cause: str) -> None:
        self.report.warn(
            page.file, line_of(page.text, f"({address}", address, unquote(address)), cause
        )
