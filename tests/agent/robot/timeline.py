"""The real dialogue, brake, ROS calls and simulator on a virtual clock, with a network that misbehaves between them."""

import itertools
import json
import math
import random
from collections import defaultdict, deque
from dataclasses import replace
from pathlib import Path

from agent.dialogue.core import Dialogue
from agent.dialogue.effects import Say, TurnEnded
from agent.dialogue.events import Heard, LinkLost, Tick
from agent.files.world import read_world
from agent.robot.brake import Brake
from agent.robot.faults import Fault
from agent.robot.link import RECONNECT_PERIOD
from agent.robot.protocol import SILENCE_LIMIT, ControllerHello, Feedback, Goal, Heartbeat, Result, RobotPose
from agent.robot.ros.bridge import Bridge
from agent.robot.ros.calls import TOPIC_LANE, Calls
from agent.robot.ros.config import RosConfig, status_topic
from agent.robot.ros.messages import OPERATIONS
from agent.robot.simulator import Simulator
from agent.skills.catalog import with_builtins

FLAT = Path(__file__).with_name("flat.yaml")
SCENE = read_world(FLAT).scene
SCENE = replace(SCENE, world=SCENE.world.without(place.id for place in SCENE.world.places if place.name == "garage"))
SKILLS = with_builtins(())
CONFIG = RosConfig()
ARMED = RosConfig(goals={kind: {"action": f"/{kind}", "type": "arm/action/Do"} for kind in ("pick", "place", "follow")})
STEP = 0.1


class Witness(Simulator):
    """Keeps the truth: each goal that the robot began, and the actions that it finished."""

    def __init__(self, scene, begun, reached):
        super().__init__(scene)
        self.begun, self.reached, self.actions = begun, reached, {}

    def receive(self, command, now):
        reports = super().receive(command, now)
        if isinstance(command, Goal) and any(isinstance(report, Feedback) for report in reports):
            self.begun.append(command.id)
            self.actions[command.id] = command.action
        return reports

    def advance(self, now):
        reports = super().advance(now)
        for report in reports:
            if isinstance(report, Result) and report.status == "succeeded":
                self.reached.append((now, self.actions[report.id]))
        return reports


class Timeline:
    def __init__(self, seed, scene=SCENE, config=CONFIG):
        self.scene, self.config = scene, config
        self.random = random.Random(seed)
        self.now = 0.0
        self.begun, self.reached, self.sent, self.ended, self.said = [], [], [], [], []
        self.robot = Witness(scene, self.begun, self.reached)
        self.pipes = defaultdict(deque)
        self.lag = self.busy_until = 0.0
        self.up, self.noticed, self.returns = False, math.inf, 0.0
        self.turns, self.runs = itertools.count(1), itertools.count(1)
        self.open_turns, self.echoes = set(), []
        self.start_agent()

    def start_agent(self):
        self.dialogue = Dialogue(self.scene, SKILLS, f"run{next(self.runs)}")
        self.events, self.brake = deque(), Brake(self.leave)
        self.open_turns.clear()

    def hear(self, text):
        self.open_turns.add(turn := next(self.turns))
        self.events.append(Heard(turn, text))
        if text == "stop":
            self.brake.hold()
            self.brake.cancel(also_at_rest=True)

    def leave(self, command):
        if isinstance(command, Goal):
            self.sent.append((self.now, command))
        self.send(command)

    def post(self, pipe, arrive):
        """Each pipe keeps its order, as TCP does."""
        if self.up:
            self.pipes[pipe].append((self.now + self.random.random() * self.lag, arrive))

    def drop(self, silently):
        if self.up:
            self.up, self.noticed = False, self.now + (SILENCE_LIMIT if silently else 0)
            self.pipes.clear()
            self.hang_up(silently)

    def suffer(self, mishap):
        match mishap:
            case "drop":
                self.drop(silently=self.random.random() < 0.5)
            case "lag":
                self.lag = self.random.choice([0.15, 0.4, 0.9])
            case "busy":
                self.busy_until = self.now + self.random.choice([0.3, 1.0, 2.5])
            case "echo":
                self.echo()
            case "robot":
                self.restart_robot()

    def echo(self):
        """An old answer comes again, late."""
        if self.echoes:
            self.post("echo", self.random.choice(self.echoes))

    def step(self):
        self.now += STEP
        if self.now >= self.noticed:
            self.noticed, self.returns = math.inf, self.now + RECONNECT_PERIOD
            self.events.append(LinkLost())
            self.disconnected()
        if self.now >= self.returns:
            self.up, self.returns = True, math.inf
            self.connect()
        self.advance()
        for pipe in list(self.pipes.values()):
            while pipe and pipe[0][0] <= self.now:
                pipe.popleft()[1]()
        if self.now >= self.busy_until:
            self.send(Heartbeat())
            self.events.append(Tick())
            while self.events:
                self.handle(self.events.popleft())

    def handle(self, event):
        if isinstance(event, Heard) and event.text == "stop":
            self.brake.release()
        if isinstance(event, Result):
            self.brake.ended(event)
        for effect in self.brake.pass_on(self.dialogue.handle(event, self.now)):
            if isinstance(effect, TurnEnded):
                self.open_turns.remove(effect.id)
                self.ended.append((self.now, effect.turn))
            elif isinstance(effect, Say):
                self.said.append((effect.text, self.robot.moving))

    def disconnected(self):
        pass


