"""The planner for "this is my mug"."""

import math

from agent.dialogue.replies import phrase, reply
from agent.skills.definition import Plan, Refusal, Request
from agent.skills.teaching import name_in
from agent.teachings.nouns import NamedViews, StoredView, album_of, may_be_a_noun
from agent.vision.sight import Shown, Sight
from grammar.semantic_tree import ONE, Description, Determiner
from grounding.vision.views import view_of
from grounding.world.geometry import Box
from lexicon.names import name_key
from lexicon.nouns import Trait, kind_of

SAME_CENTRE = 0.04
"""Metres between a segment and the believed thing that it shows, beyond a quarter of that thing's length."""
_OTHER_ARTICLES = ("a", "an", "his", "her", "their", "some", "another")
"""They may stand before a thing's name, though not before a place's."""


def name_thing(request: Request) -> Plan | Refusal:
    said, world = request.slots["name"], request.scene.world
    first, _, rest = said.text.partition(" ")
    name = name_in(rest if first.lower() in _OTHER_ARTICLES else said.text) or ""
    if not _may_name_a_thing(said, name):
        return Refusal(reply("not_a_name"), try_other_readings=True)
    if (sight := world.learned(Sight)) is None:
        return Refusal(reply("no_camera"), try_other_readings=True)
    if not sight.objects:
        return Refusal(reply("nothing_shown"), try_other_readings=True)
    pointed = request.scene.entity(request.grounder.discourse.pointed)
    meant = [it for it in sight.objects if pointed is None or _is_at(it, pointed.box)]
    if not meant:
        return Refusal(reply("pointed_unseen"))
    if pointed is not None:
        meant = [min(meant, key=lambda it: math.dist(it.box.center, pointed.box.center))]
    likely = meant if len(meant) == 1 else [it for it in meant if it.name is None]
    if len(likely) != 1:
        return Refusal(reply("several_shown", count=len(meant)))
    (shown,), noun = likely, f"the {name}"
    believed = (thing for thing in world.standing if thing.graspable and _is_at(shown, thing.box))
    thing = min(believed, key=lambda it: math.dist(it.box.center, shown.box.center), default=None)
    again = any(name_key(teaching.name) == name_key(name) for teaching in album_of(world).teachings)
    # "This is ridiculous" and "this is a joke" have the form of a teaching too, and a new word may be misheard.
    doubtful = not (again or kind_of(name).synonyms or (first.lower() in ("my", "our") and not request.spoken))
    contradicts = shown.name is not None and name_key(shown.name) != name_key(name)
    return Plan(
        summary=phrase("to_learn_noun", color=shown.color, noun=noun),
        closing=reply("learned_view" if again else "learned_noun", noun=noun),
        teaching=NamedViews(name=name, views=(StoredView.of(view_of(shown.crop)),), thing=thing.id if thing else None),
        confirm=doubtful or contradicts or len(meant) > 1,
    )


def _is_at(shown: Shown, box: Box) -> bool:
    return math.dist(shown.box.center, box.center) < SAME_CENTRE + max(box.size) / 4


def _may_name_a_thing(said: Description, name: str) -> bool:
    """Not "this is it", "this is the red one" or "that is the kitchen"."""
    vague = said.determiner is Determiner.PRONOUN or said.noun == ONE
    immovable = kind_of(name).traits & {Trait.PLACE, Trait.FIXED, Trait.AREA, Trait.PERSON, Trait.ANYTHING}
    return may_be_a_noun(name) and not vague and not immovable
