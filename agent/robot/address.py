"""Where a robot is, and how a websocket to it is opened and broken off."""

import ipaddress
import logging
import os
import socket
import ssl
import struct
from contextlib import suppress
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from websockets.exceptions import InvalidStatus, WebSocketException
from websockets.sync.client import ClientConnection, connect
from websockets.typing import Origin

from agent.errors import LinkError

TOKEN_VARIABLE = "DEIXIS_TOKEN"
AUTHORITY_VARIABLE = "DEIXIS_CA"
CONNECT_TIMEOUT = 5.0
"""Seconds for a connection to open, and again for the robot to introduce itself."""
CLOSE_TIMEOUT = 0.25
"""Seconds for a peer to answer our goodbye."""
SOCKET_ERRORS = (OSError, WebSocketException)

QUIET = logging.Logger("deixis.websockets")
"""For the websockets library, whose faults we report ourselves, in one line."""
QUIET.addHandler(logging.NullHandler())


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def token() -> str | None:
    """It comes from the environment, since other users of a machine can read a command line."""
    secret = os.environ.get(TOKEN_VARIABLE, "").strip()
    if not (secret.isascii() and secret.isprintable()):
        raise LinkError(f"{TOKEN_VARIABLE} must be one line of ASCII")
    return secret or None


@dataclass(frozen=True)
class Address:
    """`shown` is the URL for messages, without its password or query."""

    shown: str
    host: str
    port: int
    uri: str = field(repr=False)
    tls: ssl.SSLContext | None
    token: str | None = field(repr=False)

    @staticmethod
    def parse(url: str, secure: bool, default_port: int) -> "Address":
        scheme, _, rest = url.partition("://")
        shown = f"{scheme}://{rest.rpartition('@')[2].partition('?')[0]}"
        try:
            parts = urlsplit(url)
            host, port = parts.hostname, default_port if parts.port is None else parts.port
        except ValueError:
            host = None
        if not host:
            raise LinkError(f"the robot's URL should be like {scheme}://host:{default_port}, not {shown!r}")
        uri = parts._replace(scheme="wss" if secure else "ws").geturl()
        address = Address(shown, host, port, uri, _trust() if secure else None, token())
        if address.exposed and (address.token or parts.password):
            raise LinkError(f"{shown} has no TLS, so the token or password would travel in the clear: use {scheme}s://")
        return address

    @property
    def exposed(self) -> bool:
        """Whether others on the network can read and forge the traffic."""
        return self.tls is None and not is_loopback(self.host)

    def dial(self, max_bytes: int, timeout: float = CONNECT_TIMEOUT, origin: str | None = None) -> ClientConnection:
        try:
            # On a socket of our own, neither a proxy nor a redirect can lead to another machine.
            raw = socket.create_connection((self.host, self.port), timeout)
            raw.settimeout(None)
            return connect(
                self.uri,
                sock=raw,
                ssl=self.tls,
                origin=Origin(origin) if origin else None,
                additional_headers={"Authorization": f"Bearer {self.token}"} if self.token else None,
                compression=None,
                open_timeout=timeout,
                close_timeout=CLOSE_TIMEOUT,
                ping_interval=None,
                max_size=max_bytes,
                logger=QUIET,
            ).__enter__()
        except (*SOCKET_ERRORS, ValueError) as error:
            reason = _cause(error).replace(self.uri, self.shown)
            raise LinkError(f"cannot reach the controller at {self.shown}: {reason}") from None


def hang_up(connection: ClientConnection) -> None:
    """Discards what is still unsent. The kernel would otherwise deliver an old goal once the network is back."""
    with suppress(OSError):
        connection.socket.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
    connection.close()


def _trust() -> ssl.SSLContext:
    file = os.environ.get(AUTHORITY_VARIABLE) or None
    try:
        return ssl.create_default_context(cafile=file)
    except OSError as error:
        reason = "it holds no PEM certificate" if isinstance(error, ssl.SSLError) else error.strerror
        raise LinkError(f"cannot use {AUTHORITY_VARIABLE}={file}: {reason}") from None


def _cause(error: Exception) -> str:
    if isinstance(error, InvalidStatus) and error.response.status_code == 401:
        return f"it wants its token in {TOKEN_VARIABLE}"
    if isinstance(error, ssl.SSLCertVerificationError):
        return f"its certificate is not trusted ({error.verify_message}); {AUTHORITY_VARIABLE} names one to trust"
    if isinstance(error, ssl.SSLError):
        return "it does not speak TLS"
    return getattr(error, "strerror", None) or str(error)
