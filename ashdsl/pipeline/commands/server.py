"""Serves pages from memory to this machine alone. An open page reloads when it has been replaced."""

from __future__ import annotations

import contextlib
import errno
import json
import re
import socketserver
import sys
import threading
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from typing import Any

from ashdsl.diagnostics import Diagnostic, InputError
from ashdsl.pipeline.compiling.cache import fingerprint
from ashdsl.report.templates import render
from ashdsl.wording.language import LANGUAGES, said
from ashdsl.wording.phrases import phrase

LOOPBACK = "127.0.0.1"
DEFAULT_PORT = 8642
OWN_HOST = re.compile(r"(127\.0\.0\.1|localhost)(:[0-9]{1,5})?", re.IGNORECASE)
BLANK = '<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,"><title>ashdsl</title><body>'


@dataclass
class Site:
    """The first of `names` is the front page."""

    names: Sequence[str]
    error: str = ""
    outdated: frozenset[str] = frozenset()
    """The pages that are being made again."""
    pages: dict[str, tuple[str, bytes]] = field(default_factory=dict)
    """Each with its version."""

    def __post_init__(self) -> None:
        for name in self.names:
            self.publish(name, BLANK)
        self.outdated = frozenset(self.names)

    def publish(self, name: str, html: str) -> None:
        version = fingerprint(html)[:16]
        words = {
            "error": phrase("The spec has an error. The page below is the last good one."),
            "busy": phrase("Building…"),
            "gone": phrase("ashdsl serve has stopped, so this page no longer updates."),
        }
        script = render(
            "live.html.jinja",
            name=name,
            version=version,
            words={key: [said(text, side) for side in LANGUAGES] for key, text in words.items()},
        )
        self.pages[name] = version, (html + script).encode("utf-8", "replace")
        self.outdated -= {name}

    def state(self) -> bytes:
        versions = {name: version for name, (version, _) in self.pages.items()}
        return json.dumps({"versions": versions, "error": self.error, "outdated": [*self.outdated]}).encode()


class _Server(socketserver.ThreadingTCPServer):
    daemon_threads = True
    # On Windows this would let two servers share a port.
    allow_reuse_address = sys.platform != "win32"
    site: Site

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), OSError):
            super().handle_error(request, client_address)


class _Handler(BaseHTTPRequestHandler):
    server: _Server
    timeout = 30

    def do_GET(self) -> None:
        site, name = self.server.site, self.path.partition("?")[0].removeprefix("/")
        hosts = self.headers.get_all("Host", [])
        # A page of another site can point its own name at this machine, but it sends that name as Host.
        if len(hosts) != 1 or not OWN_HOST.fullmatch(hosts[0].strip()):
            self._send(HTTPStatus.FORBIDDEN, b"ashdsl serve answers only to localhost and 127.0.0.1.\n")
        elif name in site.pages:
            self._send(HTTPStatus.OK, site.pages[name][1], "text/html")
        elif name == "state":
            self._send(HTTPStatus.OK, site.state(), "application/json")
        elif not name:
            self._send(HTTPStatus.FOUND, b"", location=f"/{site.names[0]}")
        else:
            self._send(HTTPStatus.NOT_FOUND, f"The pages are {' and '.join(site.names)}.\n".encode())

    do_HEAD = do_GET

    def _send(self, status: HTTPStatus, body: bytes, kind: str = "text/plain", location: str = "") -> None:
        self.send_response(status)
        self.send_header("Content-Type", f"{kind}; charset=utf-8")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "no-store")
        self.send_header("X-Content-Type-Options", "nosniff")
        if location:
            self.send_header("Location", location)
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(body)

    def log_message(self, format: str, *args: Any) -> None:
        """Each open page asks for the state several times a second, so nothing is logged."""


@contextlib.contextmanager
def serving(site: Site, port: int | None) -> Iterator[str]:
    """Gives the address. With no port it takes the usual one, or any that is free."""
    with _listen(port) as server:
        server.site = site
        threading.Thread(target=server.serve_forever, args=[0.1], daemon=True).start()
        try:
            yield f"http://{LOOPBACK}:{server.server_address[1]}"
        finally:
            server.shutdown()


def _listen(port: int | None) -> _Server:
    try:
        return _Server((LOOPBACK, DEFAULT_PORT if port is None else port), _Handler)
    except OSError as error:
        if port is None:
            return _listen(0)
        reason = phrase("another program is using it") if error.errno == errno.EADDRINUSE else error.strerror
        message = phrase("Port {port} cannot be opened: {reason}.", port=port, reason=reason)
        fix = phrase("Choose another, or leave it out.")
        raise InputError(Diagnostic("BAD_PORT", message, "--port", fix)) from None
