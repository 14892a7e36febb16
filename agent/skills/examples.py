"""Commands that work in this world, for "what can you do?". Each is tried before it is offered."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice

from agent.dialogue.replies import phrase
from agent.skills.definition import Request, Skill
from agent.skills.slots import NUMERIC, SlotKind
from grounding.naming import definite
from grounding.world.entities import Entity, Thing
from grounding.world.model import World
from lexicon.names import name_key
from lexicon.nouns import Trait

MAX_BUILTIN, MAX_OWN = 4, 3
"""Examples of each sort. More are too long to listen to."""
TRIES = 6
"""Wordings tried for each example."""

_INNERMOST = re.compile(r"\[[^()\[\]]*\]|\(([^()\[\]|]*)[^()\[\]]*\)")
_SLOT = re.compile(r"\{\s*(\w+)\s*(=?)[^{}]*\}")


def examples(request: Request) -> list[str]:
    world = request.scene.world
    wordings = [phrase(f"example_{name}", slot="{slot}") for name in ("go", "bring", "ask", "follow", "switch")]
    surfaces = (it for it in _unique(world, world.things) if Trait.SURFACE in it.kind.traits and world.load(it))
    here = {place.id for place in world.places_at(request.scene.pose.position)} if request.scene.pose else set()
    rooms = sorted(world.places, key=lambda place: place.id in here)
    fillers: list[Iterable[Entity]] = [rooms, _fitting(world, SlotKind.PORTABLE), surfaces, world.people]
    fillers.append(_fitting(world, SlotKind.SWITCHABLE))
    builtin = (
        (wording.format(slot=definite(entity)) for entity in entities)
        for wording, entities in zip(wordings, fillers, strict=True)
    )
    own = (_wordings(skill, world) for skill in request.situation.skills if not skill.builtin)
    return [*_working(request, builtin, MAX_BUILTIN), *_working(request, islice(own, 3 * MAX_OWN), MAX_OWN)]


def _working(request: Request, groups: Iterable[Iterable[str]], most: int) -> Iterator[str]:
    firsts = (next(filter(request.situation.works, islice(group, TRIES)), None) for group in groups)
    return islice(filter(None, firsts), most)


def _wordings(skill: Skill, world: World) -> Iterator[str]:
    """The first choice at each fork of a phrasing, with the slots filled in one way after another."""
    for attempt in range(TRIES):
        text = skill.phrasings[attempt % len(skill.phrasings)]
        while _INNERMOST.search(text):
            text = _INNERMOST.sub(lambda found: found[1] or _kept(found[0], skill), text)
        text = re.sub(r"<(\w+)>", r"\1", text.partition("|")[0])
        for gap in _SLOT.finditer(text):
            words = [""] if gap[2] else _words_for(skill, gap[1], world) or [""]
            text = text.replace(gap[0], words[attempt % len(words)])
        yield " ".join(text.split())


def _kept(optional: str, skill: Skill) -> str:
    """An optional part is left out, unless the skill would then have to ask."""
    return optional[1:-1].partition("|")[0] if any(slot in skill.ask for slot, _ in _SLOT.findall(optional)) else ""


def _words_for(skill: Skill, slot: str, world: World) -> list[str]:
    kind = skill.slots[slot]
    if not isinstance(kind, SlotKind):
        return list(kind)
    return ["2"] if kind in NUMERIC else [definite(entity) for entity in islice(_fitting(world, kind), TRIES)]


def _unique(world: World, things: Iterable[Thing]) -> Iterator[Thing]:
    """Those that share their name with no other, since an example should lead to no question."""
    return (thing for thing in things if len(world.index.exact[name_key(thing.name)]) == 1)


def _fitting(world: World, kind: SlotKind) -> Iterable[Entity]:
    match kind:
        case SlotKind.PLACE:
            return world.places or world.things
        case SlotKind.PERSON:
            return world.people
        case SlotKind.PORTABLE:
            return (thing for thing in _unique(world, world.things) if thing.graspable and thing.holder is None)
        case SlotKind.SWITCHABLE:
            return (thing for thing in _unique(world, world.things) if thing.switchable and thing.state != "on")
    return _unique(world, world.things)
