"""What one page has been told, so that it gets only what has changed since."""

from collections.abc import Iterator, Mapping
from itertools import islice

from agent.console import figures
from agent.console.transcript import Json, Transcript
from agent.robot.actions import Navigate
from agent.robot.protocol import Goal
from agent.runtime import Agent
from grounding.scene import Scene
from grounding.world.entities import Entity
from grounding.world.paths import shortest_path

FIGURES_A_MESSAGE = 1000
"""A large world goes out in parts, between which the conversation and the robot stay up to date."""
MAX_ROUTE_CELLS = 400_000
"""On a larger floor only the goal is marked, since a search for the way would take its time from the dialogue."""


class Mirror:
    """A page that is slow skips states, and so has no backlog."""

    def __init__(self, agent: Agent, transcript: Transcript) -> None:
        self._agent, self._transcript = agent, transcript
        self._lines = 0
        self._state: Json = {}
        self._entities: dict[str, Entity] = {}
        self._complete: Mapping[str, Entity] | None = None
        self._goal: Goal | None = None

    def news(self) -> Iterator[Json]:
        agent, goal = self._agent, self._transcript.goal
        lines, self._lines = self._transcript.since(self._lines)
        scene = agent.scene
        state = {
            "type": "state",
            "robot": figures.robot(scene),
            "speaker": scene.speaker and figures.figure(scene.speaker),
            "linked": self._transcript.linked,
            "busy": agent.busy,
            "asking": agent.asking,
            "yesOrNo": agent.confirming,
            "doing": goal and goal.action.type,
        }
        if state != self._state:
            self._state = state
            yield state
        if lines:
            yield {"type": "lines", "lines": lines}
        if scene.world.entities is not self._complete:
            yield self._changes(scene.world.entities)
        if goal is not self._goal:
            self._goal = goal
            yield {"type": "route", "points": _route(scene, goal)}

    def _changes(self, entities: Mapping[str, Entity]) -> Json:
        """Entities never change, so one that is still the same object needs no comparing."""
        unseen = (entity for id, entity in entities.items() if self._entities.get(id) is not entity)
        changed, gone = list(islice(unseen, FIGURES_A_MESSAGE)), list(self._entities.keys() - entities.keys())
        self._entities.update((entity.id, entity) for entity in changed)
        for id in gone:
            del self._entities[id]
        self._complete = entities if len(changed) < FIGURES_A_MESSAGE else None
        return {"type": "figures", "changed": list(map(figures.figure, changed)), "gone": gone}


def _route(scene: Scene, goal: Goal | None) -> list[list[float]]:
    """The way that the simulator takes. A real robot plans its own."""
    if goal is None or not isinstance(goal.action, Navigate) or scene.pose is None:
        return []
    end = goal.action.position
    floor = scene.floor([end])
    path = shortest_path(floor, scene.pose.position, end) if floor.fits.sum() <= MAX_ROUTE_CELLS else None
    return [figures.millimetres(point) for point in path or [end]]
