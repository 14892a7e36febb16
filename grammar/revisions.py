"""How one clause of a sentence changes another: corrections, and pronouns for what a statement brought up."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from grammar.matching import combined, may_be_person
from grammar.meaning import Clause
from grammar.semantic_tree import ONE, Description, Determiner
from grammar.tails import is_area
from grammar.vocabulary import Names
from lexicon.nouns import Trait, kind_of

STATEMENTS = ("inform", "name", "name_side")
_WITHDRAWALS = ("no", "cancel")
_LOCATION = {Trait.PLACE, Trait.FIXED, Trait.PERSON}


def with_role(clause: Clause, role: str, readings: Sequence[Description]) -> Clause:
    return tuple(replace(clause[0], roles={**clause[0].roles, role: reading}) for reading in readings)


def without_withdrawn(clauses: Sequence[Clause]) -> tuple[Clause, ...]:
    """In "go to the kitchen, no, go to the bedroom", only the second command stands."""
    kept: list[Clause] = []
    for clause in clauses:
        if clause[0].action not in _WITHDRAWALS and kept and kept[-1][0].action in _WITHDRAWALS:
            standing = [index for index, earlier in enumerate(kept) if earlier[0].action not in _WITHDRAWALS]
            if standing and kept[standing[-1]][0].action != "stop":
                del kept[standing[-1] :]
        kept.append(clause)
    return tuple(kept)


def corrected(clause: Clause, readings: Sequence[Description], is_destination: bool) -> Clause:
    """The clause after "no, the bedroom". The new words replace the role that is of their kind."""
    roles = {role: old for role, old in clause[0].roles.items() if isinstance(old, Description)}
    if not readings or not roles:
        return ()
    new = readings[0]
    is_location = is_area(new) or bool(kind_of(new.noun).traits & _LOCATION) or new.noun == "speaker"
    goal = roles.get("destination")
    # "Bring me the book, no, the lamp" changes what is brought, not to whom.
    moves_goal = is_destination or (is_location and goal is not None and goal.noun != "speaker")
    role = "destination" if goal and moves_goal else "object" if "object" in roles else next(iter(roles))
    if role == "object" and is_destination:
        return with_role(
            clause, "object", [_elsewhere(roles[role], reading) for reading in readings if is_area(reading)]
        )
    if new.noun == ONE:
        readings = [replace(reading, noun=roles[role].noun) for reading in readings]
    return with_role(clause, role, readings)


def with_antecedents(
    clauses: Sequence[Clause], names: Names, implied: Callable[[str], Description]
) -> tuple[Clause, ...]:
    """Each clause as the one before it makes it."""
    kept: list[Clause] = []
    for clause in clauses:
        kept[-1:] = _joined(kept[-1], clause, names, implied) if kept else [clause]
    return tuple(kept)


def _joined(first: Clause, second: Clause, names: Names, implied: Callable[[str], Description]) -> list[Clause]:
    before, step = first[0], second[0]
    topic, thing = before.roles.get("object"), step.roles.get("object")
    if before.action == "inform" and step.action not in STATEMENTS and isinstance(topic, Description):
        # "There is a cup on the desk, bring it here" is one command.
        place = before.roles.get("place")
        role = next((role for role, filler in step.roles.items() if _refers_back(filler)), None)
        return [with_role(second, role, [_placed(topic, place)])] if role else [first, second] if place else [second]
    if step.action in ("follow", "guide") and thing is None:
        return [first, with_role(second, "object", [implied("him")])]
    if not (isinstance(thing, Description) and isinstance(topic, Description) and _refers_back(thing)):
        return [first, second]
    if step.action == "inform" and before.action not in STATEMENTS:
        # "Bring me the book. It is on the desk."
        return [with_role(first, "object", [_placed(topic, step.roles.get("place"))])]
    meets = before.action in ("greet", "find") and may_be_person(topic, names) and thing.text.lower() != "it"
    if meets and step.action in ("bring", "take"):
        return [first, _as("guide", second)]
    if step.action in ("bring", "put"):
        # "Fetch the cup and put it on the desk" does not bring it to the speaker first.
        if before.action == "bring" and "destination" not in before.roles:
            return [_as("take", first), second]
        if before.action == "receive" and isinstance(goal := step.roles.get("destination"), Description):
            return [with_role(first, "destination", [goal])]
    return [first, second]


def _placed(thing: Description, area: object) -> Description:
    return combined(thing, replace(area, noun=ONE)) if isinstance(area, Description) else thing


def _as(action: str, clause: Clause) -> Clause:
    return tuple(replace(step, action=action) for step in clause if step.action == clause[0].action)


def _elsewhere(thing: Description, area: Description) -> Description:
    return replace(thing, text=f"{thing.noun} {area.text}", relations=area.relations)


def _refers_back(filler: object) -> bool:
    if not isinstance(filler, Description) or filler.relations or filler.modifiers:
        return False
    return filler.noun == ONE or (filler.determiner is Determiner.PRONOUN and filler.noun in ("thing", "person"))
