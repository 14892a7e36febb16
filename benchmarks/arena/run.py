"""The simulated arena as it is set up for one command, and what must be true afterwards."""

import math
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from agent.arena.layout import HABITS, looks
from agent.arena.reading import Arena
from agent.dialogue.turn import Turn
from grounding.scene import Scene
from grounding.world.entities import PERSON_SIZE, Place
from grounding.world.geometry import Box, Point
from lexicon.names import singular

TEAM = {"name": "We are team Deixis.", "country": "We come from Atlantis.", "affiliation": "We are with the Robot Lab."}
NEAR = 1.6
"""Metres from someone or something within which the robot has been to them."""
MEASURES: dict[str, Callable[[dict[str, Any]], float]] = {
    "biggest": lambda thing: math.prod(thing["size"]),
    "largest": lambda thing: math.prod(thing["size"]),
    "smallest": lambda thing: -math.prod(thing["size"]),
    "heaviest": lambda thing: thing["weight"],
    "lightest": lambda thing: -thing["weight"],
    "thinnest": lambda thing: -min(thing["size"]),
}

Entry = dict[str, Any]


@dataclass
class Run:
    """One command's arena, and what must be true once it has run."""

    arena: Arena
    world: dict[str, Any]
    random: np.random.Generator
    checks: dict[str, Callable[[Turn, Scene], bool]] = field(default_factory=dict)
    here: str | None = None
    thing: str | None = None
    person: Entry | None = None
    quiz: bool = False
    crowded: list[tuple[str, Entry]] = field(default_factory=list)

    def location(self, name: str) -> Entry:
        return next(entry for entry in self.world["objects"] + self.world["places"] if entry["name"] == name)

    def room_of(self, name: str) -> str:
        if name in self.arena.rooms:
            return name
        return next(room for room in self.arena.rooms if _inside(self.location(name)["position"], self.location(room)))

    def surfaces(self, room: str) -> list[str]:
        return [it.name for it in self.arena.locations if it.placeable and self.room_of(it.name) == room]

    def contents(self, surface: str) -> list[Entry]:
        return [thing for thing in self.world["objects"] if thing.get("upon") == surface]

    def of_kind(self, kind: str, things: list[Entry]) -> list[Entry]:
        return [it for it in things if "weight" in it and kind in ("object", it["name"], it["category"])]

    def stock(self, kind: str, where: str, count: int = 1) -> None:
        """Moves objects of a kind onto a surface, or onto one in a room."""
        surfaces = [where] if any(it.name == where and it.placeable for it in self.arena.locations) else None
        surface = str(self.random.choice(surfaces or self.surfaces(self.room_of(where))))
        fitting = self.of_kind(kind, self.world["objects"])
        for index in self.random.permutation(len(fitting))[:count]:
            fitting[index]["upon"] = surface

    def cast(self, words: str, where: str) -> Entry:
        """Someone who fits the words, at a location or in a room."""
        person = {"id": f"person-{len(self.world['people'])}", "where": where, **looks(self.random)}
        taken = {other["name"] for other in self.world["people"]}
        person["name"] = (
            words if words in self.arena.names else next(n for n in self.arena.names[::-1] if n not in taken)
        )
        person |= traits_of(words)
        self.world["people"].append(person)
        self.crowded.append((words, person))
        return person

    def expect(self, what: str, check: Callable[[Turn, Scene], bool]) -> None:
        self.checks[what] = check

    def expect_reply(self, pattern: str) -> None:
        self.expect(f"says {pattern}", lambda turn, _: bool(re.search(pattern, turn.reply, re.IGNORECASE)))

    def expect_visit(self, target: Entry, last: bool = False) -> None:
        def visited(turn: Turn, scene: Scene) -> bool:
            assert scene.pose is not None
            start = [] if last else [self.world["robot"]["position"]]
            stops = [action.position for action in turn.actions if action.type == "navigate"]
            return any(is_at(stop, target) for stop in ([scene.pose.position] if last else start + stops))

        self.expect(f"{'ends at' if last else 'visits'} {target['name']}", visited)


def traits_of(words: str) -> dict[str, str]:
    traits = {
        key: it
        for key, options in (("pose", HABITS.poses), ("gesture", HABITS.gestures))
        for it in options
        if it in words
    }
    clothes = re.search(r"wearing (?:an? )?(.+)", words)
    return traits | ({"clothes": singular(clothes[1])} if clothes else {})


def box_of(entry: Entry) -> Box:
    size = tuple(entry.get("size", PERSON_SIZE))
    return Box((*entry["position"][:2], size[2] / 2), size)


def _inside(point: Point, room: Entry) -> bool:
    return bool(Place(name="", outline=tuple(map(tuple, room["outline"]))).contains(np.array([point[:2]]))[0])


def is_at(point: Point, target: Entry) -> bool:
    return _inside(point, target) if "outline" in target else float(box_of(target).gap(point)) <= NEAR
