"""The world file."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from agent.dialogue.roster import Roster
from agent.entries import (
    MAX_CORNERS,
    NO_BLANKS,
    Aliases,
    Entry,
    FileName,
    Metres,
    Name,
    Names,
    ObjectEntry,
    PersonEntry,
    PoseEntry,
    Position,
    at_most,
    fresh_id,
)
from agent.errors import FileError
from agent.files.documents import read_document
from agent.files.examples import read_example_file
from agent.files.rosmap import read_map
from agent.robot.ros.config import RosConfig
from agent.skills.catalog import SymbolExamples
from agent.skills.definition import Skill
from agent.skills.entries import SkillEntry
from agent.skills.facts import Facts
from grounding.scene import Scene, speaker_at
from grounding.world.entities import Entity, Place
from grounding.world.model import World
from lexicon.names import name_key

DEMO_HOME = Path(__file__).parents[1] / "demo" / "home.yaml"
MAX_ENTRIES = 100_000
MAX_SKILLS = 1000
MAX_OPEN_SPAN = 1000
"""Metres across a world with no map. Its floor then has cells of 0.5 m, and coarser ones would miss a thing."""

_Text = Annotated[str, Field(min_length=1, max_length=1000)]


class _Guessable(Entry):
    guessed: bool = Field(default=False, description="Its position is made up, and only the simulator goes by it.")


class _PoseEntry(PoseEntry, _Guessable):
    pass


class _ObjectEntry(ObjectEntry, _Guessable):
    pass


class _PersonEntry(PersonEntry, _Guessable):
    pass


class _PlaceEntry(_Guessable):
    name: Name
    aliases: Aliases = ()
    inside: Name | None = None
    outline: Annotated[tuple[tuple[Metres, Metres], ...], at_most(MAX_CORNERS, least=3)] = ()
    position: Position | None = None
    yaw: float | None = None

    @model_validator(mode="after")
    def _is_somewhere(self) -> Self:
        if not self.outline and not self.position:
            raise ValueError("needs an outline or a position")
        if self.outline and 0 in self.to_place().box.size[:2]:
            raise ValueError("its outline encloses nothing")
        return self

    def to_place(self) -> Place:
        position = None if self.position is None else (self.position[0], self.position[1])
        return Place(**self.model_dump(exclude={"position", "guessed"}), position=position)


class WorldFile(Entry):
    name: Name | None = None
    map: FileName | None = None
    robot: _PoseEntry | None = None
    speaker: _PoseEntry | None = None
    places: Annotated[tuple[_PlaceEntry, ...], at_most(MAX_ENTRIES), NO_BLANKS] = ()
    objects: Annotated[tuple[_ObjectEntry, ...], at_most(MAX_ENTRIES), NO_BLANKS] = ()
    people: Annotated[tuple[_PersonEntry, ...], at_most(MAX_ENTRIES), NO_BLANKS] = ()
    skills: Annotated[tuple[SkillEntry, ...], at_most(MAX_SKILLS), NO_BLANKS] = ()
    examples: FileName | None = None
    names: Annotated[Names, Field(max_length=MAX_ENTRIES)] = ()
    ros: RosConfig = RosConfig()
    answers: Annotated[dict[_Text, _Text], at_most(10_000)] = Field(default_factory=dict)

    @property
    def entries(self) -> list[_ObjectEntry | _PersonEntry]:
        return [*self.objects, *self.people]

    @model_validator(mode="after")
    def _fits_an_open_floor(self) -> Self:
        located = (self.robot, self.speaker, *self.places, *self.entries)
        points = [it.position[:2] for it in located if it and it.position]
        points += [corner for place in self.places for corner in place.outline]
        if not self.map and any(max(axis) - min(axis) > MAX_OPEN_SPAN for axis in zip(*points, strict=True)):
            raise ValueError(f"it has no map, and spans more than {MAX_OPEN_SPAN:,} m: are its positions in metres?")
        return self

    @model_validator(mode="after")
    def _is_consistent(self) -> Self:
        _once_each("id", [entry.id for entry in self.entries if entry.id])
        _once_each("place", [name_key(place.name) for place in self.places])
        _once_each("skill", [skill.name for skill in self.skills])
        by_name = {name_key(alias): place for place in self.places for alias in place.aliases}
        by_name |= {name_key(place.name): place for place in self.places}
        checked: set[str] = set()
        for place in self.places:
            chain: set[str] = set()
            while place.inside and place.name not in checked:
                if place.name in chain:
                    raise ValueError(f"the place '{place.name}' is inside itself")
                if name_key(place.inside) not in by_name:
                    raise ValueError(f"the place '{place.name}' is inside '{place.inside}', which is no place")
                chain.add(place.name)
                place = by_name[name_key(place.inside)]
            checked |= chain
        return self


@dataclass(frozen=True)
class Setting:
    """What a world file says. Its scene's pose is where the simulated robot starts."""

    scene: Scene
    skills: tuple[Skill, ...] = ()
    path: Path | None = None
    ros: RosConfig = field(default_factory=RosConfig)


def read_world(path: Path, guesses: bool = True) -> Setting:
    """Without `guesses`, as for a real robot, only the names of guessed entries are known."""
    file = read_document(path, WorldFile)
    found: list[tuple[Entity, bool]] = [(entry.to_place(), entry.guessed) for entry in file.places]
    taken = {entry.id for entry in file.entries if entry.id}
    for entry in file.entries:
        taken.add(id := entry.id or fresh_id(entry.name, taken))
        found.append((entry.to_thing(id) if isinstance(entry, ObjectEntry) else entry.to_person(id), entry.guessed))
    entities = {entity.id: entity for entity, guessed in found if guesses or not guessed}
    map_path = path.parent / (file.map or "")
    if file.map and not map_path.is_file():
        raise FileError(f"{path}: map: there is no file {map_path}")
    world = World(file.name or "", read_map(map_path) if file.map else None, entities)
    if file.examples:
        world = world.having_learned(SymbolExamples(read_example_file(path.parent / file.examples, world.index)))
    if file.answers:
        world = world.having_learned(Facts(file.answers))
    if file.names or len(entities) < len(found):
        world = world.having_learned(Roster((it for it, _ in found if it.id not in entities), file.names))
    located = file.speaker if file.speaker and (guesses or not file.speaker.guessed) else None
    speaker = speaker_at(located.point, located.yaw) if located else None
    scene = Scene(world, file.robot.to_pose() if file.robot else None, speaker)
    return Setting(scene, tuple(entry.to_skill() for entry in file.skills), path, file.ros)


def _once_each(what: str, values: Sequence[Any]) -> None:
    seen = set()
    for value in values:
        if value in seen:
            raise ValueError(f"the {what} '{value}' is there twice")
        seen.add(value)
