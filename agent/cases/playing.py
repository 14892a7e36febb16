"""Plays a case, and says where it went otherwise."""

from collections.abc import Iterator

import numpy as np

from agent.cases.entries import Case, TurnEntry, deeds_of
from agent.cases.stage import Stage
from agent.dialogue.turn import Turn
from agent.files.world import Setting
from agent.robot.protocol import Pointing
from grounding.scene import Scene
from grounding.world.entities import Place

BESIDE = 1.2
"""Metres from a thing or a person within which the robot ends "at" them."""


def play(case: Case, setting: Setting) -> list[str]:
    """One line for each way in which a turn fell short."""
    stage = Stage(setting, instant=all(entry.after is None for entry in case.turns))
    open_turns: dict[int, TurnEntry] = {}
    shortfalls: list[str] = []

    def settle() -> None:
        for number, entry in open_turns.items():
            turn = stage.finish(number)
            found = _shortfalls(entry, turn, stage.simulator.scene)
            shortfalls.extend(f'"{entry.say}": {shortfall}; it said "{turn.reply}"' for shortfall in found)
        open_turns.clear()

    for entry in case.turns:
        if entry.after is None:
            settle()
        stage.wait(entry.after or 0)
        if entry.points_at:
            stage.post(Pointing(object=entry.points_at))
        open_turns[stage.submit(entry.say, entry.confidence)] = entry
    settle()
    return shortfalls


def _shortfalls(entry: TurnEntry, turn: Turn, scene: Scene) -> Iterator[str]:
    if entry.status and turn.status is not entry.status:
        yield f"the status was {turn.status}, not {entry.status}"
    for words in entry.reply:
        if words.casefold() not in turn.reply.casefold():
            yield f'the reply lacks "{words}"'
    deeds, wanted = deeds_of(turn), entry.does or ()
    if entry.does is None and entry.ends is None and turn.actions:
        yield f"it should have kept still, but sent {', '.join(action.type for action in turn.actions)}"
    elif len(deeds) != len(wanted) or not all(map(_begins, deeds, wanted)):
        yield f"it did [{', '.join(deeds)}], not [{', '.join(wanted)}]"
    if entry.ends and (miss := _missed(scene, entry.ends)):
        yield miss


def _begins(deed: str, wanted: str) -> bool:
    return f"{deed} ".casefold().startswith(f"{' '.join(wanted.split())} ".casefold())


def _missed(scene: Scene, where: str) -> str | None:
    assert scene.pose is not None
    target, position = scene.world.place(where) or scene.entity(where), np.array([scene.pose.position])
    if target is None:
        return f'"{where}" is neither a place nor an id'
    there = target.contains(position) if isinstance(target, Place) else scene.box_of(target).gap(position) <= BESIDE
    return None if there[0] else f"it ended at {position[0].round(2).tolist()}, not at {where}"
