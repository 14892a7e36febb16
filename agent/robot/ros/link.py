"""The link to a ROS 2 robot's rosbridge: the sockets and threads around `Topics` and `Calls`."""

import itertools
import json
import threading
import time
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from pydantic import ValidationError
from websockets.sync.client import ClientConnection

from agent.errors import LinkError
from agent.files.documents import first_mistake
from agent.robot.address import CONNECT_TIMEOUT, SOCKET_ERRORS, Address, hang_up
from agent.robot.link import Link, Terminal
from agent.robot.protocol import (
    HEARTBEAT_PERIOD,
    SILENCE_LIMIT,
    Cancel,
    Command,
    ControllerHello,
    Goal,
    Heartbeat,
    Report,
)
from agent.robot.ros.calls import TOPIC_LANE, Calls
from agent.robot.ros.gripper import Gripper
from agent.robot.ros.leftovers import Leftovers
from agent.robot.ros.messages import OPERATIONS, BridgeStatus, Json, Published
from agent.robot.ros.topics import Topics

TICK = 0.05
"""Seconds between looks at the lanes, and so between poses from tf."""
POSE_WAIT = 3.0
"""Seconds at start-up for a first pose, which a script's first command needs."""
SIGHT_WAIT = 0.5
"""Seconds more for a first detection. Many robots have no detector."""
MAX_MESSAGE_BYTES = 8 * 2**20


@dataclass
class _Lane:
    """rosbridge has no heartbeat, but its web server answers a ping even on a socket that is blocked."""

    connection: ClientConnection
    pong: threading.Event
    pinged: float


class RosLink(Link):
    """Each core has a lock of its own, so that a cancel never waits for a thousand detections."""

    _topics: Topics

    def __init__(self, address: Address, terminal: Terminal) -> None:
        super().__init__(address, terminal)
        self._config = terminal.setting.ros
        self._dry_run = terminal.dry_run
        self._gripper = Gripper()
        self._calls = Calls(self._config, self._write, self._report)
        self._calls_lock, self._topics_lock = threading.Lock(), threading.Lock()
        self._leftovers = Leftovers(address, self._warn)
        self._lanes: dict[int, _Lane] = {}
        self._numbers = itertools.count(TOPIC_LANE + 1)

    def start(self) -> None:
        super().start()
        began = time.monotonic()
        while self._lanes and not self._topics.located and time.monotonic() < began + POSE_WAIT:
            time.sleep(TICK / 5)
        began = time.monotonic()
        while self._lanes and not self._topics.seeing and time.monotonic() < began + SIGHT_WAIT:
            time.sleep(TICK / 5)
        if not self._lanes:
            self.close()
            raise LinkError(f"cannot use {self._address.shown}: it hung up, so it may be no rosbridge")
        if not self._topics.located:
            frames = f"{self._config.map_frame} to {self._config.base_frame}"
            self._warn(f"no pose yet, on {self._config.pose} or by tf from {frames}: is the robot localised?")

    def send(self, command: Command) -> None:
        with self._calls_lock:
            if isinstance(command, Goal):
                self._gripper.goal = command
                self._calls.send(command, time.monotonic())
            elif isinstance(command, Cancel):
                self._calls.cancel(command.id, time.monotonic())

    def _connect(self) -> None:
        config, cancel_lane, free_lane = self._config, next(self._numbers), next(self._numbers)
        self._topics = Topics(config, lambda operation: self._write(TOPIC_LANE, operation), self._report, self._warn)
        try:
            for lane in (TOPIC_LANE, cancel_lane, free_lane):
                self._open(lane, CONNECT_TIMEOUT)
        except LinkError:
            self._disconnect()
            raise
        with self._calls_lock:
            self._calls.connected(cancel_lane, free_lane)
            if not (self._dry_run or self._thread.is_alive()):
                for goal in self._leftovers.goals:
                    self._warn(f"an earlier run left a goal open on {goal.action}: cancelling it")
                    self._calls.cancel_on_server(goal, time.monotonic())
        self._deliver(ControllerHello(abilities=tuple(config.endpoints), radius=config.radius, reach=config.reach))
        self._deliver(Heartbeat())

    def _listen(self) -> None:
        while not self._closed.is_set():
            with self._topics_lock, suppress(ValidationError):
                self._topics.advance(time.monotonic())
            with self._calls_lock:
                now = time.monotonic()
                self._calls.advance(now)
                self._note_goals()
                if self._calls.stalled(now):
                    return
                wanted, unused = self._calls.wants_lane(now), self._lanes.keys() - self._calls.lanes
            for number in unused:
                hang_up(self._lanes.pop(number).connection)
            if wanted:
                self._open(number := next(self._numbers), SILENCE_LIMIT)
                with self._calls_lock:
                    self._calls.opened(number)
            self._ping()
            self._closed.wait(TICK)

    def _ping(self) -> None:
        for number, lane in self._lanes.items():
            now = time.monotonic()
            if lane.connection.close_code is not None or (not lane.pong.is_set() and now > lane.pinged + SILENCE_LIMIT):
                raise TimeoutError
            if lane.pong.is_set() and now > lane.pinged + HEARTBEAT_PERIOD:
                if number == TOPIC_LANE:
                    with self._calls_lock:
                        self._calls.received(lane.pinged)
                lane.pinged, lane.pong = now, lane.connection.ping()

    def _note_goals(self) -> None:
        """Under the lock of the calls, so that an older note never overwrites a newer one."""
        if not self._dry_run:
            self._leftovers.keep(self._calls.running)

    def _disconnect(self) -> None:
        with self._calls_lock:
            self._calls.disconnected()
            if self._thread.is_alive():
                self._note_goals()
        lanes, self._lanes = self._lanes, {}
        for lane in lanes.values():
            # A last cancel at exit must still go out.
            if self._closed.is_set():
                lane.connection.close()
            else:
                hang_up(lane.connection)

    def _open(self, number: int, timeout: float) -> None:
        connection = self._address.dial(MAX_MESSAGE_BYTES, timeout)
        (answered := threading.Event()).set()
        self._lanes[number] = _Lane(connection, answered, 0.0)
        threading.Thread(target=self._read, args=[number, connection], name="deixis-lane", daemon=True).start()

    def _report(self, report: Report) -> None:
        self._deliver(self._gripper.sift(report))

    def _write(self, number: int, operation: Json) -> None:
        if operation["op"] == "send_action_goal":
            self._note_goals()  # First, so that no kill can come between the goal and its note.
        if lane := self._lanes.get(number):
            with suppress(*SOCKET_ERRORS):
                lane.connection.send(json.dumps(operation))

    def _read(self, number: int, connection: ClientConnection) -> None:
        topics = self._topics
        with suppress(*SOCKET_ERRORS):
            for text in connection:
                try:
                    operation = OPERATIONS.validate_json(text)
                    if isinstance(operation, BridgeStatus):
                        self._warn(f"the bridge reports: {operation.msg[:200]!r}")
                    elif isinstance(operation, Published):
                        with self._topics_lock:
                            take = partial(topics.take, operation, time.monotonic())
                            if operation.topic == self._config.detections:
                                self._if_time_allows(take)
                            else:
                                take()
                    with self._calls_lock:
                        self._calls.take(number, operation, time.monotonic())
                except ValidationError as error:
                    self._warn(f"ignored a message from the bridge: {error.title[:40]}, {first_mistake(error)[:200]!r}")
