"""Planners for picking things up, receiving them, and getting them somewhere."""

from dataclasses import replace

from agent.dialogue.planning import refusal_for
from agent.dialogue.replies import phrase, reply
from agent.entries import fresh_id
from agent.skills.definition import Plan, Refusal, Request
from agent.skills.errand import Errand
from agent.skills.people import guide
from grammar.semantic_tree import ONE, Determiner
from grounding.areas import area_at
from grounding.naming import area_text, definite, singled_out
from grounding.results import Area, Constraint
from grounding.world.entities import HANDY_SIZE, ROBOT, SPEAKER, Entity, Person, Thing, is_graspable
from grounding.world.geometry import Box
from lexicon.nouns import Trait, kind_of


def take(request: Request) -> Plan | Refusal:
    thing = request.slots["object"]
    if getattr(thing, "holder", None) == ROBOT:
        return Plan(closing=reply("already_holding", thing=definite(thing)), already_done=True)
    return (
        Errand(request).fetch(thing).plan(phrase("to_take", thing=singled_out(request.grounder, thing)), reply("taken"))
    )


def bring(request: Request) -> Plan | Refusal:
    """To the speaker, unless a destination was said."""
    thing, destination = request.slots["object"], request.slots.get("destination", request.scene.speaker)
    if isinstance(thing, Person) and destination is not None:
        return guide(replace(request, slots={**request.slots, "destination": destination}))
    if isinstance(destination, Person) and isinstance(thing, Thing) and thing.holder == destination.id != ROBOT:
        closing = (
            reply("you_already_have")
            if destination.id == SPEAKER
            else reply("already_has", person=definite(destination))
        )
        return Plan(closing=closing, already_done=True)
    errand = Errand(request).fetch(thing)
    return errand.plan(*_deliver(errand, singled_out(request.grounder, thing), destination))


def put(request: Request) -> Plan | Refusal:
    thing, destination, scene = request.slots["object"], request.slots.get("destination"), request.scene
    errand = Errand(request).fetch(thing)
    if request.slots.get("where") == "back" and destination is None and getattr(thing, "holder", None) == ROBOT:
        return errand.put_back().plan(phrase("to_put_back", thing=definite(thing)), reply("done"))
    if destination is not None:
        beside_me = isinstance(destination, Person)
        return errand.plan(*_deliver(errand, definite(thing), area_at(destination) if beside_me else destination))
    if getattr(thing, "holder", None) != ROBOT or scene.pose is None:
        return Refusal(reply("holding", thing=definite(scene.holding)) if scene.holding else reply("gripper_empty"))
    gaps = {
        table: table.box.gap(scene.pose.position)
        for table in scene.world.standing
        if Trait.SURFACE in table.kind.traits
    }
    at_hand = sorted((table for table in gaps if gaps[table] <= scene.body.reach), key=lambda table: float(gaps[table]))
    errand.set_down(*map(area_at, at_hand), Area((Constraint("on", ()),)))
    return errand.plan(phrase("to_put_down", thing=definite(thing)), reply("done"))


def receive(request: Request) -> Plan | Refusal:
    """What the speaker holds out is a thing that was handed to them, or else one that the robot has never seen."""
    grounder, said, world = request.grounder, request.slots["object"], request.scene.world
    if unknown := grounder.unknown_word(said):
        return refusal_for(unknown)
    unnamed = said.determiner is Determiner.PRONOUN or said.noun == ONE or Trait.ANYTHING in kind_of(said.noun).traits
    fitting = world.things if unnamed else grounder.every(request.said["object"])
    theirs = [thing for thing in fitting if isinstance(thing, Thing) and thing.holder == SPEAKER]
    name = "object" if unnamed else " ".join([*said.modifiers, said.noun])
    graspable = is_graspable(kind_of(name), HANDY_SIZE, None) and not kind_of(name).traits & {Trait.PLACE, Trait.PERSON}
    box = Box((0.0, 0.0, 0.0), HANDY_SIZE)
    new = Thing(id=fresh_id(name, world.entities), name=name, box=box, graspable=graspable, holder=SPEAKER)
    thing = theirs[0] if len(theirs) == 1 else new
    errand = Errand(request).fetch(thing)
    summary = phrase("to_receive", thing=definite(thing))
    if "destination" not in request.slots:
        return errand.plan(summary, reply("taken"))
    onwards, closing = _deliver(errand, "it", request.slots["destination"])
    return errand.plan(phrase("to_and", first=summary, second=onwards), closing)


def _deliver(errand: Errand, thing: str, destination: Entity | Area | None) -> tuple[str, str]:
    """Adds the way from the gripper to the destination, and gives the summary and the closing."""
    if destination is None or (isinstance(destination, Person) and destination.id == ROBOT):
        return phrase("to_take", thing=thing), reply("taken")
    if isinstance(destination, Person):
        errand.hand_to(destination)
        if destination.id == SPEAKER:
            return phrase("to_bring_you", thing=thing), reply("handed_over")
        return phrase("to_bring", thing=thing, destination=definite(destination)), reply(
            "delivered", person=definite(destination)
        )
    area = destination if isinstance(destination, Area) else area_at(destination)
    errand.set_down(area)
    return phrase("to_put", thing=thing, area=area_text(area)), reply("done")
