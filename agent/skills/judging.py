"""The planner for "the cup counts as next to the plate"."""

from dataclasses import replace

from agent.dialogue.replies import phrase, reply
from agent.skills.definition import Plan, Refusal, Request
from agent.teachings.prepositions import JudgedPairs
from grounding.naming import area_text, definite
from grounding.results import Area
from grounding.verdicts import BORDERLINE, is_teachable, truths, verdict
from grounding.world.entities import Place


def judge(request: Request) -> Plan | Refusal:
    """It asks first where the judgement is against all that it knows, which is more likely a slip."""
    thing, area, relations = request.slots["object"], request.slots["relation"], request.said["relation"][0].relations
    if not isinstance(area, Area) or len(area.constraints) != 1 or not is_teachable(relations[0]):
        return Refusal(reply("not_judgeable"))
    (constraint,) = area.constraints
    entities = thing, *constraint.landmarks
    if constraint.sight or len(set(entities)) < max(len(entities), 2) or any(isinstance(it, Place) for it in entities):
        return Refusal(reply("not_judgeable"))
    holds = (request.slots["holds"] == "yes") != constraint.negated
    judged = verdict(request.grounder, constraint.preposition, thing, constraint.landmarks, holds)
    (truth,) = truths(request.grounder.composer.relations.model, [judged])
    words = {"thing": definite(thing), "relation": area_text(Area((replace(constraint, negated=False),)))}
    return Plan(
        summary=phrase("to_count_as" if holds else "to_count_as_not", **words),
        closing=reply("counted_as" if holds else "counted_as_not", **words),
        teaching=JudgedPairs(verdicts=(judged,)),
        confirm=(truth if holds else 1 - truth) < BORDERLINE[0],
    )
