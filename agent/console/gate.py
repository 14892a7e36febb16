"""Who may load the page and open its socket. No other web page may, and beyond loopback only who has the token."""

import hmac
import ipaddress
import os
import secrets
import socket
from dataclasses import dataclass
from http import HTTPStatus
from importlib.resources import files
from pathlib import PurePosixPath
from urllib.parse import urlsplit

from websockets.datastructures import Headers
from websockets.http11 import Request, Response
from websockets.sync.server import ServerConnection

from agent.errors import LinkError
from agent.robot.address import is_loopback
from agent.robot.listener import Door

TOKEN_VARIABLE = "DEIXIS_CONSOLE_TOKEN"
MIN_TOKEN, MAX_TOKEN = 16, 200
"""Characters. Guesses are not slowed down, so a token has to be too long to guess."""
SOCKET_PATH = "/socket"

_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_HEADERS = {
    # With trusted types and no policy, the browser itself refuses to turn any string into markup.
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
        "require-trusted-types-for 'script'; trusted-types 'none'"
    ),
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
    "Connection": "close",
}


@dataclass(frozen=True)
class PageDoor(Door):
    """Unlike a controller's, it opens without TLS too, since a phone seldom trusts a lab's certificate."""

    def _check_exposure(self) -> None:
        if self.token is None and not is_loopback(self.host):
            raise LinkError(f"listening on {self.host!r}, beyond loopback, needs a token")
        if self.token is not None and not (MIN_TOKEN <= len(self.token) <= MAX_TOKEN and self.token.isprintable()):
            raise LinkError(f"{TOKEN_VARIABLE} must be one line of {MIN_TOKEN} to {MAX_TOKEN} characters")


def token_for(host: str) -> str | None:
    """The user's own, or a new one where one is needed."""
    return os.environ.get(TOKEN_VARIABLE, "").strip() or (None if is_loopback(host) else secrets.token_urlsafe(16))


class Gate:
    """The page's files are the same for everyone and hold nothing of the robot, so only the socket needs the token."""

    def __init__(self, door: PageDoor) -> None:
        self._door = door
        own = socket.gethostname().lower()
        self._names = {door.host.lower(), own, f"{own.partition('.')[0]}.local"}
        self._files = {
            f"/{file.name}": (_TYPES[suffix], file.read_bytes())
            for file in files(__package__).joinpath("page").iterdir()
            if (suffix := PurePosixPath(file.name).suffix) in _TYPES
        }
        self._files["/"] = self._files.pop("/index.html")

    def answer(self, connection: ServerConnection, request: Request) -> Response | None:
        """None lets a websocket open."""
        hosts, origins = request.headers.get_all("Host"), request.headers.get_all("Origin")
        if len(hosts) != 1 or not self._is_ours(hosts[0]):
            return connection.respond(HTTPStatus.FORBIDDEN, "the console does not go by that host name; see --host\n")
        # A browser names the page that opens a socket. Only a program on a machine can leave that out.
        if origins not in ([], [f"http://{hosts[0]}"], [f"https://{hosts[0]}"]):
            return connection.respond(HTTPStatus.FORBIDDEN, "other web pages may not use the console\n")
        path = request.path.partition("?")[0]
        if path == SOCKET_PATH:
            return None
        if path not in self._files:
            return connection.respond(HTTPStatus.NOT_FOUND, "no such page\n")
        kind, body = self._files[path]
        headers = {**_HEADERS, "Content-Type": f"{kind}; charset=utf-8", "Content-Length": str(len(body))}
        return Response(HTTPStatus.OK, HTTPStatus.OK.phrase, Headers(headers), body)

    def opens_for(self, token: str) -> bool:
        return self._door.token is None or hmac.compare_digest(token.encode(), self._door.token.encode())

    def _is_ours(self, host: str) -> bool:
        """Any site can make its own name lead here, and would then be its own origin. The port may be a tunnel's."""
        try:
            name = urlsplit(f"//{host}").hostname or ""
            if is_loopback(name) or is_loopback(self._door.host):
                return is_loopback(name)
            return name in self._names or bool(ipaddress.ip_address(name))
        except ValueError:
            return False
