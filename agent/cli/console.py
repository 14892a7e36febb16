"""`deixis console`."""

import os
import socket
import sys
import threading
import webbrowser
from contextlib import closing
from dataclasses import replace
from functools import partial
from urllib.parse import quote

from agent.cli.lines import print_json
from agent.cli.session import Options, Session
from agent.console.gate import Gate, PageDoor
from agent.console.loudspeaker import PageLoudspeaker
from agent.console.server import Console
from agent.console.transcript import Transcript
from agent.errors import LinkError
from agent.robot.address import is_loopback
from agent.robot.listener import Port
from agent.speech.engines import Engine

_EVERYWHERE = ("0.0.0.0", "::", "")
IN_THE_CLEAR = (
    "Without --certificate, others on this network can read the token, and browsers there offer no microphone."
)


def run(options: Options, door: PageDoor, any_port: bool, browser: bool, engine: Engine, model: str | None) -> None:
    transcript, in_page = Transcript(), options.speak is None and not options.dry_run
    with (
        closing(_open(door, any_port)) as port,
        Session(options, realtime=True, speak_by_default=True, witness=transcript) as session,
    ):
        agent, voice, load = session.agent, session.voice, partial(engine.load, model)
        with Console(port, Gate(door), agent, transcript, load, voice, in_page, options.dry_run) as console:
            if voice and in_page:
                voice.open_loudspeaker = lambda sound: PageLoudspeaker(sound, console.viewers)
            _announce(door, port, options.json, browser)
            threading.Event().wait()


def _open(door: PageDoor, any_port: bool) -> Port:
    try:
        return Port(door)
    except LinkError:
        if not any_port:
            raise
        return Port(replace(door, port=0))


def _announce(door: PageDoor, port: Port, json: bool, browser: bool) -> None:
    """A browser sends no server what follows the #, so the token is in no request line and no log."""
    place = f"{socket.gethostname()}:{port.number}" if door.host in _EVERYWHERE else port.place
    url = f"http{'s' if door.certificate else ''}://{place}/" + (
        f"#token={quote(door.token, '')}" if door.token else ""
    )
    if json:
        print_json({"url": url})
    else:
        print(f"The console is at {url}\nCtrl-C halts the robot and leaves.", flush=True)
    if not (is_loopback(door.host) or door.certificate):
        print(IN_THE_CLEAR, file=sys.stderr, flush=True)
    # Other users can read a browser's command line, so no token goes there.
    if browser and not door.token:
        threading.Thread(target=_show, args=[url], name="deixis-browser", daemon=True).start()


def _show(url: str) -> None:
    """With no desktop, `webbrowser` would start a text browser in this terminal, which cannot run the page."""
    if sys.platform != "linux" or {"DISPLAY", "WAYLAND_DISPLAY", "BROWSER"} & os.environ.keys():
        webbrowser.open(url)
