"""A file of a user's own judgements of prepositions: JSON Lines, one for each pair of things."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated, Self

from pydantic import AfterValidator, Discriminator, Tag, model_validator

from agent.entries import Entry, Name, ObjectEntry, PoseEntry
from agent.errors import FileError
from agent.files.jsonlines import read_records
from grounding.prepositions import LEARNED
from grounding.references import Grounder
from grounding.scene import Scene
from grounding.verdicts import Verdict, verdict
from grounding.viewpoint import Viewpoint
from grounding.world.entities import Entity, Place
from lexicon.names import name_key
from lexicon.words import WORDS, by_phrase

MAX_JUDGEMENTS = 20_000
MAX_MEGABYTES = 16

_PREPOSITIONS = by_phrase({name: [name_key(name), *WORDS.prepositions.get(name, [])] for name in LEARNED})


def _learned(said: str) -> str:
    if name_key(said) not in _PREPOSITIONS:
        raise ValueError(f"'{said}' is none of the prepositions that can be trained, such as 'next to'")
    return _PREPOSITIONS[name_key(said)]


_Thing = Annotated[
    Annotated[Name, Tag("id")] | Annotated[ObjectEntry, Tag("object")],
    Discriminator(lambda thing: "object" if isinstance(thing, dict) else "id"),
]


class _JudgementEntry(Entry):
    """A thing is an id in the world, or is written out as in a world file. `viewer` stands in for the robot."""

    preposition: Annotated[Name, AfterValidator(_learned)]
    target: _Thing
    landmark: _Thing
    second: _Thing | None = None
    holds: bool
    viewer: PoseEntry | None = None

    @model_validator(mode="after")
    def _has_its_landmarks(self) -> Self:
        if (self.second is None) == (self.preposition == "between"):
            raise ValueError("'between', and only 'between', takes a second landmark")
        return self


def read_judgements(path: Path, scene: Scene) -> list[Verdict]:
    entries = read_records(path, _JudgementEntry, MAX_JUDGEMENTS, MAX_MEGABYTES)
    if not entries:
        raise FileError(f"{path}: it has no judgements")
    verdicts, usual = [], Grounder(scene, Viewpoint(scene))
    for number, entry in enumerate(entries, 1):
        things = filter(None, (entry.target, entry.landmark, entry.second))
        target, *landmarks = (_entity(thing, scene, f"{path}, judgement {number}") for thing in things)
        seen = replace(scene, pose=entry.viewer.to_pose()) if entry.viewer else scene
        grounder = Grounder(seen, Viewpoint(seen)) if entry.viewer else usual
        verdicts.append(verdict(grounder, entry.preposition, target, landmarks, entry.holds))
    return verdicts


def _entity(thing: str | ObjectEntry, scene: Scene, where: str) -> Entity:
    if isinstance(thing, ObjectEntry):
        return thing.to_thing(f"{thing.name} at {thing.position}")
    entity = scene.entity(thing)
    if entity is None or isinstance(entity, Place):
        raise FileError(f"{where}: the world has no object or person with the id '{thing}'")
    return entity
