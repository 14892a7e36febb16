"""The planners for "this is the kitchen" and "undo"."""

from typing import Literal

import numpy as np

from agent.dialogue.replies import phrase, reply
from agent.skills.definition import Plan, Refusal, Request
from agent.teachings import LastTeaching, Undo
from agent.teachings.places import MAX_PLACES, NamedPlace, PlacesStillRight, spoken_of
from grammar.meaning import ONE, Description, Determiner
from grounding.frames.words import SpatialWords
from grounding.naming import definite
from grounding.places.breadth import Breadth, breadth_of, is_by_furniture
from grounding.places.editing import map_digest, namesakes, nearest_namesake
from grounding.world.entities import Place
from grounding.world.geometry import Point
from grounding.world.model import World
from lexicon.names import name_key
from lexicon.nouns import Trait, kind_of
from lexicon.tokens import tokenize

MAX_NAME_CHARACTERS = 100
_POSSESSIVES = ("my", "our", "your")
_LOCATIONS = {Trait.PLACE, Trait.FIXED, Trait.AREA}


def name_place(request: Request) -> Plan | Refusal:
    said, pose, world = request.slots["name"], request.scene.pose, request.scene.world
    whole = name_in(said.text)
    name, inside = _split_at_room(world, whole) if whole else ("", None)
    how = request.slots.get("known")
    known = nearest_namesake(world, name, pose.position if pose else (0, 0))
    if not name or not (known or how == "another" or _may_name_a_place(world, said, name)):
        return Refusal(reply("not_a_place_name"), try_other_readings=True)
    if how == "moved" and known is None and breadth_of(name) is Breadth.UNKNOWN:
        return Refusal(reply("not_a_place"), try_other_readings=True)
    if pose is None:
        return Refusal(reply("no_pose"))
    here = next((place for place in namesakes(world, name) if _holds(world, place, pose.position)), None)
    if here and not here.visits and (here.outline or not here.taught):
        return Plan(closing=reply("place_known", place=definite(here)))
    if known and not known.taught:
        return Refusal(reply("place_elsewhere", place=definite(known)))
    if sum(place.taught for place in world.places) >= MAX_PLACES and not here:
        return Refusal(reply("too_many_places", limit=MAX_PLACES))

    words = spoken_of(known.name if known and name_key(known.name) == name_key(name) else name)
    words = phrase("named_inside", place=words, wider=spoken_of(inside)) if inside else words
    summary, closing = phrase("to_learn", place=words), reply("learned", place=words)
    if known is None or known.doubted:
        # "This is ridiculous" has the form of a teaching too, and a recogniser may have misspelt a new name.
        plain = whole == " ".join(said.text.split()) and not sounds_like_a_place(name)
        how, confirm = "moved", known is None and (plain or request.spoken)
    else:
        unasked = _unasked(world, known, here, inside)
        confirm = not (how or unasked)
        how = (
            how
            or unasked
            or ("another" if is_by_furniture(name) and not _same_room(world, known, pose.position) else "moved")
        )
        metres = max(2.0, known.distance(pose.position))
        if how == "moved":
            summary = phrase("to_relearn", place=definite(known), metres=metres)
        elif how == "another":
            room = _room_at(world, known.anchor)
            where = phrase("one_in", place=definite(room)) if room else phrase("one_away", metres=metres)
            summary = phrase("to_learn_another", name=known.name, where=where)
            closing = closing if inside else reply("learned_another", name=known.name)
    teaching = NamedPlace(
        name=name, position=pose.position, yaw=pose.yaw, known=how, inside=inside, map=map_digest(world.map)
    )
    return Plan(summary=summary, closing=closing, teaching=teaching, confirm=confirm)


def undo(request: Request) -> Plan | Refusal:
    if (last := request.scene.world.learned(LastTeaching)) is None:
        return Refusal(reply("nothing_to_undo"))
    topic = last.teaching.topic
    return Plan(
        phrase("to_undo", topic=topic), closing=reply("undone", topic=topic), teaching=Undo(teaching=last.teaching)
    )


def keep_places(request: Request) -> Plan:
    world = request.scene.world
    if not any(place.doubted for place in world.places):
        return Plan(closing=reply("places_undoubted"))
    teaching = PlacesStillRight(map=map_digest(world.map))
    return Plan(phrase("to_keep_places"), closing=reply("places_kept"), teaching=teaching)


def name_in(text: str) -> str | None:
    """The words without their article, if they will do as a name."""
    tokens = tokenize(text)
    has_article = len(tokens) > 1 and tokens[0].word in ("the", *_POSSESSIVES)
    name = " ".join(text[tokens[has_article].start :].split()) if tokens else ""
    return name if name_key(name) and len(name) <= MAX_NAME_CHARACTERS and name.isprintable() else None


def sounds_like_a_place(name: str) -> bool:
    return Trait.PLACE in kind_of(name).traits or breadth_of(name) >= Breadth.ROOM or " of " in name_key(name)


def _split_at_room(world: World, name: str) -> tuple[str, str | None]:
    """Such as "front of the table" and "dining room"."""
    for token in tokenize(name)[:0:-1]:
        room = name_in(name[token.end :]) if token.word == "in" else None
        if room and (namesakes(world, room) or breadth_of(room) >= Breadth.ROOM):
            return name[: token.start].rstrip(" ,"), room
    return name, None


def _may_name_a_place(world: World, said: Description, name: str) -> bool:
    """Not "this is my mug", "this is a test", "this is the red one" or "you are at the portside of the sofa"."""
    kind, words = kind_of(name), [token.word for token in tokenize(name)]
    if any(SpatialWords.of(world).coinages.prepositions(words, 0)) or words[0] in ("in", "not", "also"):
        return False
    if kind.traits & _LOCATIONS or breadth_of(name) is not Breadth.UNKNOWN:
        return said.determiner is Determiner.THE
    owned = tokenize(said.text)[0].word in _POSSESSIVES
    return said.determiner is Determiner.THE and not (kind.synonyms or owned) and said.noun != ONE


def _unasked(world: World, known: Place, here: Place | None, inside: str | None) -> Literal["same", "another"] | None:
    """What a known name means here, if that needs no question."""
    rooms = {place.id for place in world.places_at(known.anchor)}
    if inside and not any(room.id in rooms for room in namesakes(world, inside)):
        return "another"
    return "same" if here is known else None


def _holds(world: World, place: Place, point: Point) -> bool:
    """A spot does not reach into the next room."""
    inside = not place.doubted and bool(place.contains(np.array([point]))[0])
    return inside and (bool(place.outline) or _room_at(world, place.anchor) is _room_at(world, point))


def _same_room(world: World, place: Place, point: Point) -> bool:
    room = _room_at(world, point)
    return room is not None and room is _room_at(world, place.anchor)


def _room_at(world: World, point: Point) -> Place | None:
    rooms = (place for place in world.places_at(point) if place.outline)
    return next((room for room in rooms if breadth_of(room.name) is not Breadth.WHOLE), None)
