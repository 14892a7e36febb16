"""The planners for "this is the kitchen" and "undo"."""

import numpy as np

from agent.dialogue.replies import phrase, reply
from agent.entries import MAX_NAME_CHARACTERS
from agent.skills.definition import Plan, Refusal, Request
from agent.teachings import LastTeaching, Undo
from agent.teachings.places import MAX_PLACES, Known, NamedPlace, PlacesStillRight, spoken_of
from agent.vision.sight import Sight
from grammar.semantic_tree import ONE, Description, Determiner
from grounding.naming import definite
from grounding.places.breadth import Breadth, breadth_of, is_by_furniture
from grounding.places.editing import map_digest, namesakes, nearest_namesake
from grounding.rascam.words import SpatialWords
from grounding.world.entities import Place
from grounding.world.geometry import Point
from grounding.world.model import World
from lexicon.names import name_key
from lexicon.nouns import Trait, kind_of
from lexicon.tokens import tokenize

_POSSESSIVES = ("my", "our", "your")
_LOCATIONS = {Trait.PLACE, Trait.FIXED, Trait.AREA}
AT_A_THING = 1.5
"""Metres."""


def name_place(request: Request) -> Plan | Refusal:
    said, pose, world = request.slots["name"], request.scene.pose, request.scene.world
    name, inside = _split_at_room(world, name_in(said.text) or "")
    how: Known | None = request.slots.get("known")
    rivals = namesakes(world, name)
    if not name or not (rivals or _may_name_a_place(world, said, name)):
        return Refusal(reply("not_a_place_name"), try_other_readings=True)
    bare = name_in(said.text) == " ".join(said.text.split()) and not sounds_like_a_place(name)
    if bare and not rivals and "of" not in request.slots and _may_name_a_person(world, name):
        return Refusal(reply("not_a_place_name"), try_other_readings=True)
    if how and not rivals and not sounds_like_a_place(name):
        return Refusal(reply("not_a_place"), try_other_readings=True)
    if pose is None:
        return Refusal(reply("no_pose"))
    known = nearest_namesake(world, name, pose.position)
    here = known is not None and _holds(world, known, pose.position)
    if known and here and not known.visits and (known.outline or not known.taught):
        return Plan(closing=reply("place_known", place=definite(known)), about=known)
    if known and not known.taught:
        return Refusal(reply("place_elsewhere", place=definite(known)))
    if sum(place.taught for place in world.places) >= MAX_PLACES and not here:
        return Refusal(reply("too_many_places", limit=MAX_PLACES))

    if known is None or known.doubted:
        # "This is ridiculous" has the form of a teaching too, and a recogniser may have misspelt a new name.
        portable = bool(kind_of(name).synonyms) and not _is_a_location(name)
        doubtful = bare or portable or request.spoken or _is_a_thing_elsewhere(request, name)
        how, confirm = "moved", known is None and doubtful
    elif how is None:
        how, confirm = _what_is_meant(world, known, pose.position, inside)
    else:
        confirm = False
    teaching = NamedPlace(
        name=name, position=pose.position, yaw=pose.yaw, known=how, inside=inside, map=map_digest(world.map)
    )
    summary, closing = _wording(world, teaching, known)
    about = nearest_namesake(teaching.applied(world), name, pose.position)
    return Plan(summary=summary, closing=closing, teaching=teaching, confirm=confirm, about=about)


def _is_a_thing_elsewhere(request: Request, name: str) -> bool:
    """As a place, "the sofa" would take over "go to the sofa" from a sofa that is not here."""
    scene = request.scene
    things = [it for it in map(scene.world.thing, scene.world.index.exact.get(name_key(name), ())) if it]
    return bool(things and scene.pose and all(it.box.gap(scene.pose.position) > AT_A_THING for it in things))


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
    if _is_a_location(name):
        return said.determiner is Determiner.THE
    owned = tokenize(said.text)[0].word in _POSSESSIVES
    # With no camera to show a thing to, "this is the charger" is a place, unless the world has such a thing.
    is_thing = kind.synonyms and (world.learned(Sight) is not None or name_key(name) in world.index.kinds)
    return said.determiner is Determiner.THE and not (is_thing or owned) and said.noun != ONE


def _is_a_location(name: str) -> bool:
    return bool(kind_of(name).traits & _LOCATIONS) or breadth_of(name) is not Breadth.UNKNOWN


def _may_name_a_person(world: World, name: str) -> bool:
    known = any(name_key(name) in map(name_key, (person.name, *person.aliases)) for person in world.people)
    return known or (name.istitle() and name.replace(" ", "").isalpha() and not kind_of(name).synonyms)


def _what_is_meant(world: World, known: Place, point: Point, inside: str | None) -> tuple[Known, bool]:
    """What a known name is likely to mean here, and whether to ask."""
    around = world.places_at(known.anchor)
    if inside and len(around) > 1 and not any(room in around for room in namesakes(world, inside)):
        return "another", False
    if _holds(world, known, point):
        return "same", False
    room = _room_at(world, point)
    repeats = is_by_furniture(known.name) and (room is None or room is not _room_at(world, known.anchor))
    return "another" if repeats else "moved", True


def _wording(world: World, teaching: NamedPlace, known: Place | None) -> tuple[str, str]:
    """The plan's summary and closing."""
    same_name = known is not None and name_key(known.name) == name_key(teaching.name)
    words = spoken_of(known.name if known and same_name else teaching.name)
    if teaching.inside:
        words = phrase("named_inside", place=words, wider=spoken_of(teaching.inside))
    closing = reply("learned", place=words)
    if known is None or known.doubted or teaching.known == "same":
        return phrase("to_learn", place=words), closing
    metres = f"{known.distance(teaching.position):.1f}".removesuffix(".0")
    if teaching.known == "moved":
        return phrase("to_relearn", place=definite(known), metres=metres), closing
    room = _room_at(world, known.anchor)
    where = phrase("one_in", place=definite(room)) if room and room is not known else phrase("one_away", metres=metres)
    summary = phrase("to_learn_another", name=known.name, where=where)
    return summary, closing if teaching.inside else reply("learned_another", name=known.name)


def _holds(world: World, place: Place, point: Point) -> bool:
    """A spot does not reach into the next room."""
    inside = not place.doubted and bool(place.contains(np.array([point]))[0])
    return inside and (bool(place.outline) or _room_at(world, place.anchor) is _room_at(world, point))


def _room_at(world: World, point: Point) -> Place | None:
    rooms = (place for place in world.places_at(point) if place.outline)
    return next((room for room in rooms if breadth_of(room.name) is not Breadth.WHOLE), None)
