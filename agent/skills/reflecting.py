"""Planners for questions about the conversation and about the robot itself."""

from agent.dialogue.replies import listed, phrase, reply
from agent.dialogue.turn import Grounding
from agent.skills.definition import Plan, Request
from agent.skills.examples import examples
from agent.skills.facts import Facts, about
from grammar.semantic_tree import Determiner
from grounding.naming import definite, whereabouts
from grounding.results import Candidate
from grounding.world.entities import ROBOT, SPEAKER

MAX_QUOTED = 300
"""Characters."""


def doing(request: Request) -> Plan:
    situation = request.situation
    key = "doing" if situation.doing else "paused" if situation.paused else "idle"
    return Plan(closing=reply(key, summary=situation.doing or situation.paused))


def heard(request: Request) -> Plan:
    text = request.situation.last_heard[:MAX_QUOTED]
    return Plan(closing=reply("i_heard", text=text) if text else reply("heard_nothing"))


def repeat(request: Request) -> Plan:
    return Plan(closing=request.situation.last_reply or reply("said_nothing"))


def introduce(request: Request) -> Plan:
    return Plan(closing=about("your name", request.scene.world.learned(Facts), request.situation.clock) or "")


def help(request: Request) -> Plan:
    commands = [f'"{command}"' for command in examples(request)]
    hints = [
        reply("help_examples", examples=listed(commands, "or")) if commands else "",
        "" if request.scene.world.places else reply("help_teaching"),
    ]
    return Plan(closing=" ".join([*hints, reply("help_stop")]))


def why(request: Request) -> Plan:
    reasons = filter(None, map(_reason, request.situation.last_groundings))
    return Plan(closing=next(reasons, reply("chose_nothing")))


def _reason(grounding: Grounding) -> str:
    found, grounder, said = grounding.found, grounding.grounder, grounding.readings[0]
    if not isinstance(found, Candidate) or found.entity.id in (ROBOT, SPEAKER):
        return ""
    chosen = phrase("located", thing=definite(found.entity), whereabouts=whereabouts(grounder.scene, found.entity))
    if grounder.chosen:
        key = "because_answered"
    elif said.determiner is Determiner.PRONOUN:
        key = "because_mentioned"
    elif said.determiner is Determiner.THIS and grounder.discourse.pointed:
        key = "because_pointed"
    elif len(grounder.every(grounding.readings)) <= 1:
        key = "because_only"
    else:
        key = "because_nearest" if said.determiner is Determiner.ANY else "because_best"
    return reply(key, text=said.text, thing=chosen)
