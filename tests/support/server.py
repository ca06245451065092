"""A stand-in for GitHub Pages on loopback, which can also be slow or misbehave on request."""

import gzip
import mimetypes
import socket
import time
from contextlib import suppress
from functools import lru_cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Lock, Thread
from urllib.parse import unquote, urlsplit

TYPES = {".js": "text/javascript", ".mjs": "text/javascript", ".wasm": "application/wasm"}
COMPRESSIBLE = ("text/", "application/json", "application/wasm", "image/svg")
PACKET = 16_384


class Connection:
    """One connection to the world, which all of a reader's requests share."""

    def __init__(self, bits_per_second=None, delay=0.0):
        self.rate, self.delay, self.free_at, self.lock = bits_per_second, delay, 0.0, Lock()

    def carry(self, data, stream):
        for start in range(0, len(data), PACKET):
            packet = data[start : start + PACKET]
            if self.rate:
                with self.lock:
                    # A little credit, or every late wake-up would slow the line further.
                    begins = max(self.free_at, time.monotonic() - 0.005)
                    due = self.free_at = begins + len(packet) * 8 / self.rate
                time.sleep(max(0, due - time.monotonic()))
            stream.write(packet)
            yield len(packet)


class Server(ThreadingHTTPServer):
    """`faults` maps a file's name to missing, cut, page, damaged, held or silent.

    Until `release`, a held file stops half-way and a silent one never begins.
    """

    request_queue_size = 64

    def __init__(self, folder, prefix="/any/sub/path/", connection=None, compress=False):
        super().__init__(("127.0.0.1", 0), Handler)
        self.folder, self.prefix, self.compress = folder, prefix, compress
        self.connection = connection or Connection()
        self.faults, self.requests, self.release, self.gone = {}, [], Event(), False
        self.prefaces = {}  # by a script's name: code to run before it
        self.sent = []  # the time, the path and the size of each packet
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.url = self.origin + prefix
        Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def __exit__(self, *_):
        self.release.set()
        self.gone = True
        self.shutdown()
        self.server_close()


@lru_cache(200)
def gzipped(body):
    return gzip.compress(body, 6)


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        with suppress(OSError):
            super().handle()

    def do_GET(self):
        server, path = self.server, unquote(urlsplit(self.path).path)
        if server.gone:
            return self.connection.shutdown(socket.SHUT_RDWR)
        server.requests.append(path)
        time.sleep(server.connection.delay)
        name = path.removeprefix(server.prefix) + "index.html" * path.endswith("/")
        file, status = server.folder / name.lstrip("/"), 200
        fault = server.faults.get(file.name)
        if fault == "silent":
            server.release.wait(300)
        if fault == "missing" or not path.startswith(server.prefix) or not file.is_file():
            file, status = server.folder / "404.html", 404
        body = file.read_bytes() if file.is_file() else b""
        body = server.prefaces.get(file.name, b"") + body
        kind = TYPES.get(file.suffix) or mimetypes.guess_type(file)[0] or "application/octet-stream"
        if fault == "page":
            kind, body = "text/html", b"<!doctype html><title>Sign in</title>"
        elif fault == "damaged":
            body = body[:-1] + bytes([body[-1] ^ 1])
        self.send_response(status)
        if server.compress and kind.startswith(COMPRESSIBLE):
            body = gzipped(body)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "max-age=600")
        self.end_headers()
        if self.command == "HEAD":
            return None
        self._send(path, body[: len(body) // 2])
        if fault == "held":
            server.release.wait(300)
        if fault == "cut":
            return self.connection.shutdown(socket.SHUT_RDWR)
        return self._send(path, body[len(body) // 2 :])

    do_HEAD = do_GET  # noqa: N815

    def _send(self, path, data):
        for size in self.server.connection.carry(data, self.wfile):
            self.server.sent.append((time.time(), path, size))

    def log_message(self, *_):
        pass
