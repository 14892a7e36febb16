"""The kinds of link. A new one is a subclass of `Link` and a row here."""

from agent.errors import LinkError
from agent.robot.address import Address
from agent.robot.controller import ControllerLink
from agent.robot.link import Link, Terminal
from agent.robot.ros.link import RosLink

KINDS = {
    # scheme: (link, TLS, default port)
    "ws": (ControllerLink, False, 80),
    "wss": (ControllerLink, True, 443),
    "rosbridge": (RosLink, False, 9090),
    "rosbridges": (RosLink, True, 9090),
}


def locate(url: str) -> tuple[type[Link], Address]:
    """It opens nothing."""
    scheme, separator, _ = url.lower().partition("://")
    if not separator or scheme not in KINDS:
        raise LinkError(f"the robot's URL must begin with one of {', '.join(f'{name}://' for name in KINDS)}")
    kind, secure, port = KINDS[scheme]
    return kind, Address.parse(url, secure, port)


def open_link(url: str, terminal: Terminal) -> Link:
    kind, address = locate(url)
    link = kind(address, terminal)
    link.start()
    return link
