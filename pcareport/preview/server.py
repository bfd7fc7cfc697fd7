"""Serves a preview to this computer alone."""

import json
import mimetypes
import secrets
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from importlib.resources import files
from urllib.parse import unquote, urlsplit

from pcareport.errors import SystemFailureError
from pcareport.preview.session import Shown

_LOOPBACK = "127.0.0.1"
_SECONDS_TO_WAIT = 25


class Server(ThreadingHTTPServer):
    # Threads that wait for a change must not hold up the end.
    block_on_close = False

    def __init__(self, port: int) -> None:
        super().__init__((_LOOPBACK, port), _Handler)
        # Other accounts and other web pages can reach loopback too, but cannot guess this.
        self.folder = f"/{secrets.token_urlsafe(16)}/"
        self.shown, self.version, self.renewed = Shown(), 0, threading.Condition()

    @property
    def address(self) -> str:
        return f"http://{_LOOPBACK}:{self.server_port}{self.folder}"

    def show(self, shown: Shown) -> None:
        with self.renewed:
            self.shown, self.version = shown, self.version + 1
            self.renewed.notify_all()

    def state_after(self, seen: str) -> bytes:
        """Waits a while for a version other than this one."""
        with self.renewed:
            self.renewed.wait_for(lambda: str(self.version) != seen, _SECONDS_TO_WAIT)
            state = {"version": self.version, "error": self.shown.error, "hasReport": bool(self.shown.files)}
        return json.dumps(state).encode()


class _Handler(BaseHTTPRequestHandler):
    server: Server

    def do_GET(self) -> None:
        url = urlsplit(self.path)
        folder, name = url.path[: len(self.server.folder)], unquote(url.path[len(self.server.folder) :])
        if not secrets.compare_digest(folder.encode(), self.server.folder.encode()):
            self.send_error(HTTPStatus.NOT_FOUND)
        elif name == "":
            self._send("preview.html", files("pcareport.templates").joinpath("preview.html").read_bytes())
        elif name == "state.json":
            self._send(name, self.server.state_after(url.query))
        elif (content := self.server.shown.files.get(name)) is not None:
            self._send(name, content)
        else:
            self.send_error(HTTPStatus.NOT_FOUND)

    def _send(self, name: str, content: bytes) -> None:
        with suppress(ConnectionError):  # the tab was closed
            self.send_response(HTTPStatus.OK)
            self.send_header("Content-Type", mimetypes.guess_type(name)[0] or "application/octet-stream")
            self.send_header("Content-Length", str(len(content)))
            self.send_header("Cache-Control", "no-store")
            self.send_header("Referrer-Policy", "no-referrer")
            self.end_headers()
            self.wfile.write(content)

    def log_message(self, format: str, *args: object) -> None:
        """Requests are no news to the author."""


@contextmanager
def serving(port: int) -> Iterator[Server]:
    try:
        server = Server(port)
    except OSError as error:
        message = f"cannot listen on port {port}: {error.strerror}. Choose another with --port."
        raise SystemFailureError(message) from None
    with server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
