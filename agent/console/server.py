"""Serves the page, and keeps each browser that has it open."""

import threading
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress

from pydantic import ValidationError
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode
from websockets.sync.server import ServerConnection

from agent.console import figures, messages
from agent.console.controls import Controls
from agent.console.gate import Gate
from agent.console.messages import BLOCKS_A_SECOND, MAX_MESSAGE_BYTES, MESSAGES, MESSAGES_A_SECOND, Allowance
from agent.console.microphone import Microphone
from agent.console.mirror import Mirror
from agent.console.transcript import Transcript
from agent.console.viewer import PULSE, STALLED, Viewer
from agent.files.documents import first_mistake
from agent.robot.listener import Port
from agent.runtime import Agent
from agent.speech.playback import Speaker
from agent.speech.recognizer import Recognizer

MAX_VIEWERS = 8
HELLO_TIME = 5.0
"""Seconds for a new socket to bring its token."""
UNATTENDED = 3.0
"""Seconds after the last page has gone at which a moving robot is stopped. Reloading a page takes less."""
WRONG_TOKEN = 4401
"""A close code, on which the page asks for the token."""


class Console(ExitStack):
    """Serves on `port` until that is closed. `speaks` tells that the replies come to the pages as sound."""

    def __init__(
        self,
        port: Port,
        gate: Gate,
        agent: Agent,
        transcript: Transcript,
        load_recognizer: Callable[[], Recognizer],
        voice: Speaker | None = None,
        speaks: bool = False,
        dry_run: bool = False,
    ) -> None:
        super().__init__()
        self.viewers: tuple[Viewer, ...] = ()
        self._gate, self._agent, self._transcript = gate, agent, transcript
        transcript.on_line = self._wake_viewers
        self._microphone = Microphone(agent, load_recognizer, voice)
        self._controls = Controls(agent, transcript, self._microphone, dry_run)
        self._welcome = {
            "type": "welcome",
            "name": agent.scene.world.name,
            "simulated": agent.simulator is not None,
            "dryRun": dry_run,
            "speaks": speaks,
            "plan": agent.scene.world.map and figures.plan(agent.scene.world.map),
        }
        self._lock, self._closed = threading.Lock(), threading.Event()
        port.serve(
            self._serve,
            process_request=gate.answer,
            server_header=None,
            open_timeout=HELLO_TIME,
            ping_interval=PULSE,
            ping_timeout=STALLED,
            max_size=MAX_MESSAGE_BYTES,
        )
        watcher = threading.Thread(target=self._watch, name="deixis-console", daemon=True)
        watcher.start()
        # Last in, first out: the robot halts before anything is waited for.
        for ending in (watcher.join, self._closed.set, self._microphone.close, port.close, agent.end_conversation):
            self.callback(ending)

    def _serve(self, connection: ServerConnection) -> None:
        with suppress(ConnectionClosed, TimeoutError, ValidationError):
            hello = messages.Hello.model_validate_json(connection.recv(HELLO_TIME))
            if not self._gate.opens_for(hello.token):
                connection.close(WRONG_TOKEN, "the token is missing or wrong")
                return
            viewer = Viewer(connection)
            with self._lock:
                admitted = len(self.viewers) < MAX_VIEWERS
                self.viewers += (viewer,) * admitted
            if not admitted:
                connection.close(CloseCode.TRY_AGAIN_LATER, f"{MAX_VIEWERS} pages are open already")
                return
            try:
                self._introduce(viewer)
                self._read(connection, viewer)
            finally:
                viewer.close()
                self._microphone.abandon(viewer)
                with self._lock:
                    self.viewers = tuple(other for other in self.viewers if other is not viewer)

    def _wake_viewers(self) -> None:
        for viewer in self.viewers:
            viewer.wake()

    def _introduce(self, viewer: Viewer) -> None:
        viewer.send(self._welcome)
        viewer.later(lambda: viewer.send({"type": "examples", "examples": self._agent.examples()}))
        viewer.start(Mirror(self._agent, self._transcript).news)

    def _read(self, connection: ServerConnection, viewer: Viewer) -> None:
        """The message that breaks the limit is still obeyed, since it may be a stop."""
        commands, blocks = (Allowance(rate, time.monotonic()) for rate in (MESSAGES_A_SECOND, BLOCKS_A_SECOND))
        for data in connection:
            if isinstance(data, bytes):
                self._microphone.put(viewer, data)
            else:
                try:
                    self._controls.obey(viewer, MESSAGES.validate_json(data))
                except ValidationError as error:
                    viewer.notify(f"That was refused: {first_mistake(error)[:200]}")
            if not (blocks if isinstance(data, bytes) else commands).spend(time.monotonic()):
                connection.close(CloseCode.POLICY_VIOLATION, "too many messages")
                return

    def _watch(self) -> None:
        attended = time.monotonic()
        while not self._closed.wait(PULSE / 4):
            for viewer in self.viewers:
                viewer.drop_if_stalled()
            if self.viewers:
                attended = time.monotonic()
            elif self._agent.busy and time.monotonic() - attended > UNATTENDED:
                attended = time.monotonic()
                self._controls.stop()
