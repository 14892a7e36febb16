"""Planners that change a known place: its other names, its name, what it is in, and whether it is known at all."""

from dataclasses import replace

import numpy as np

from agent.dialogue.replies import phrase, reply
from agent.skills.definition import Plan, Refusal, Request
from agent.skills.teaching import name_in, sounds_like_a_place
from agent.teachings.places import ForgottenPlace, PlaceAlias, PlaceInside, RenamedPlace, spoken_of
from grammar.semantic_tree import Determiner
from grounding.naming import definite
from grounding.places.editing import namesakes, nearest_namesake
from grounding.places.hierarchy import wider_place
from grounding.world.entities import Place
from grounding.world.model import World
from lexicon.names import name_key


def alias_place(request: Request) -> Plan | Refusal:
    if isinstance(found := _place_and_name(request), Refusal):
        return found
    place, name = found
    if rivals := namesakes(request.scene.world, name):
        return Plan(closing=reply("name_known")) if place in rivals else Refusal(reply("name_taken", name=name))
    return Plan(
        summary=phrase("to_alias", place=definite(place), name=name),
        closing=reply("aliased", place=definite(place), name=spoken_of(name)),
        teaching=PlaceAlias(name=place.name, at=place.anchor, alias=name),
        about=place,
        confirm=request.spoken,
    )


def rename_place(request: Request) -> Plan | Refusal:
    if isinstance(found := _place_and_name(request), Refusal):
        return found
    place, name = found
    if not place.taught:
        return Refusal(reply("place_declared", place=definite(place)))
    if any(rival is not place for rival in namesakes(request.scene.world, name)):
        return Refusal(reply("name_taken", name=name))
    return Plan(
        summary=phrase("to_rename", place=definite(place), name=name),
        closing=reply("renamed", place=definite(place), name=spoken_of(name)),
        teaching=RenamedPlace(name=place.name, at=place.anchor, new_name=name),
        about=replace(place, name=name),
        confirm=request.spoken,
    )


def forget_place(request: Request) -> Plan | Refusal:
    if isinstance(place := _place(request), Refusal):
        return place
    said = name_key(name_in(request.said["place"][0].text) or "") if "place" in request.said else ""
    alias = next((alias for alias in place.aliases if name_key(alias) == said), None)
    if not (place.taught or alias):
        return Refusal(reply("place_declared", place=definite(place)))
    words = phrase("the_name", name=alias) if alias else definite(place)
    return Plan(
        summary=phrase("to_forget_place", place=words),
        closing=reply("place_forgotten", place=words),
        teaching=ForgottenPlace(name=alias or place.name, at=place.anchor),
        # "The corner" or "this place" may not be the one that was meant.
        confirm=not (alias or name_key(place.name) in said),
    )


def place_inside(request: Request) -> Plan | Refusal:
    world = request.scene.world
    if isinstance(found := _place_and_name(request), Refusal):
        return found
    place, name = found
    wider = nearest_namesake(world, name, place.anchor)
    words = {"place": definite(place), "wider": definite(wider) if wider else spoken_of(name)}
    if wider and place in _outwards(world, wider):
        return Refusal(reply("nested_in_itself", **words))
    if wider and wider.outline and not wider.visits and not wider.contains(np.array([place.anchor]))[0]:
        return Refusal(reply("not_in_there", **words))
    if not place.taught:
        known = wider in _outwards(world, place)
        return Plan(closing=reply("nested", **words)) if known else Refusal(reply("place_declared", **words))
    return Plan(
        summary=phrase("to_nest", **words),
        closing=reply("nested", **words),
        teaching=PlaceInside(name=place.name, at=place.anchor, inside=name),
        about=place,
        confirm=wider is None and (request.spoken or not sounds_like_a_place(name)),
    )


def _outwards(world: World, place: Place) -> list[Place]:
    """The place, and each that it is known to be in. What was only learned gives way to what is said."""
    chain = [place]
    while chain[-1].told_inside or not chain[-1].taught:
        if (wider := wider_place(world, chain[-1])) is None or wider in chain:
            break
        chain.append(wider)
    return chain


def _place(request: Request) -> Place | Refusal:
    """The one that was named, or else the one that was last spoken of, or else the one where the robot is."""
    scene = request.scene
    if "place" in request.slots:
        place = request.slots["place"]
        return place if isinstance(place, Place) else Refusal(reply("not_a_place"), try_other_readings=True)
    here = scene.world.places_at(scene.pose.position) if scene.pose else []
    discourse, this = request.grounder.discourse, "which" in request.slots
    if isinstance(spoken := scene.entity(discourse.place), Place) and (spoken in here or not this):
        return spoken
    return here[0] if here and (this or not discourse.thing) else Refusal(reply("which_place"), try_other_readings=True)


def _place_and_name(request: Request) -> tuple[Place, str] | Refusal:
    said = request.slots["name"]
    if (name := name_in(said.text)) is None or said.determiner is not Determiner.THE:
        return Refusal(reply("not_a_place_name"), try_other_readings=True)
    return place if isinstance(place := _place(request), Refusal) else (place, name)
