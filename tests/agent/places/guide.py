"""A robot that is pushed around by hand: a controller on a real socket, and an agent that listens to it."""

import json
import threading
from contextlib import contextmanager, suppress

import numpy as np
from websockets.exceptions import ConnectionClosed
from websockets.sync.server import serve

from agent.files.world import DEMO_HOME
from agent.runtime import Agent
from tests.agent.robot.rig import until

DEMO_MAP = DEMO_HOME.parent / "map.yaml"


class Guide:
    def __init__(self, pose):
        self.pose, self.socket, self.agent = pose, None, None

    def control(self, socket):
        self.socket = socket
        self._send(type="hello", abilities=["navigate"])
        if self.pose:
            self._send(type="pose", position=self.pose, yaw=0)
        self._send(type="heartbeat")
        with suppress(ConnectionClosed):
            for message in map(json.loads, socket):
                if message["type"] == "heartbeat":
                    self._send(type="heartbeat")
                elif message["type"] == "goal":
                    self._send(type="pose", position=message["action"]["position"], yaw=0)
                    self._send(type="result", id=message["id"], status="succeeded")

    def drive(self, *positions):
        for position in positions:
            self._send(type="pose", position=position, yaw=0)
        until(lambda: self.agent.scene.pose and self.agent.scene.pose.position == tuple(positions[-1]))
        return self

    def says(self, text, status, *words, spoken=False):
        turn = self.agent.say(text, spoken=spoken)
        assert turn.status == status, turn.reply
        assert all(word in turn.reply for word in words), turn.reply
        return turn

    def teach(self, position, *names):
        self.drive(position)
        for name in names:
            self.says(f"this is the {name}", "learned")

    def goes(self, text, position):
        turn = self.says(text, "done")
        assert np.allclose(turn.actions[-1].position, position, atol=0.3), turn.actions

    @property
    def world(self):
        return self.agent.scene.world

    def names_at(self, point):
        return [place.name for place in self.world.places_at(point)]

    def _send(self, **message):
        self.socket.send(json.dumps(message))


@contextmanager
def guided(memory, world=None, pose=(0.0, 0.0), **options):
    guide = Guide(pose)
    with serve(guide.control, "127.0.0.1", 0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        url = f"ws://127.0.0.1:{server.socket.getsockname()[1]}"
        with Agent(world, robot=url, memory=memory, **options) as guide.agent:
            yield guide


def bare_world(folder, map=DEMO_MAP, start=(3.4, 2.6)):
    """A map in which nothing has a name."""
    path = folder / "bare.json"
    path.write_text(json.dumps({"name": "bare", "map": str(map), "robot": {"position": start, "yaw": 0}}))
    return path
