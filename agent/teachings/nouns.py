"""Teachings about what things look like."""

from dataclasses import dataclass, replace
from io import BytesIO
from typing import Literal, Self

import numpy as np
from PIL import Image
from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from agent.entries import Name
from agent.teachings import Teaching
from grounding.vision.views import View
from grounding.world.model import World
from lexicon.names import name_key

UNNAMED = "object"
"""The name of a thing that was seen but not recognised."""
UNKNOWN = "unknown"
"""What the commands print for it."""
JPEG_QUALITY = 92
_NAMES: TypeAdapter[str] = TypeAdapter(Name)


def may_be_a_noun(name: str) -> bool:
    try:
        return name_key(_NAMES.validate_python(name)) not in (UNNAMED, UNKNOWN)
    except ValidationError:
        return False


class StoredView(BaseModel, frozen=True, ser_json_bytes="base64", val_json_bytes="base64"):
    jpeg: bytes = Field(repr=False)
    cut_out: bool

    @classmethod
    def of(cls, view: View) -> Self:
        Image.fromarray(view.pixels).save(file := BytesIO(), "JPEG", quality=JPEG_QUALITY, subsampling=0)
        return cls(jpeg=file.getvalue(), cut_out=view.cut_out)

    def to_view(self) -> View:
        return View(np.asarray(Image.open(BytesIO(self.jpeg))), self.cut_out)


class NamedViews(Teaching, frozen=True):
    """`thing` is the id of what was shown, if it was believed in by then."""

    kind: Literal["noun"] = "noun"
    name: str
    views: tuple[StoredView, ...]
    thing: str | None = None

    @property
    def topic(self) -> str:
        return f"the {self.name}"

    def applied(self, world: World) -> World:
        """The thing has its name at once. A name that it did not get from the camera is kept as well."""
        world = world.having_learned(Album((*album_of(world).teachings, self)))
        thing = world.thing(self.thing)
        if thing is None or self.name in (thing.name, *thing.aliases):
            return world
        if thing.name == UNNAMED or thing.classes:
            return world.updated([replace(thing, name=self.name, classes=())])
        return world.updated([replace(thing, aliases=(*thing.aliases, self.name))])


@dataclass(frozen=True, eq=False)
class Album:
    """Every view that was taught, oldest first."""

    teachings: tuple[NamedViews, ...] = ()


_EMPTY = Album()


def album_of(world: World) -> Album:
    return world.learned(Album) or _EMPTY
