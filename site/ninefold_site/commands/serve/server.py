"""The preview server: a site in memory, on 127.0.0.1, reloading its pages when it is rebuilt."""

import json
import mimetypes
import sys
import time
from collections.abc import Callable, Collection
from contextlib import suppress
from functools import cache, partial
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path, PurePosixPath
from urllib.parse import quote, unquote

from ninefold_site.commands.serve.main_thread import MainThread
from ninefold_site.output import FileContent, Files, read
from ninefold_site.pipeline import Site
from ninefold_site.problems import Failure, tell
from ninefold_site.theme.search_index import SEARCH_FOLDER, search_index

HOST = "127.0.0.1"
NEWS, RELOADER = ".preview/news", ".preview/reload.js"
BLANK = b"<!doctype html><title>Ninefold</title></body>"  # the reloader will show why
# On Windows `mimetypes` reads the registry, which may call a script plain text.
TYPES = {
    ".html": "text/html; charset=utf-8",
    ".txt": "text/plain; charset=utf-8",
    ".css": "text/css",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
}


class Preview(ThreadingHTTPServer):
    request_queue_size = 64  # a page asks for all of its scripts at once
    # Elsewhere this only frees a port that has just been closed. On Windows it shares one in use.
    allow_reuse_address = sys.platform != "win32"
    allow_reuse_port = False

    def __init__(self, port: int) -> None:
        super().__init__((HOST, port), _Handler)
        self.files: Files = {}
        self.hashed: Collection[str] = ()
        self.index: Callable[[], Files] = dict
        self.build, self.problems = "", ""
        self.main_thread, self.has_templates = MainThread(), False

    def built(self, site: Site) -> None:
        self.has_templates = site.has_templates
        self.files, self.hashed = site.files, site.hashed
        self.index = cache(partial(search_index, site.lessons))  # made at the first search
        self.build, self.problems = str(time.time_ns()), ""

    def failed(self, problems: str) -> None:
        tell(problems)
        self.problems = problems

    def find(self, path: str) -> FileContent | None:
        if path == NEWS:
            return json.dumps({"build": self.build, "problems": self.problems}).encode()
        if path == RELOADER:
            return Path(__file__).with_name("reload.js")
        if path.startswith(SEARCH_FOLDER) and path in self.index():
            return self.index()[path]
        content = self.files.get(path)
        if callable(content) and self.has_templates:  # which may never end
            return partial(self.main_thread.call, content)
        return content

    @property
    def address(self) -> str:
        return f"http://{HOST}:{self.server_port}/"


class _Handler(BaseHTTPRequestHandler):
    server: Preview

    def do_GET(self) -> None:
        self.build = self.server.build  # before the page, which may be replaced meanwhile
        with suppress(ConnectionError):  # the reader has moved on
            try:
                self._answer(unquote(self.path.partition("?")[0]).removeprefix("/"))
            except Failure as failure:  # a template runs only when its page is asked for
                if self.build == self.server.build:  # or it may have been mended since
                    self.server.failed(str(failure))
                self._send(HTTPStatus.INTERNAL_SERVER_ERROR, "index.html", BLANK)
            except FileNotFoundError:  # deleted since the last build
                self._send(HTTPStatus.NOT_FOUND, "index.html", BLANK)

    do_HEAD = do_GET  # noqa: N815

    def log_message(self, format: str, *args: object) -> None:  # noqa: A002
        """Requests would bury the build's messages."""

    def _answer(self, path: str) -> None:
        find = self.server.find
        name = f"{path}index.html" if not path or path.endswith("/") else path
        if (content := find(name)) is not None:
            self._send(HTTPStatus.OK, name, read(content))
        elif find(f"{path}/index.html"):
            self.send_response(HTTPStatus.FOUND)
            self.send_header("Location", quote(f"/{path}/"))
            self.end_headers()
        else:
            self._send(HTTPStatus.NOT_FOUND, "404.html", read(find("404.html") or BLANK))

    def _send(self, status: HTTPStatus, name: str, body: bytes) -> None:
        suffix = PurePosixPath(name).suffix.lower()
        if suffix == ".html" and b"</body>" in body:
            script = f'<script type="module" src="/{RELOADER}?{self.build}"></script></body>'
            body = script.encode().join(body.rsplit(b"</body>", 1))
        kind = TYPES.get(suffix) or mimetypes.guess_type(name)[0] or "application/octet-stream"
        self.send_response(status)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(body)))
        caching = "max-age=3600" if name in self.server.hashed else "no-store"
        self.send_header("Cache-Control", caching)
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(body)
