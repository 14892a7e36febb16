"""A console in this process, and a client that speaks to it as the page does."""

import json
import time
from contextlib import ExitStack, closing
from pathlib import Path

from websockets.sync.client import connect

from agent import Agent
from agent.console.gate import Gate, PageDoor
from agent.console.server import Console
from agent.console.transcript import Transcript
from agent.robot.listener import Port
from agent.speech.engines import Engine

STUDIO = Path(__file__).with_name("studio.yaml")
PATIENCE = 120


class Client:
    def __init__(self, socket, token=""):
        self.socket, self.received = socket, []
        self.send("hello", token=token)

    def send(self, type, **fields):
        self.socket.send(json.dumps({"type": type, **fields}))

    def next(self, type, **fields):
        """The first message or line of the chat like this that has not been taken yet."""
        deadline = time.monotonic() + PATIENCE
        while True:
            for message in self.received:
                if message["type"] == type and fields.items() <= message.items():
                    self.received.remove(message)
                    return message
            message = json.loads(self.socket.recv(deadline - time.monotonic()))
            self.received += message.get("lines", [message])

    def turn(self, type, **fields):
        self.send(type, **fields)
        return self.next("ended", turn=self.next("heard")["turn"])

    def trace(self, text):
        self.send("trace", turn=self.turn("say", text=text)["turn"])
        return self.next("trace")["trace"]

    def refusal(self, type, **fields):
        self.send(type, **fields)
        return self.next("notice")["text"]


class Served(ExitStack):
    def __init__(self, world=STUDIO, door=None, load=Engine.WHISPER.load, **options):
        super().__init__()
        door, transcript = door or PageDoor(), Transcript()
        self.port = self.enter_context(closing(Port(door)))
        self.agent = Agent(world, on_event=transcript.on_event, on_effect=transcript.on_effect, **options)
        self.enter_context(self.agent)
        dry_run = options.get("dry_run", False)
        self.console = self.enter_context(Console(self.port, Gate(door), self.agent, transcript, load, dry_run=dry_run))

    def socket(self, **options):
        options = {"proxy": None, "max_size": None, "max_queue": None, "close_timeout": 0.1} | options
        return self.enter_context(connect(f"ws://{self.port.place}/socket", **options))

    def client(self, token="", **options):
        return Client(self.socket(**options), token)


def eventually(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)
