"""Looks for what a step names, when the robot does not believe it to be anywhere."""

from dataclasses import replace

from agent.dialogue.replies import phrase, reply
from agent.robot.actions import Look, Navigate
from agent.skills.definition import Plan, Situation
from grammar.semantic_tree import Description
from grounding.beliefs.history import history_of
from grounding.naming import definite, whereabouts
from grounding.recollection import hearsay
from grounding.references import Grounder
from grounding.results import Candidate
from grounding.search import Stop, search_stops

FIND = "find"
MAX_STOPS = 25


def is_worth_searching(action: str, sought: Description, grounder: Grounder) -> bool:
    """Unless the robot is told to look, it needs a camera that could have missed the thing, or someone's word."""
    has_camera = history_of(grounder.scene.world).looked is not None
    return action == FIND or has_camera or bool(hearsay(grounder, sought))


def next_stop(sought: Description, grounder: Grounder, situation: Situation) -> Plan | None:
    """The plan to look in the likeliest place that is left."""
    searched = situation.searched
    stop = next(search_stops(grounder, sought, searched), None) if len(searched) < MAX_STOPS else None
    return None if stop is None else looking_from(stop, phrase("to_search", text=sought.text), situation)


def looking_from(stop: Stop, summary: str, situation: Situation) -> Plan | None:
    """A robot that cannot turn its camera sees what it faces."""
    if "navigate" not in situation.abilities:
        return None
    drive = Navigate(position=stop.stance.position, yaw=stop.stance.yaw)
    looks = (Look(position=position) for position in stop.looks if "look" in situation.abilities)
    return Plan(summary, (drive, *looks), again=True, searches=stop.place.id)


def not_found(sought: Description, grounder: Grounder) -> str:
    words = reply("not_found", text=sought.text)
    elsewhere = grounder.one([replace(sought, relations=())])
    if isinstance(elsewhere, Candidate) and (where := whereabouts(grounder.scene, elsewhere.entity)):
        return f"{words} {reply('is_at', thing=definite(elsewhere.entity), whereabouts=where)}"
    return words
