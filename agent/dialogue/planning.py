"""From a clause to a plan: grounds each slot as its skill declares, and lets the scene choose among readings."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace

from agent.dialogue.replies import listed, reply
from agent.dialogue.roster import Roster
from agent.dialogue.slots import PREFERENCES, evident_filler, ground_slot, with_them_resolved
from agent.dialogue.turn import Grounding
from agent.robot.actions import after
from agent.skills.definition import Plan, Refusal, Request, Situation, Skill, Value
from agent.skills.slots import VERBATIM, SlotKind
from grammar.meaning import Amount, Clause, Filler, Step
from grammar.semantic_tree import Description, Determiner
from grounding.references import Grounder
from grounding.results import Absent, Ambiguous, Area, Candidate, Several, Unknown
from grounding.world.entities import Entity

TRIED_CANDIDATES = 4
"""Before it asks which of a few, the robot checks that the command is possible with at least one of them."""
MAX_TRIPS = 10
"""The most things that one step may have carried."""

Answers = Mapping[str, dict[str, str]]
"""For each slot, the id that each description's text was said to mean."""


@dataclass(frozen=True)
class Planned:
    """`step` is the reading that was taken. `confidence` is that of the least sure reference."""

    plan: Plan
    skill: Skill
    step: Step
    slots: Mapping[str, Value]
    groundings: tuple[Grounding, ...]
    confidence: float


@dataclass(frozen=True)
class Unclear:
    slot: str
    ambiguity: Ambiguous
    groundings: tuple[Grounding, ...] = ()


@dataclass(frozen=True)
class Missing:
    """A slot that the skill needs was not said."""

    skill: Skill
    slot: str


@dataclass(frozen=True)
class Unfound(Refusal):
    """A refusal that may not hold once the robot has driven somewhere and looked for what is `sought`."""

    sought: Description | None = None


@dataclass(frozen=True)
class Meaningless(Refusal):
    """A refusal that no earlier step can change."""


Outcome = Planned | Unclear | Missing | Refusal


@dataclass
class _Reading:
    """One way to split a clause into slots. Each description may still attach its parts in several ways."""

    skill: Skill
    step: Step
    fillers: dict[str, list[Filler]] = field(default_factory=dict)


@dataclass(frozen=True)
class ClausePlanner:
    """`abilities` is None while there is no link. `onward` tells that an earlier step of the command has run."""

    skills: Mapping[str, Skill]
    abilities: frozenset[str] | None
    situation: Situation
    spoken: bool = False
    onward: bool = False

    def plan(self, clause: Clause, grounder: Grounder, answers: Answers) -> Outcome:
        """The first reading that the scene does not rule out; else the first one's refusal."""
        refusals, readings = [], list(self._readings(clause))
        for reading in readings:
            if filler := evident_filler(reading.skill, reading.fillers, grounder):
                reading.fillers["object"] = [filler]
            outcome = self._plan(reading, grounder, answers)
            if isinstance(outcome, Unclear):
                outcome = self._unless_hopeless(reading, grounder, answers, outcome)
            if not isinstance(outcome, Refusal):
                return self._as_delivery(reading, readings, grounder, answers) or outcome
            refusals.append(outcome)
            if not isinstance(outcome, Unfound | Meaningless) and not outcome.try_other_readings:
                break
        return refusals[-1] if not isinstance(refusals[-1], Unfound | Meaningless) else refusals[0]

    def inability(self, plan: Plan) -> Refusal | None:
        for action in plan.goals:
            if self.abilities is None:
                return Refusal(reply("no_link", summary=plan.summary))
            if action.type not in self.abilities:
                return Refusal(reply("unable", summary=plan.summary, ability=action.type))
        return None

    def _as_delivery(
        self, taken: _Reading, readings: list[_Reading], grounder: Grounder, answers: Answers
    ) -> Planned | None:
        """In "bring the apple to the left of the sink", the end is a destination unless it is needed to tell which."""
        if "destination" in taken.fillers:
            return None
        others = (it for it in readings if it.skill is taken.skill and "destination" in it.fillers)
        outcomes = (self._plan(reading, grounder, answers) for reading in others)
        return next((outcome for outcome in outcomes if isinstance(outcome, Planned)), None)

    def _readings(self, clause: Clause) -> Iterator[_Reading]:
        readings: dict[object, _Reading] = {}
        for step in clause:
            split = step.action, *((slot, getattr(filler, "text", filler)) for slot, filler in step.roles.items())
            reading = readings.setdefault(split, _Reading(self.skills[step.action], step))
            for slot, filler in step.roles.items():
                if filler not in reading.fillers.setdefault(slot, []):
                    reading.fillers[slot].append(filler)
        yield from readings.values()

    def _plan(self, reading: _Reading, grounder: Grounder, answers: Answers) -> Outcome:
        skill, slots, groundings = reading.skill, dict[str, Value](), list[Grounding]()
        said = {slot: [f for f in fillers if isinstance(f, Description)] for slot, fillers in reading.fillers.items()}
        confidence, unclear, several = 1.0, None, None
        for slot, kind in skill.slots.items():
            if slot not in reading.fillers:
                continue
            filler = reading.fillers[slot][0]
            if not isinstance(filler, Description) or not isinstance(kind, SlotKind):
                slots[slot] = filler.quantity if isinstance(filler, Amount) else filler
                continue
            own = replace(grounder, chosen=answers[slot]) if slot in answers else grounder
            said[slot] = [with_them_resolved(description, kind, grounder) for description in said[slot]]
            found = ground_slot(kind, said[slot], own, slots, self.onward)
            if kind not in VERBATIM:
                groundings.append(Grounding(slot, tuple(said[slot]), own, found))
            if isinstance(found, Ambiguous):
                unclear = unclear or Unclear(slot, found)
            elif isinstance(found, Several) and kind in (SlotKind.PORTABLE, SlotKind.SWITCHABLE) and not several:
                several = slot, own.every(said[slot], PREFERENCES[kind])
            elif isinstance(found, Unknown | Absent | Several):
                return _unplaced(found, said[slot][0], grounder) or refusal_for(found)
            else:
                slots[slot] = found.entity if isinstance(found, Candidate) else found
                confidence = min(confidence, found.probability if isinstance(found, Candidate | Area) else 1.0)
        if unclear:
            return replace(unclear, groundings=tuple(groundings))
        if missing := next((slot for slot in skill.ask if slot not in reading.fillers), None):
            return Missing(skill, missing)
        if len(reading.fillers) < len(skill.slots) and skill.required - reading.fillers.keys():
            return Meaningless(reply("not_understood"))
        request = Request(grounder, slots, said, self.spoken, self.situation)
        plan = _one_by_one(skill, request, *several) if several else skill.plan(request)
        if isinstance(plan, Refusal):
            return plan
        return self.inability(plan) or Planned(plan, skill, reading.step, slots, tuple(groundings), confidence)

    def _unless_hopeless(self, reading: _Reading, grounder: Grounder, answers: Answers, unclear: Unclear) -> Outcome:
        candidates, refusal = unclear.ambiguity.candidates, None
        for candidate in candidates if len(candidates) <= TRIED_CANDIDATES else ():
            outcome = self._plan(reading, grounder, answered(answers, unclear, candidate.entity.id))
            if not isinstance(outcome, Refusal):
                return unclear
            refusal = outcome
        return refusal or unclear


