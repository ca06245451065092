"""The preview server: the built site on 127.0.0.1, reloading its pages when it is rebuilt."""

import json
import mimetypes
import re
import time
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import quote, unquote

from ninefold_site.assets import STATIC

HOST = "127.0.0.1"
NEWS, RELOADER = "/.preview/news", "/.preview/reload.js"
HASHED = re.compile(r"/assets/\w+-[0-9a-f]{10}/")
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
    def __init__(self, site: Path, port: int) -> None:
        super().__init__((HOST, port), _Handler)
        self.site = site.resolve()
        self.built()

    def built(self) -> None:
        self.edition, self.problems = str(time.time_ns()), ""

    def failed(self, problems: str) -> None:
        self.problems = problems

    @property
    def address(self) -> str:
        return f"http://{HOST}:{self.server_port}/"


class _Handler(BaseHTTPRequestHandler):
    server: Preview

    def do_GET(self) -> None:
        with suppress(ConnectionError):  # the reader has moved on
            self._answer(unquote(self.path.partition("?")[0]))

    do_HEAD = do_GET  # noqa: N815

    def log_message(self, format: str, *args: object) -> None:  # noqa: A002
        """Requests would bury the build's messages."""

    def _answer(self, path: str) -> None:
        server = self.server
        if path == NEWS:
            news = json.dumps({"edition": server.edition, "problems": server.problems})
            self._send(HTTPStatus.OK, "application/json", news.encode())
        elif path == RELOADER:
            self._send_file(HTTPStatus.OK, STATIC / "preview.js")
        elif file := self._find(path + "index.html" if path.endswith("/") else path):
            self._send_file(HTTPStatus.OK, file)
        elif self._find(path + "/index.html"):
            self.send_response(HTTPStatus.FOUND)
            self.send_header("Location", quote(f"/{path.strip('/')}/"))
            self.end_headers()
        elif file := self._find("404.html"):
            self._send_file(HTTPStatus.NOT_FOUND, file)
        else:  # no build has succeeded yet; the reloader will show why
            self._send_page(HTTPStatus.NOT_FOUND, b"<!doctype html><title>Ninefold</title></body>")

    def _find(self, path: str) -> Path | None:
        with suppress(OSError, ValueError):
            file = (self.server.site / path.lstrip("/")).resolve()
            if file.is_relative_to(self.server.site) and file.is_file():
                return file
        return None

    def _send_file(self, status: HTTPStatus, file: Path) -> None:
        if file.suffix == ".html":
            self._send_page(status, file.read_bytes())
            return
        kind = TYPES.get(file.suffix) or mimetypes.guess_type(file)[0] or "application/octet-stream"
        self._send(status, kind, file.read_bytes())

    def _send_page(self, status: HTTPStatus, html: bytes) -> None:
        script = f'<script type="module" src="{RELOADER}?{self.server.edition}"></script>'
        before, end, after = html.rpartition(b"</body>")
        self._send(status, TYPES[".html"], before + script.encode() + end + after if end else html)

    def _send(self, status: HTTPStatus, kind: str, body: bytes) -> None:
        self.send_response(status)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(body)))
        hashed = status is HTTPStatus.OK and HASHED.match(self.path)
        self.send_header("Cache-Control", "max-age=3600" if hashed else "no-store")
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(body)
