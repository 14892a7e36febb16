"""A referee for RoboCup's generated commands: sets the simulated arena up for one, and judges what the robot did.

It reads a command by the generator's own fixed patterns, and shares nothing with the grammar under test.
"""

import copy
import json
import math
from pathlib import Path

import numpy as np

from agent.arena.layout import Layout, lay_out, looks, spots_on
from agent.arena.reading import Arena
from agent.cases.stage import Stage
from agent.dialogue.turn import Status, Turn
from agent.files.rosmap import read_map
from agent.files.world import read_world
from benchmarks.arena.rules import rules
from benchmarks.arena.run import TEAM, Entry, Run, box_of, traits_of
from grounding.world.entities import PERSON_SIZE


class Referee:
    def __init__(self, arena: Arena, map: Path | None, folder: Path) -> None:
        self._arena, self._map, self._folder = arena, map, folder
        self._grid = read_map(map) if map else None
        self._base = lay_out(arena, self._grid) | {"people": []}
        self._base["answers"] = arena.answers | {f"your team's {topic}": answer for topic, answer in TEAM.items()}
        surfaces = [entry for entry in self._base["objects"] if entry.get("category") == "surface"]
        for thing in self._base["objects"]:
            if "weight" in thing:
                thing["upon"] = min(surfaces, key=lambda it: math.dist(it["position"][:2], thing["position"][:2]))[
                    "name"
                ]
        self._patterns = rules(arena)

    def judge(self, command: str, seed: int) -> tuple[list[str], Turn]:
        """What the robot failed to do, and its turn."""
        run = Run(self._arena, copy.deepcopy(self._base), np.random.default_rng(seed))
        rest = command
        while rest:
            found, rule = next(
                ((it, rule) for pattern, rule in self._patterns if (it := pattern.match(rest))), (None, None)
            )
            if found is None or rule is None:
                raise ValueError(f"the referee cannot read {rest!r} in {command!r}")
            rule(run, **{name: value for name, value in found.groupdict().items() if value})
            rest = rest[found.end() :]
        stage = Stage(read_world(self._staged(run)))
        turn = stage.say(command)
        failed = [what for what, check in run.checks.items() if not check(turn, stage.simulator.scene)]
        if turn.status not in (Status.DONE, Status.ANSWERED) and "searches" not in run.checks:
            failed.append(f"its status is {turn.status}")
        if run.quiz and self._arena.answers:
            question, answer = list(self._arena.answers.items())[seed % len(self._arena.answers)]
            failed += ["answers the quiz"] * (stage.say(question).reply != answer)
        return failed, turn

    def _staged(self, run: Run) -> Path:
        world = run.world
        for surface in (entry for entry in world["objects"] if entry.get("category") == "surface"):
            things = run.contents(surface["name"])
            for thing, spot in zip(things, spots_on(box_of(surface), len(things)), strict=True):
                thing["position"] = [*spot[:2], spot[2] + thing["size"][2] / 2]
        self._add_bystanders(run)
        layout = Layout(self._arena.rooms, self._grid, int(run.random.integers(2**31)))
        fixed = [box_of(entry) for entry in world["objects"] if "weight" not in entry]
        spots = [box_of(entry) for entry in world["places"] if "position" in entry]
        layout.occupy([*fixed, *spots, *(box_of(world[who]) for who in ("robot", "speaker"))])
        for person in world["people"]:
            room = run.room_of(person["where"])
            at = None if person["where"] in self._arena.rooms else box_of(run.location(person["where"]))
            box = layout.beside(at, room, PERSON_SIZE) if at else layout.stand(room, PERSON_SIZE)
            if box is None:
                raise ValueError(f"no room for a person at the {person['where']}")
            person["position"] = list(box.position)
        clean = {
            key: [_without_notes(it) for it in value] if isinstance(value, list) else value
            for key, value in world.items()
        }
        path = self._folder / "world.json"
        path.write_text(json.dumps(clean | ({"map": str(self._map.resolve())} if self._map else {})))
        return path

    def _add_bystanders(self, run: Run) -> None:
        """One in each room, who differs from whoever is meant there. In other rooms they may be just alike."""
        for room in self._arena.rooms:
            meant = [(words, person) for words, person in run.crowded if run.room_of(person["where"]) == room]
            if any(words == "person" and person["where"] == room for words, person in meant):
                continue
            traits = looks(run.random)
            while any(traits_of(words).items() & traits.items() for words, _ in meant):
                traits = looks(run.random)
            taken = {person["name"] for person in run.world["people"]}
            name = next(name for name in self._arena.names if name not in taken)
            run.world["people"].append({"id": f"bystander-{name}", "name": name, "where": room, **traits})


def _without_notes(entry: Entry) -> Entry:
    return {key: value for key, value in entry.items() if key not in ("upon", "where")}
