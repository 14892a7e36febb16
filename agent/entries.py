"""How things and people are written down, in a world file and in a controller's detections alike."""

import math
from collections.abc import Callable, Collection
from dataclasses import replace
from typing import Annotated, Any, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    FailFast,
    Field,
    StringConstraints,
    model_validator,
)

from grounding.world.entities import ROBOT, SPEAKER, Person, Thing, color_word, default_size, is_graspable
from grounding.world.geometry import Box, Point, Pose
from lexicon.names import name_key
from lexicon.nouns import Trait, kind_of

MAX_NAME_CHARACTERS = 100
MAX_ALIASES = 100
MAX_KEYS = 100
"""Of one entry."""
MAX_CORNERS = 1000


def _sayable(name: str) -> str:
    name = " ".join(name.split())
    if not name.isprintable() or not name_key(name):
        raise ValueError("should be words on one line")
    return name


def _printable(path: str) -> str:
    if (
        not path.isprintable()
        or len(path.encode()) > 4000
        or any(len(part) > 255 for part in path.encode().split(b"/"))
    ):
        raise ValueError("should be a file's name")
    return path


def _unreserved(id: str) -> str:
    if id in (ROBOT, SPEAKER) or id.startswith("place:"):
        raise ValueError(f"'{ROBOT}', '{SPEAKER}' and ids that begin with 'place:' are reserved")
    return id


def _direction(vector: Point) -> Point:
    length = math.hypot(*vector)
    if length == 0:
        raise ValueError("[0, 0] is no direction")
    return round(vector[0] / length, 4), round(vector[1] / length, 4)


def _joined(said: Any) -> Any:
    return " and ".join(map(str, said)) if isinstance(said, list) else said


def _color(color: Any) -> Any:
    if isinstance(color, list | tuple):
        if len(color) != 3 or not all(isinstance(channel, int | float) and 0 <= channel <= 255 for channel in color):
            raise ValueError("should be a word, or [r, g, b] from 0 to 255")
        return color_word((color[0], color[1], color[2]))
    if isinstance(color, str) and color.startswith("#") and len(color) == 7:
        return _color(list(bytes.fromhex(color[1:])))
    return color_word(color) if isinstance(color, str) else color


def at_most(count: int, least: int | None = None) -> Any:
    """The length of a list or a mapping. Its check ends at the first mistake, since a million would take a gigabyte."""
    return Field(min_length=least, max_length=count, fail_fast=True)


def listed(value: Any) -> Any:
    """One value where a list of them may stand."""
    return value if isinstance(value, list | tuple) else [value]


NO_BLANKS = BeforeValidator(lambda rows: [row for row in rows if row is not None] if isinstance(rows, list) else rows)

Name = Annotated[
    str, StringConstraints(strip_whitespace=True, max_length=MAX_NAME_CHARACTERS), AfterValidator(_sayable)
]
Id = Annotated[Name, AfterValidator(_unreserved)]
Names = Annotated[tuple[Name, ...], FailFast(), BeforeValidator(listed, json_schema_input_type=str | list[str])]
Aliases = Annotated[Names, Field(max_length=MAX_ALIASES)]
FileName = Annotated[str, AfterValidator(_printable)]
Metres = Annotated[float, Field(ge=-1e7, le=1e7)]
Length = Annotated[float, Field(ge=0, le=1000)]
Position = Annotated[tuple[Metres, ...], at_most(3, least=2)]
Channel = Annotated[float, Field(ge=0, le=255)]
Color = Annotated[Name, BeforeValidator(_color, json_schema_input_type=str | tuple[Channel, Channel, Channel])]


