"""Teachings about places. `map` is `map_digest` of the world's map at the time, so that a changed map is noticed."""

from dataclasses import dataclass, replace
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from agent.entries import MAX_CORNERS, Entry, Metres, Name, Names, at_most
from agent.teachings import Teaching
from grounding.naming import definite
from grounding.places.breadth import SAME_FURNITURE, Breadth, breadth_of, is_by_furniture
from grounding.places.editing import map_digest, namesakes, nearest_namesake, numbered, on_map, substituted, visited
from grounding.places.sketch import sketched, stretched
from grounding.world.entities import Place, Visit
from grounding.world.geometry import Point
from grounding.world.model import World
from lexicon.names import name_key

MAX_PLACES = 1000

Known = Literal["moved", "same", "another"]


def spoken_of(name: str) -> str:
    return definite(Place(name=name))


class NamedPlace(Teaching, frozen=True):
    """The name of where the robot stands. `known` says what this is to the nearest place that already has the name."""

    kind: Literal["place"] = "place"
    name: str
    position: Point
    yaw: float | None = None
    known: Known = "moved"
    inside: str | None = None
    map: str = ""

    @property
    def topic(self) -> str:
        return spoken_of(self.name)

    def applied(self, world: World) -> World:
        """A place that the world file declares outranks a taught one."""
        known, visit = nearest_namesake(world, self.name, self.position), Visit(self.position, self.yaw)
        if known and not known.taught:
            return world
        if known and self.known == "same":
            place = stretched(visited(known, [visit]), self.position)
            if not place.outline:
                place = replace(place, position=self.position, yaw=self.yaw, extent=())
            world = world.updated([place])
        else:
            place = Place(name=self.name, position=self.position, yaw=self.yaw, visits=(visit,))
            if known and self.known == "moved":
                world, place = world.without([known.id]), replace(place, name=known.name, aliases=known.aliases)
            place = on_map(world, numbered(world, place), self.map)
            is_room = breadth_of(place.name) >= Breadth.ROOM and not place.doubted
            world = sketched(world, replace(place, inside=self.inside)) if is_room else world.updated([place])
        if self.inside is None:
            return world
        return PlaceInside(name=self.name, at=self.position, inside=self.inside).applied(world)


class PlaceEntry(Entry):
    """A place as it is drawn or imported. With `visits`, its border is learned; otherwise it stays as given."""

    name: Name
    aliases: Names = ()
    inside: Name | None = None
    outline: Annotated[tuple[tuple[Metres, Metres], ...], at_most(MAX_CORNERS)] = ()
    position: tuple[Metres, Metres] | None = None
    yaw: float | None = None
    visits: Annotated[tuple[tuple[tuple[Metres, Metres], float | None], ...], Field(fail_fast=True)] = ()
    map: Annotated[str, Field(max_length=64)] = ""

    @model_validator(mode="after")
    def _is_somewhere(self) -> Self:
        if not (self.outline or self.position or self.visits):
            raise ValueError("needs an outline, a position or visits")
        if self.outline and not self.to_place().area:
            raise ValueError("its outline encloses nothing")
        return self

    @staticmethod
    def of(place: Place) -> "PlaceEntry":
        """What was taught of it, without what was learned."""
        said = {"name": place.name, "aliases": place.aliases, "inside": place.told_inside, "map": place.map}
        drawn = {"outline": place.outline, "position": place.position, "yaw": place.yaw}
        return PlaceEntry.model_validate(said | ({"visits": place.visits} if place.visits else drawn))

    def to_place(self) -> Place:
        visits = tuple(Visit(*visit) for visit in self.visits)
        position, yaw = visits[0] if visits else (self.position, self.yaw)
        return Place(
            name=self.name,
            aliases=self.aliases,
            inside=self.inside,
            told_inside=self.inside,
            outline=self.outline,
            position=position,
            yaw=yaw,
            visits=visits,
        )


@dataclass(frozen=True)
class Tours:
    """The records of the memory that hold the tours which were learned from files."""

    records: tuple[str, ...] = ()


