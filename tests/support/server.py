"""A stand-in for GitHub Pages on loopback, which can also misbehave on request."""

import mimetypes
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread
from urllib.parse import unquote, urlsplit

TYPES = {".js": "text/javascript", ".mjs": "text/javascript", ".wasm": "application/wasm"}


class Server(ThreadingHTTPServer):
    """`faults` maps a file's name to: missing, cut, page, damaged, or held (until `release`)."""

    request_queue_size = 64

    def __init__(self, folder, prefix="/any/sub/path/"):
        super().__init__(("127.0.0.1", 0), Handler)
        self.folder, self.prefix = folder, prefix
        self.faults, self.requests, self.release = {}, [], Event()
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.url = self.origin + prefix
        Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def __exit__(self, *_):
        self.release.set()
        self.shutdown()
        self.server_close()


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        server, path = self.server, unquote(urlsplit(self.path).path)
        server.requests.append(path)
        name = path.removeprefix(server.prefix) + "index.html" * path.endswith("/")
        file, status = server.folder / name.lstrip("/"), 200
        fault = server.faults.get(file.name)
        if fault == "missing" or not path.startswith(server.prefix) or not file.is_file():
            file, status = server.folder / "404.html", 404
        body = file.read_bytes() if file.is_file() else b""
        kind = TYPES.get(file.suffix) or mimetypes.guess_type(file)[0] or "application/octet-stream"
        if fault == "page":
            kind, body = "text/html", b"<!doctype html><title>Sign in</title>"
        elif fault == "damaged":
            body = body[:-1] + bytes([body[-1] ^ 1])
        with suppress(ConnectionError):
            self.send_response(status)
            self.send_header("Content-Type", kind)
            self.send_header("Content-Length", str(len(body)))
            self.send_header("Cache-Control", "max-age=600")
            self.end_headers()
            if self.command == "GET":
                self.wfile.write(body[: len(body) // 2])
                if fault == "held":
                    server.release.wait(120)
                if fault != "cut":
                    self.wfile.write(body[len(body) // 2 :])

    do_HEAD = do_GET  # noqa: N815

    def log_message(self, *_):
        pass
