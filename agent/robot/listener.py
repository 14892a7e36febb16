"""Websocket servers. No web page can use a controller's, and it leaves loopback only with TLS and a token."""

import hmac
import socket
import ssl
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from http import HTTPStatus
from pathlib import Path
from typing import Any

from websockets.http11 import Request, Response
from websockets.sync.server import Server, ServerConnection, serve
from websockets.typing import Origin

from agent.errors import LinkError
from agent.robot.address import CLOSE_TIMEOUT, QUIET, TOKEN_VARIABLE, is_loopback
from agent.robot.protocol import MAX_MESSAGE_BYTES

LOOPBACK = "127.0.0.1"


@dataclass(frozen=True)
class Door:
    """Port 0 takes a free port. `key` may be left out if the certificate's file holds it."""

    host: str = LOOPBACK
    port: int = 0
    certificate: Path | None = None
    key: Path | None = None
    token: str | None = None

    def __post_init__(self) -> None:
        if self.key and not self.certificate:
            raise LinkError("--key needs --certificate")
        self._check_exposure()

    def _check_exposure(self) -> None:
        if not is_loopback(self.host) and not (self.certificate and self.token):
            raise LinkError(f"listening on {self.host!r}, beyond loopback, needs --certificate and {TOKEN_VARIABLE}")

    def tls(self) -> ssl.SSLContext | None:
        if self.certificate is None:
            return None
        context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        try:
            context.load_cert_chain(self.certificate, self.key)
        except OSError as error:
            reason = "they are no matching PEM pair" if isinstance(error, ssl.SSLError) else error.strerror
            raise LinkError(f"cannot use the certificate {self.certificate} and its key: {reason}") from None
        return context


class Line(ServerConnection):
    """A connection that can go dead, as one does out of a Wi-Fi network's range: not even a pong leaves it."""

    dead = False

    def send_data(self) -> None:
        if self.dead:
            self.protocol.data_to_send()
        else:
            super().send_data()


class Port:
    """Calls a handler for each connection, on a thread of its own, from `serve` until it is closed."""

    def __init__(self, door: Door) -> None:
        self._tls, six = door.tls(), ":" in door.host
        try:
            self._socket = socket.create_server(
                (door.host, door.port), family=socket.AF_INET6 if six else socket.AF_INET
            )
        except OSError as error:
            reason = (error.strerror or "").partition(" (")[0]
            raise LinkError(f"cannot listen on {door.host}, port {door.port}: {reason}") from None
        self.number: int = self._socket.getsockname()[1]
        self.place = f"{f'[{door.host}]' if six else door.host}:{self.number}"
        self._server: Server | None = None

    def serve(self, handler: Callable[[Any], None], **options: Any) -> Server:
        """`options` are those of the websockets library."""
        self._server = serve(
            handler,
            sock=self._socket,
            ssl=self._tls,
            compression=None,
            close_timeout=CLOSE_TIMEOUT,
            logger=QUIET,
            **options,
        )
        self._thread = threading.Thread(target=self._server.serve_forever, name="deixis-listener", daemon=True)
        self._thread.start()
        return self._server

    def close(self) -> None:
        if self._server:
            self._server.shutdown()
            self._thread.join()
        self._socket.close()


class Listener:
    """A controller's port."""

    def __init__(self, door: Door, scheme: str, handler: Callable[[Line], None]) -> None:
        self._port = port = Port(door)
        self.url = f"{scheme}{'s' if door.certificate else ''}://{port.place}"
        self._token = door.token
        self._down_until = 0.0
        self._server = port.serve(
            handler,
            # A browser always sends its page's origin. Other clients send none, or the server's own, where no page is.
            origins=[None, Origin(f"http://{port.place}"), Origin(f"https://{port.place}")],
            process_request=self._admit,
            create_connection=Line,
            ping_interval=None,
            max_size=MAX_MESSAGE_BYTES,
        )

    def close(self) -> None:
        self._port.close()

    def cut(self, seconds: float, silently: bool) -> None:
        """Acts out a failure of the network: every connection is lost, and there is no new one for a while."""
        self._down_until = time.monotonic() + seconds
        for line in self._server.connections:
            if silently:
                assert isinstance(line, Line)
                line.dead = True
            else:
                line.close_socket()

    def _admit(self, connection: ServerConnection, request: Request) -> Response | None:
        if time.monotonic() < self._down_until:
            return connection.respond(HTTPStatus.SERVICE_UNAVAILABLE, "down\n")
        offered = "".join(request.headers.get_all("Authorization")).encode(errors="replace")
        if self._token and not hmac.compare_digest(offered, f"Bearer {self._token}".encode()):
            return connection.respond(HTTPStatus.UNAUTHORIZED, "the token is missing or wrong\n")
        return None