class GivenPlaces(Teaching, frozen=True):
    """Places that were drawn on the map, or that came in a file with the `tour` in that record of the memory."""

    kind: Literal["places"] = "places"
    places: tuple[PlaceEntry, ...]
    tour: str | None = None

    @property
    def topic(self) -> str:
        return spoken_of(self.places[0].name) if len(self.places) == 1 else f"{len(self.places)} places"

    def applied(self, world: World) -> World:
        settled: set[str] = set()
        for entry in self.places:
            place, rivals = on_map(world, entry.to_place(), entry.map), namesakes(world, entry.name)
            if any(not rival.taught for rival in rivals):
                continue
            open_to_it = [rival for rival in rivals if rival.id not in settled]
            known = min(open_to_it, key=lambda rival: _gap(place, rival), default=None)
            repeats = is_by_furniture(entry.name) or len(rivals) > 1
            if known is None or (repeats and _gap(place, known) > SAME_FURNITURE):
                place = numbered(world, place)
            else:
                aliases = tuple(dict.fromkeys([*known.aliases, *place.aliases]))
                if known.visits and place.visits and known.doubted == place.doubted:
                    place = replace(visited(known, place.visits), told_inside=place.told_inside or known.told_inside)
                place = replace(place, name=known.name, number=known.number, aliases=aliases)
            settled.add(place.id)
            world = world.updated([place])
        tours = (world.learned(Tours) or Tours()).records
        return world.having_learned(Tours((*tours, self.tour))) if self.tour and self.tour not in tours else world


def _gap(place: Place, other: Place) -> float:
    return min(other.distance(place.anchor), place.distance(other.anchor))


class PlaceInside(Teaching, frozen=True):
    """A wider place, which is new if it has to be. Here and below, `at` tells a place from its namesakes."""

    kind: Literal["place_inside"] = "place_inside"
    name: str
    at: Point
    inside: str

    @property
    def topic(self) -> str:
        return f"{spoken_of(self.name)} being in {spoken_of(self.inside)}"

    def applied(self, world: World) -> World:
        place = nearest_namesake(world, self.name, self.at)
        if place is None or not place.taught:
            return world
        wider = nearest_namesake(world, self.inside, place.anchor)
        if wider is None:
            visits = (Visit(place.anchor, place.yaw),)
            new = Place(name=self.inside, position=place.anchor, yaw=place.yaw, visits=visits)
            wider = on_map(world, new, place.map)
        world = world.updated([replace(place, inside=wider.name, told_inside=wider.name)])
        if wider.visits and not wider.outline:
            world = sketched(world, wider)
        return world.updated(stretched(room, place.anchor) for room in world.places if room.id == wider.id)


class PlaceAlias(Teaching, frozen=True):
    kind: Literal["place_alias"] = "place_alias"
    name: str
    at: Point
    alias: str

    @property
    def topic(self) -> str:
        return f'the name "{self.alias}"'

    def applied(self, world: World) -> World:
        place = nearest_namesake(world, self.name, self.at)
        return world.updated([replace(place, aliases=(*place.aliases, self.alias))]) if place else world


class RenamedPlace(Teaching, frozen=True):
    kind: Literal["place_renamed"] = "place_renamed"
    name: str
    at: Point
    new_name: str

    @property
    def topic(self) -> str:
        return f"renaming {spoken_of(self.name)}"

    def applied(self, world: World) -> World:
        place = nearest_namesake(world, self.name, self.at)
        if place is None or not place.taught:
            return world
        return substituted(world, place, replace(_without_alias(place, self.new_name), name=self.new_name))


class ForgottenPlace(Teaching, frozen=True):
    """If `name` is an alias, only the alias goes."""

    kind: Literal["place_forgotten"] = "place_forgotten"
    name: str
    at: Point

    @property
    def topic(self) -> str:
        return f"forgetting {spoken_of(self.name)}"

    def applied(self, world: World) -> World:
        place = nearest_namesake(world, self.name, self.at)
        if place is not None and name_key(place.name) != name_key(self.name):
            return world.updated([_without_alias(place, self.name)])
        return substituted(world, place, None) if place and place.taught else world


def _without_alias(place: Place, name: str) -> Place:
    return replace(place, aliases=tuple(alias for alias in place.aliases if name_key(alias) != name_key(name)))


@dataclass(frozen=True)
class EarlierMaps:
    """The digests of other maps, whose tours are said to hold on this one."""

    digests: frozenset[str] = frozenset()


class PlacesStillRight(Teaching, frozen=True):
    """The places that were taught until now hold on this map too."""

    kind: Literal["places_still_right"] = "places_still_right"
    map: str

    @property
    def topic(self) -> str:
        return "the new map"

    def applied(self, world: World) -> World:
        if self.map != map_digest(world.map):
            return world
        doubted = [place for place in world.places if place.doubted]
        earlier = (world.learned(EarlierMaps) or EarlierMaps()).digests | {place.map for place in doubted}
        world = world.updated(replace(place, map=self.map, doubted=False) for place in doubted)
        return world.having_learned(EarlierMaps(earlier))
