"""Serves a site from memory on the loopback address, much as GitHub Pages would."""

import errno
import gzip
import mimetypes
import sys
from contextlib import suppress
from functools import cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from typing import Any

from ttt_site.vendor import SiteError

# Fixed here, because what a system says about these varies, and browsers are strict about them.
_TYPES = {".js": "text/javascript", ".mjs": "text/javascript", ".wasm": "application/wasm"}


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: "SiteServer"

    def handle(self) -> None:
        with suppress(ConnectionError):  # the visitor left
            super().handle()

    def do_GET(self) -> None:
        self.wfile.write(self.send_head())

    def do_HEAD(self) -> None:
        self.send_head()

    def send_head(self) -> bytes:
        """Send the status and headers, and return the body."""
        files, path = self.server.files, self.path.partition("?")[0]
        name = path.removeprefix(self.server.prefix) + "index.html" * path.endswith("/")
        status = HTTPStatus.OK if name in files else HTTPStatus.NOT_FOUND
        if f"{name}/index.html" in files:
            status = HTTPStatus.MOVED_PERMANENTLY
        self.send_response(status)
        if status == HTTPStatus.MOVED_PERMANENTLY:
            self.send_header("Location", f"{path}/")
        name = name if name in files else "404.html"
        body, suffix = files.get(name, b""), PurePosixPath(name).suffix
        if suffix not in (".zip", ".png") and "gzip" in self.headers.get("Accept-Encoding", ""):
            body = _compressed(body)
            self.send_header("Content-Encoding", "gzip")
        kind = _TYPES.get(suffix) or mimetypes.guess_type(name)[0] or "application/octet-stream"
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "no-cache" if suffix == ".html" else "max-age=600")
        self.end_headers()
        return body

    def log_message(self, format: str, *args: Any) -> None:
        pass


class SiteServer(ThreadingHTTPServer):
    allow_reuse_address = sys.platform != "win32"  # there it would share a port that is in use
    request_queue_size = 64

    def __init__(
        self,
        files: dict[str, bytes],
        port: int,
        prefix: str = "/",
        handler: type[Handler] = Handler,
    ) -> None:
        self.files, self.prefix = files, prefix
        try:
            super().__init__(("127.0.0.1", port), handler)
        except OSError as error:
            is_busy = error.errno == errno.EADDRINUSE
            cause = "is already in use" if is_busy else f"cannot be used ({error.strerror})"
            raise SiteError(f"port {port} {cause}: choose another with --port") from None

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.server_port}{self.prefix}"


@cache
def _compressed(data: bytes) -> bytes:
    return gzip.compress(data, 6)
