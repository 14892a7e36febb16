"""From a clause to a plan: grounds each slot as its skill declares, and lets the scene choose among readings."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace

from agent.dialogue.replies import reply
from agent.skills.definition import Plan, Refusal, Request, Skill, SlotKind, Value
from grammar.meaning import Amount, Clause, Description, Filler
from grounding.references import Grounder, Preference
from grounding.results import Absent, Ambiguous, Area, Candidate, Problem, Several, Unknown
from grounding.world.entities import Person, Thing

TRIED_CANDIDATES = 4
"""Before it asks which of a few, the robot checks that the command is possible with at least one of them."""

Answers = Mapping[str, dict[str, str]]
"""For each slot, the id that each description's text was said to mean."""

_PREFERENCES: dict[SlotKind, Preference] = {
    SlotKind.PORTABLE: lambda entity: isinstance(entity, Thing) and entity.graspable,
    SlotKind.SWITCHABLE: lambda entity: isinstance(entity, Thing) and entity.switchable,
    SlotKind.PERSON: lambda entity: isinstance(entity, Person),
}


@dataclass(frozen=True)
class Planned:
    """`confidence` is that of the least sure reference."""

    plan: Plan
    skill: Skill
    slots: Mapping[str, Value]
    confidence: float


@dataclass(frozen=True)
class Unclear:
    slot: str
    ambiguity: Ambiguous


@dataclass(frozen=True)
class Unfound(Refusal):
    """A refusal that may not hold once the robot has driven somewhere and looked."""


@dataclass(frozen=True)
class Meaningless(Refusal):
    """A refusal that no earlier step can change."""


@dataclass
class _Reading:
    """One way to split a clause into slots. Each description may still attach its parts in several ways."""

    skill: Skill
    fillers: dict[str, list[Filler]] = field(default_factory=dict)


def plan_clause(
    clause: Clause, skills: Mapping[str, Skill], grounder: Grounder, answers: Answers
) -> Planned | Unclear | Refusal:
    """The first reading that the scene does not rule out; else the first one's refusal."""
    refusals = []
    for reading in _readings(clause, skills):
        outcome = _plan(reading, grounder, answers)
        if isinstance(outcome, Unclear):
            outcome = _unless_hopeless(reading, grounder, answers, outcome)
        if not isinstance(outcome, Refusal):
            return outcome
        refusals.append(outcome)
        if not isinstance(outcome, Unfound | Meaningless) and not outcome.try_other_readings:
            break
    return refusals[-1] if not isinstance(refusals[-1], Unfound | Meaningless) else refusals[0]


def answered(answers: Answers, unclear: Unclear, id: str) -> Answers:
    return {**answers, unclear.slot: {**answers.get(unclear.slot, {}), unclear.ambiguity.description.text: id}}


def refusal_for(problem: Unknown | Absent | Several) -> Refusal:
    if isinstance(problem, Unknown):
        return Meaningless(reply("unknown", word=problem.word))
    if isinstance(problem, Several):
        return Meaningless(reply("several", text=problem.description.text))
    if problem.description.noun in ("robot", "speaker", "here"):
        return Unfound(reply("no_pose"))
    kind = Meaningless if problem.is_place else Unfound
    return kind(reply("absent", text=problem.description.text))


def _readings(clause: Clause, skills: Mapping[str, Skill]) -> Iterator[_Reading]:
    readings: dict[object, _Reading] = {}
    for step in clause:
        split = step.action, *((slot, getattr(filler, "text", filler)) for slot, filler in step.roles.items())
        reading = readings.setdefault(split, _Reading(skills[step.action]))
        for slot, filler in step.roles.items():
            if filler not in reading.fillers.setdefault(slot, []):
                reading.fillers[slot].append(filler)
    yield from readings.values()


def _plan(reading: _Reading, grounder: Grounder, answers: Answers) -> Planned | Unclear | Refusal:
    slots: dict[str, Value] = {}
    said = {slot: [f for f in fillers if isinstance(f, Description)] for slot, fillers in reading.fillers.items()}
    confidence, unclear = 1.0, None
    for slot, kind in reading.skill.slots.items():
        if slot not in reading.fillers:
            continue
        filler = reading.fillers[slot][0]
        if not isinstance(filler, Description) or not isinstance(kind, SlotKind):
            slots[slot] = filler.quantity if isinstance(filler, Amount) else filler
            continue
        found = _ground(
            kind, said[slot], replace(grounder, chosen=answers[slot]) if slot in answers else grounder, slots
        )
        if isinstance(found, Ambiguous):
            unclear = unclear or Unclear(slot, found)
        elif isinstance(found, Unknown | Absent | Several):
            return refusal_for(found)
        else:
            slots[slot] = found.entity if isinstance(found, Candidate) else found
            confidence = min(confidence, found.probability if isinstance(found, Candidate | Area) else 1.0)
    if unclear:
        return unclear
    plan = reading.skill.plan(Request(grounder, slots, said))
    return plan if isinstance(plan, Refusal) else Planned(plan, reading.skill, slots, confidence)


def _ground(
    kind: SlotKind, readings: list[Description], grounder: Grounder, earlier: Mapping[str, Value]
) -> Candidate | Value | Problem:
    if kind is SlotKind.WORDS:
        return readings[0]
    if kind is SlotKind.THINGS:
        return grounder.all(readings)
    if kind is SlotKind.PLACE:
        # In "put the cup next to the cup", the second cup is another one.
        return grounder.location(readings, lambda entity: all(entity is not value for value in earlier.values()))
    return grounder.one(readings, _PREFERENCES.get(kind, lambda entity: True))


def _unless_hopeless(reading: _Reading, grounder: Grounder, answers: Answers, unclear: Unclear) -> Unclear | Refusal:
    refusal = None
    for candidate in unclear.ambiguity.candidates[:TRIED_CANDIDATES]:
        outcome = _plan(reading, grounder, answered(answers, unclear, candidate.entity.id))
        if not isinstance(outcome, Refusal):
            return unclear
        refusal = outcome
    return refusal if refusal and len(unclear.ambiguity.candidates) <= TRIED_CANDIDATES else unclear
