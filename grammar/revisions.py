"""How one clause of a sentence changes another: corrections, and pronouns for what a statement brought up."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from grammar.matching import combined, may_be_person
from grammar.meaning import Clause, Step
from grammar.semantic_tree import ONE, Description, Determiner
from grammar.tails import is_area
from grammar.vocabulary import Names
from lexicon.nouns import Trait, kind_of

STATEMENTS = ("inform", "name", "name_side")
_WITHDRAWALS = ("no", "cancel")
_DELIVERIES = ("bring", "put")
_MEETINGS = ("greet", "find")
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
    """So "there is a cup on the desk, bring it here" is one command, and "meet Anna and follow" is about Anna."""
    kept: list[Clause] = []
    for clause in clauses:
        step, before = clause[0], kept[-1][0] if kept else None
        if before and before.action == "inform" and step.action not in STATEMENTS:
            thing, place = before.roles.get("object"), before.roles.get("place")
            role = next((role for role, filler in step.roles.items() if _refers_back(filler)), None)
            if role and isinstance(thing, Description):
                whole = combined(thing, replace(place, noun=ONE)) if isinstance(place, Description) else thing
                clause = with_role(clause, role, [whole])
            if role or not place:
                kept.pop()
        elif before and step.action in _DELIVERIES and _refers_back(step.roles.get("object")):
            met = before.roles.get("object") if before.action in _MEETINGS else None
            if (
                isinstance(met, Description)
                and may_be_person(met, names)
                and step.action == "bring"
                and _says_them(step)
            ):
                clause = tuple(replace(reading, action="guide") for reading in clause if reading.action == step.action)
            # "Fetch the cup and put it on the desk" does not bring it to the speaker first.
            elif before.action == "bring" and "destination" not in before.roles:
                kept[-1] = tuple(replace(reading, action="take") for reading in kept[-1] if reading.action == "bring")
            elif before.action == "receive" and isinstance(goal := step.roles.get("destination"), Description):
                clause = with_role(kept.pop(), "destination", [goal])
        elif before and step.action in ("follow", "guide") and "object" not in step.roles:
            clause = with_role(clause, "object", [implied("him")])
        kept.append(clause)
    return tuple(kept)


def _says_them(step: Step) -> bool:
    """A person is "them" too, but never "it"."""
    return getattr(step.roles["object"], "text", "").lower() == "them"


def _elsewhere(thing: Description, area: Description) -> Description:
    return replace(thing, text=f"{thing.noun} {area.text}", relations=area.relations)


def _refers_back(filler: object) -> bool:
    if not isinstance(filler, Description) or filler.relations or filler.modifiers:
        return False
    return filler.noun == ONE or (filler.determiner is Determiner.PRONOUN and filler.noun in ("thing", "person"))