def answered(answers: Answers, unclear: Unclear, id: str) -> Answers:
    return {**answers, unclear.slot: {**answers.get(unclear.slot, {}), unclear.ambiguity.description.text: id}}


def with_filler(clause: Clause, slot: str, *fillers: Filler) -> Clause:
    """The clause with other words in one slot. Each of `fillers` is a reading of them."""
    return tuple(replace(step, roles={**step.roles, slot: filler}) for step in clause for filler in fillers)


def refusal_for(problem: Unknown | Absent | Several) -> Refusal:
    if isinstance(problem, Unknown):
        return Meaningless(reply("unknown", word=problem.word))
    if isinstance(problem, Several):
        return Meaningless(reply("several", text=problem.description.text))
    if problem.description.noun in ("robot", "speaker", "here"):
        return Unfound(reply("no_pose"))
    reason = reply("absent", text=problem.description.text)
    if problem.is_place:
        return Meaningless(reason)
    return Unfound(reason, sought=problem.description)


def _unplaced(problem: Unknown | Absent | Several, whole: Description, grounder: Grounder) -> Refusal | None:
    """The refusal for a name that the world file has, but no position for."""
    roster = grounder.scene.world.learned(Roster)
    if roster is None or isinstance(problem, Several):
        return None
    for part in whole.walk():
        words = " ".join([*part.modifiers, part.noun])
        if roster.is_fixed(words) and not grounder.every([replace(part, relations=())]):
            return Meaningless(reply("not_shown_yet", name=words))
    known = isinstance(problem, Unknown) and roster.knows(problem.word)
    return refusal_for(Absent(whole)) if known else None


def _one_by_one(skill: Skill, request: Request, slot: str, entities: list[Entity]) -> Plan | Refusal:
    """For "bring me two apples": the skill's plan for each, from the scene that the last one leaves."""
    description, scene = request.said[slot][0], request.scene
    count = description.count or len(entities)
    if count > len(entities) or not entities:
        return Refusal(reply("too_few", text=description.text, count=len(entities)))
    if count > MAX_TRIPS:
        return Refusal(reply("too_many", limit=MAX_TRIPS))
    if count < len(entities) and description.determiner is not Determiner.ANY:
        return Refusal(reply("which_ones", text=description.text, count=len(entities)))
    plans: list[Plan] = []
    for entity in sorted(entities, key=lambda it: (it is not scene.holding, scene.distance_to(it)))[:count]:
        slots = {**request.slots, slot: scene.entity(entity.id)}
        plan = skill.plan(replace(request, grounder=replace(request.grounder, scene=scene), slots=slots))
        if isinstance(plan, Refusal):
            return Refusal(reply("one_at_a_time")) if plans and scene.holding else plan
        for action in plan.goals:
            scene = after(scene, action)
        plans.append(plan)
    summary = listed(list(dict.fromkeys(plan.summary for plan in plans if plan.summary)))
    deeds = tuple(deed for plan in plans for deed in plan.actions)
    closing = reply("done") if deeds else " ".join(plan.closing for plan in plans)
    return Plan(summary, deeds, closing, already_done=not deeds)
