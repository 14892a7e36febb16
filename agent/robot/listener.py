"""A websocket server that no web page can use, and that leaves loopback only with TLS and a token."""

import hmac
import socket
import ssl
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from http import HTTPStatus
from pathlib import Path

from websockets.http11 import Request, Response
from websockets.sync.server import ServerConnection, serve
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


class Listener:
    """Calls `handler` for each connection, on a thread of its own, until it is closed."""

    def __init__(self, door: Door, scheme: str, handler: Callable[[Line], None]) -> None:
        tls, six = door.tls(), ":" in door.host
        try:
            listening = socket.create_server((door.host, door.port), family=socket.AF_INET6 if six else socket.AF_INET)
        except OSError as error:
            reason = (error.strerror or "").partition(" (")[0]
            raise LinkError(f"cannot listen on {door.host}, port {door.port}: {reason}") from None
        place = f"{f'[{door.host}]' if six else door.host}:{listening.getsockname()[1]}"
        self.url = f"{scheme}{'s' if tls else ''}://{place}"
        self._token = door.token
        self._down_until = 0.0
        self._server = serve(
            handler,  # type: ignore[arg-type]
            sock=listening,
            ssl=tls,
            # A browser always sends its page's origin. Other clients send none, or the server's own, where no page is.
            origins=[None, Origin(f"http://{place}"), Origin(f"https://{place}")],
            process_request=self._admit,
            create_connection=Line,
            compression=None,
            ping_interval=None,
            close_timeout=CLOSE_TIMEOUT,
            max_size=MAX_MESSAGE_BYTES,
            logger=QUIET,
        )
        self._thread = threading.Thread(target=self._server.serve_forever, name="deixis-listener", daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._server.shutdown()
        self._thread.join()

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