class Entry(BaseModel):
    """Keys may be in any letter case, and one with no value counts as not given."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, coerce_numbers_to_str=True)

    @model_validator(mode="before")
    @classmethod
    def _as_typed(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        if len(data) > MAX_KEYS:
            raise ValueError(f"it has more than {MAX_KEYS} keys")
        fields = {str(key).lower().replace("colour", "color"): value for key, value in data.items()}
        # YAML reads the slip `{color:red}` as an unknown key with no value, which must not pass unseen.
        return {key: value for key, value in fields.items() if value is not None or key not in cls.model_fields}


class PoseEntry(Entry):
    position: Position
    yaw: float | None = None

    @property
    def point(self) -> Point:
        return self.position[0], self.position[1]

    def to_pose(self) -> Pose:
        return Pose(self.point, self.yaw or 0.0)


class ObjectEntry(Entry):
    """`position` is the centre; with two numbers the thing stands on the floor. `size` is along the map's axes."""

    id: Id | None = None
    name: Name
    position: Position
    size: tuple[Length, Length, Length] | None = None
    aliases: Aliases = ()
    category: Name | None = None
    front: Annotated[tuple[float, float], AfterValidator(_direction)] | None = None
    color: Color | None = None
    rgb: tuple[Channel, Channel, Channel] | None = None
    weight: Annotated[float, Field(ge=0)] | None = None
    switchable: bool | None = None
    state: Annotated[Name, AfterValidator(str.lower)] | None = None
    graspable: bool | None = None
    container: bool | None = None

    @model_validator(mode="wrap")
    @classmethod
    def _keeping_rgb(cls, data: Any, handler: Callable[[Any], Self]) -> Self:
        """A colour that is given as numbers becomes a word, and the numbers stay beside it."""
        entry, fields = handler(data), data.items() if isinstance(data, dict) else ()
        given = next((value for key, value in fields if str(key).lower() in ("color", "colour")), None)
        return entry.model_copy(update={"rgb": tuple(given)}) if isinstance(given, list | tuple) else entry

    @classmethod
    def of(cls, thing: Thing, **more: Any) -> Self:
        fields = {name: getattr(thing, name) for name in ObjectEntry.model_fields.keys() - {"position", "size"}}
        return cls.model_construct(position=thing.box.center, size=thing.box.size, **fields, **more)

    def to_thing(self, id: str, known: Thing | None = None) -> Thing:
        """What the entry leaves out stays as it is in `known`, or defaults from the lexicon and the size."""
        size = self.size or (known.box.size if known else default_size(self.name))
        x, y, z = (*self.position, size[2] / 2)[:3]
        box = Box((x, y, z), size)
        if known is None:
            kind = kind_of(self.name) | kind_of(self.category or "")
            known = Thing(
                id=id,
                name=self.name,
                box=box,
                switchable=self.state in ("on", "off"),
                graspable=is_graspable(kind, size, self.weight),
                container=Trait.CONTAINER in kind.traits,
            )
        return replace(known, box=box, **_given(self, ObjectEntry, "id", "position", "size"))


class PersonEntry(PoseEntry):
    id: Id | None = None
    name: Name = "person"
    aliases: Aliases = ()
    pose: Name | None = None
    gesture: Name | None = None
    clothes: Annotated[Name, BeforeValidator(_joined, json_schema_input_type=str | list[str])] | None = None

    @classmethod
    def of(cls, person: Person) -> Self:
        return cls.model_construct(**{name: getattr(person, name) for name in PersonEntry.model_fields})

    def to_person(self, id: str, known: Person | None = None) -> Person:
        known = known or Person(id=id, name=self.name, position=self.point)
        return replace(known, position=self.point, **_given(self, PersonEntry, "id", "position"))


def _given(entry: Entry, model: type[Entry], *but: str) -> dict[str, Any]:
    return {
        name: getattr(entry, name) for name in entry.model_fields_set.intersection(model.model_fields).difference(but)
    }


def fresh_id(name: str, taken: Collection[str]) -> str:
    """An id made from a name, such as "tea-box-2", that is not in `taken`."""
    stem = "-".join(name_key(name).split())
    number = len(taken) + 1
    if stem not in taken and stem not in (ROBOT, SPEAKER):
        return stem
    while f"{stem}-{number}" in taken:
        number += 1
    return f"{stem}-{number}"
