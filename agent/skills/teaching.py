"""The planner for "this is the kitchen"."""

import math

import numpy as np

from agent.dialogue.replies import phrase, reply
from agent.skills.definition import Plan, Refusal, Request
from agent.teachings.places import NamedPlace
from grammar.meaning import ONE, Description, Determiner
from grounding.naming import definite
from grounding.stances import SPOT_TOLERANCE
from grounding.world.entities import Place
from lexicon.nouns import Trait, kind_of
from lexicon.tokens import tokenize

MAX_NAME_CHARACTERS = 100
_ARTICLES = ("the", "my", "our", "your")


def name_place(request: Request) -> Plan | Refusal:
    said, pose = request.slots["name"], request.scene.pose
    tokens = tokenize(said.text)
    has_article = len(tokens) > 1 and tokens[0].word in _ARTICLES
    name = " ".join(said.text[tokens[has_article].start :].split())
    if not _may_name_a_place(said, name) or len(name) > MAX_NAME_CHARACTERS or not name.isprintable():
        return Refusal(reply("not_a_place_name"))
    if pose is None:
        return Refusal(reply("no_pose"))
    known = request.scene.world.place(name)
    if known is not None and not known.taught:
        if known.contains(np.array([pose.position]))[0]:
            return Plan(closing=reply("place_known", place=definite(known)))
        return Refusal(reply("place_elsewhere", place=definite(known)))
    place = definite(Place(name=name, position=pose.position))
    moved = known is not None and math.dist(known.box.position, pose.position) > SPOT_TOLERANCE
    # "This is ridiculous" has the form of a teaching too.
    doubtful = not has_article and Trait.PLACE not in kind_of(name).traits
    return Plan(
        summary=phrase("to_relearn" if moved else "to_learn", place=place),
        closing=reply("learned", place=place),
        teaching=NamedPlace(name=name, position=pose.position, yaw=pose.yaw),
        confirm=moved or doubtful,
    )


def _may_name_a_place(said: Description, name: str) -> bool:
    """Not "this is my mug", "this is a test" or "this is the red one"."""
    kind = kind_of(name)
    if kind.traits & {Trait.PLACE, Trait.FIXED, Trait.AREA}:
        return said.determiner is Determiner.THE
    return said.determiner is Determiner.THE and not kind.synonyms and said.noun != ONE
