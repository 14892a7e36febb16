"""The world as it is believed to be at one moment. A change makes a new one, so a plan can try things out."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, TypeVar

import numpy as np

from grounding.world.entities import Entity, Person, Place, Thing
from grounding.world.geometry import Boxes, Point
from grounding.world.index import NameIndex, label_of
from grounding.world.occupancy import OccupancyMap
from lexicon.coinages import Coinages
from lexicon.names import name_key
from lexicon.nouns import Trait

RESTING_TOLERANCE = 0.06
"""Metres by which a thing may float over or sink into what it stands on, as measured boxes do."""

Model = TypeVar("Model")


@dataclass(frozen=True, eq=False)
class World:
    """`models` holds what was learned in this world, one of each class."""

    name: str = ""
    map: OccupancyMap | None = None
    entities: Mapping[str, Entity] = field(default_factory=dict)
    models: Mapping[type, Any] = field(default_factory=dict)

    def learned(self, kind: type[Model]) -> Model | None:
        return self.models.get(kind)

    def having_learned(self, model: object) -> "World":
        world = replace(self, models={**self.models, type(model): model})
        stale = {"models", "index"} if isinstance(model, Coinages) else {"models"}
        vars(world).update({name: value for name, value in vars(self).items() if name not in stale})
        return world

    def without(self, ids: Iterable[str]) -> "World":
        gone = set(ids) & self.entities.keys()
        return replace(self, entities={id: e for id, e in self.entities.items() if id not in gone}) if gone else self

    def updated(self, changed: Iterable[Entity]) -> "World":
        """With these entities added, or in place of those with the same ids."""
        news = {entity.id: entity for entity in changed if self.entities.get(entity.id) != entity}
        if not news:
            return self
        world = replace(self, entities={**self.entities, **news})
        renamed = any(id not in self.entities or label_of(self.entities[id]) != label_of(news[id]) for id in news)
        if "index" in vars(self) and not renamed:
            vars(world)["index"] = self.index
        return world

    @cached_property
    def index(self) -> NameIndex:
        return NameIndex(self.entities.values(), self.models.values())

    @cached_property
    def things(self) -> list[Thing]:
        return [entity for entity in self.entities.values() if isinstance(entity, Thing)]

    @cached_property
    def people(self) -> list[Person]:
        return [entity for entity in self.entities.values() if isinstance(entity, Person)]

    @cached_property
    def places(self) -> list[Place]:
        return [entity for entity in self.entities.values() if isinstance(entity, Place)]

    @cached_property
    def standing(self) -> list[Thing]:
        """The things that take up room where they are: not held by anyone, and no rug or doorway."""
        return [thing for thing in self.things if thing.holder is None and Trait.PASSABLE not in thing.kind.traits]

    @cached_property
    def standing_boxes(self) -> Boxes:
        return Boxes.of(thing.box for thing in self.standing)

    def thing(self, id: str | None) -> Thing | None:
        entity = self.entities.get(id or "")
        return entity if isinstance(entity, Thing) else None

    def place(self, name: str) -> Place | None:
        named = (self.entities[id] for id in self.index.exact.get(name_key(name), ()))
        return next((entity for entity in named if isinstance(entity, Place)), None)

    def support(self, thing: Thing) -> Thing | None:
        """What the thing stands directly on or in."""
        if thing.holder is not None:
            return None
        boxes, box = self.standing_boxes, Boxes.of([thing.box])
        fits = box.over(boxes) & (boxes.bottom < box.bottom - 1e-3) & (box.bottom <= boxes.top + RESTING_TOLERANCE)
        fits &= (boxes.area > box.area) | (box.bottom >= boxes.top - min(RESTING_TOLERANCE, thing.box.size[2] / 2))
        rows = np.flatnonzero(fits)
        return self.standing[rows[boxes.bottom[rows].argmax()]] if len(rows) else None

    def shelter(self, thing: Thing) -> Thing | None:
        """The table or the seat that the thing stands under."""
        around = (self.standing[row] for row in np.flatnonzero(Boxes.of([thing.box]).over(self.standing_boxes)))
        return next((other for other in around if other is not thing and other.shelters(thing.box)), None)

    def pile_under(self, thing: Thing) -> list[Thing]:
        """From its support down to the floor."""
        pile = [thing]
        while (below := self.support(pile[-1])) is not None:
            pile.append(below)
        return pile[1:]

    def base(self, thing: Thing) -> Thing:
        """What is at the bottom of the pile: the table, for a cup on a plate. A thing on the floor is its own base."""
        return [thing, *self.pile_under(thing)][-1]

    def load(self, thing: Thing) -> list[Thing]:
        """What stands directly on or in the thing."""
        over = np.flatnonzero(self.standing_boxes.over(Boxes.of([thing.box])))
        return [self.standing[row] for row in over if self.support(self.standing[row]) is thing]

    def places_at(self, point: Point) -> list[Place]:
        """The places that hold a point, narrowest first: the nearest spot, outlines by size, then their parents."""
        holding = [place for place in self.places if not place.doubted and place.contains(np.array([point]))[0]]
        rooms = sorted((place for place in holding if place.outline), key=lambda place: place.area)
        spots = [place for place in holding if not place.outline and self._same_room(place, rooms)]
        # Of equally near spots, the one that was taught last.
        found = [*sorted(spots, key=lambda place: -place.distance(point))[-1:], *rooms]
        for place in found:
            if place.inside and (wider := self.place(place.inside)) and wider not in found:
                found.append(wider)
        return found

    @staticmethod
    def _same_room(spot: Place, rooms: list[Place]) -> bool:
        return not rooms or bool(rooms[0].contains(np.array([spot.box.position]))[0])