class ControllerTimeline(Timeline):
    def connect(self):
        self.robot.disconnected()
        self.report(self.robot.connected(self.now))

    def hang_up(self, silently):
        if not silently:
            self.robot.disconnected()

    def restart_robot(self):
        self.drop(silently=False)
        self.robot = Witness(self.robot.scene, self.begun, self.reached)

    def send(self, command):
        self.post("down", lambda: self.report(self.robot.receive(command, self.now)))

    def advance(self):
        self.report(self.robot.advance(self.now))

    def report(self, reports):
        for report in reports:
            self.post("up", arrive := lambda report=report: self.events.append(report))
            if isinstance(report, Result | Feedback) and self.up:
                self.pipes["up"].append((self.now, lambda arrive=arrive: self.echoes.append(arrive)))


class RosTimeline(Timeline):
    def __init__(self, seed, *setting):
        super().__init__(seed, *setting)
        known = [Fault.BLOCKING, Fault.SLOW_ACCEPT, Fault.NESTED_STATUS, Fault.REJECT, Fault.UNANSWERED, Fault.ABORT]
        known += [Fault.IGNORE_CANCEL, Fault.NO_STATUS] if seed % 4 == 0 else []
        self.bridge = Bridge(self.robot, self.config, [fault for fault in known if self.random.random() < 0.3])
        self.clients, self.lanes = {}, itertools.count(1)

    def start_agent(self):
        super().start_agent()
        self.calls = Calls(self.config, self.write, self.events.append)

    def connect(self):
        self.open(TOPIC_LANE)
        for action in self.config.actions:
            self.write(TOPIC_LANE, {"op": "subscribe", "topic": status_topic(action)})
        self.calls.connected(self.open(next(self.lanes)), self.open(next(self.lanes)))
        pose = self.robot.scene.pose
        self.events += [
            ControllerHello(abilities=tuple(self.config.endpoints)),
            RobotPose(position=pose.position, yaw=pose.yaw),
        ]

    def open(self, lane):
        def reply(operation):
            def arrive():
                self.calls.take(lane, OPERATIONS.validate_python(operation), self.now)

            self.post(("up", lane), arrive)
            if operation["op"] == "action_result":
                self.echoes.append(arrive)

        self.clients[lane] = self.bridge.connect(reply, self.now)
        return lane

    def write(self, lane, operation):
        self.post(("down", lane), lambda: self.bridge.receive(self.clients[lane], json.dumps(operation), self.now))

    def hang_up(self, silently):
        while self.clients:
            client = self.clients.popitem()[1]
            client.write = lambda operation: None
            self.bridge.disconnect(client)

    def disconnected(self):
        self.calls.disconnected()

    def restart_robot(self):
        self.drop(silently=False)
        self.bridge.restart()

    def send(self, command):
        if isinstance(command, Goal):
            self.calls.send(command, self.now)
        elif not isinstance(command, Heartbeat):
            self.calls.cancel(command.id, self.now)

    def advance(self):
        self.calls.advance(self.now)
        if self.up and self.calls.wants_lane(self.now):
            self.calls.opened(self.open(next(self.lanes)))
        self.bridge.advance(self.now)
