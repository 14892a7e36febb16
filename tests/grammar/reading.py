"""Meanings in short, so that a test reads as the sentence and what it asks."""

from functools import cache

from agent.skills.catalog import with_builtins
from grammar.cascade import Grammar
from grammar.meaning import Stage
from grounding.world.entities import Person, Place, Thing
from grounding.world.geometry import Box
from grounding.world.index import NameIndex

SKILLS = [skill.to_phrasings() for skill in with_builtins()]
_BOX = Box((0, 0, 0), (0.1, 0.1, 0.1))
NAMES = NameIndex(
    [
        *(Thing(id=name, name=name, box=_BOX) for name in ("cup", "coke", "apple", "kettle", "dubbelfris")),
        Thing(id="zapper", name="zapper", switchable=True, box=_BOX),
        *(Place(name=name, position=(0, 0)) for name in ("kitchen", "bedroom", "snug")),
        Person(id="anna", name="Anna", position=(0, 0)),
    ]
)


@cache
def grammar(*stages):
    return Grammar(SKILLS, stages=stages or tuple(Stage))


def short(meaning):
    """Such as "bring object=the cup, destination=me; go destination=home"."""
    return "; ".join(f"{step.action} {_roles(step)}".strip() for step in meaning.steps)


def _roles(step):
    return ", ".join(f"{role}={_said(step.roles[role])}" for role in sorted(step.roles, reverse=True))


def _said(filler):
    return filler if isinstance(filler, str) else filler.text or f"({filler.noun})"
