"""Puts new words, as in "no, the blue one", into the step that the robot last attempted."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from agent.dialogue.answers import fillers_for, is_headless
from agent.dialogue.conversation import Attempt
from agent.dialogue.planning import Answers, with_filler
from agent.dialogue.turn import Grounding
from agent.skills.definition import Skill
from agent.skills.slots import NUMERIC, SlotKind
from agent.teachings import Teaching
from agent.teachings.prepositions import lesson_of_correction
from grammar.cascade import MAX_CHARACTERS, Grammar
from grammar.descriptions import is_area
from grammar.meaning import Clause, Filler
from grammar.semantic_tree import AREA, ONE, Description, Determiner
from grounding.references import Grounder
from grounding.results import Candidate
from grounding.world.entities import Entity, Person, Thing
from lexicon.names import name_key
from lexicon.source import load_data
from lexicon.tokens import Token, tokenize

_MARKERS = [marker.split() for marker in load_data("agent.dialogue", "corrections.yaml", list[str])]
_MARKERS.sort(key=len, reverse=True)


@dataclass(frozen=True)
class Corrected:
    """`answers` holds the other slots to what they meant before. `replaced` is the id of what was meant wrongly.

    `lesson` adapts the preposition that led to it, if one did.
    """

    clause: Clause
    answers: Answers
    replaced: str | None = None
    lesson: Teaching | None = None


def correcting_words(text: str) -> str | None:
    """What follows the words that mark a correction, or None if the text has no such words."""
    tokens = all_tokens = tokenize(text[:MAX_CHARACTERS])
    while marker := next((m for m in _MARKERS if [token.word for token in tokens[: len(m)]] == m), None):
        tokens = tokens[len(marker) :]
    if tokens and tokens[-1].word == "instead":
        tokens = tokens[:-1]
    if tokens and tokens[0].word == "not":
        tokens = _after_denial(tokens)
    elif len(tokens) == len(all_tokens) and "other" not in [token.word for token in tokens[:2]]:
        return None
    return text[tokens[0].start : tokens[-1].end] if tokens else ""


def _after_denial(tokens: list[Token]) -> list[Token]:
    """The second half of "not the red one, the blue one"."""
    for index, token in enumerate(tokens[1:], 1):
        if token.word == "but" or token.after_pause or (token.word == "the" and tokens[index - 1].word == ONE):
            return tokens[index + (token.word == "but") :]
    return []


def correct(
    attempt: Attempt, words: str, skills: Mapping[str, Skill], grammar: Grammar, grounder: Grounder
) -> Corrected | None:
    step, world = attempt.clause[0], grounder.scene.world
    kinds = skills[step.action].slots
    meant = {it.slot: it.found.entity for it in attempt.groundings if isinstance(it.found, Candidate)}
    pinned = {it.slot: {it.readings[0].text: meant[it.slot].id} for it in attempt.groundings if it.slot in meant}

    def corrected(slot: str, *fillers: Filler) -> Corrected:
        others = {other: pins for other, pins in pinned.items() if other != slot}
        wrong = meant.get(slot)
        earlier = next((it for it in attempt.groundings if it.slot == slot), None)
        lesson = _lesson(earlier, wrong, fillers) if earlier else None
        return Corrected(with_filler((step,), slot, *fillers), others, wrong.id if wrong else None, lesson)

    for slot, kind in kinds.items():
        closed = kind in NUMERIC or not isinstance(kind, SlotKind)
        if closed and slot != "question" and (fillers := fillers_for(kind, words, grammar, world)):
            return corrected(slot, *fillers)
    slots = [
        slot for slot, kind in kinds.items() if isinstance(kind, SlotKind) and kind not in (*NUMERIC, SlotKind.TEXT)
    ]
    readings = [it for it in fillers_for(SlotKind.THING, words, grammar, world) if isinstance(it, Description)]
    if not slots or not readings or grounder.unknown_word(readings[0]):
        return None
    first, last = slots[0], slots[-1]
    old = step.roles.get(last)
    if is_headless(readings[0]) and isinstance(old, Description) and is_area(old):
        return corrected(last, *(replace(reading, noun=AREA) for reading in readings))
    if readings[0].noun == ONE:
        named = {slot: _named(readings, meant.get(slot), step.roles.get(slot)) for slot in slots}
        slot = next((slot for slot in slots if named[slot] and grounder.rank(named[slot])), first)
        return corrected(slot, *(named[slot] or readings))
    ranking = grounder.rank(readings)
    if not words.lower().startswith("to ") and (not ranking or _is_like(ranking[0].entity, kinds[first])):
        return corrected(first, *readings)
    if isinstance(old, Description) and is_area(old) and len(old.relations) == 1:
        # After "behind the plate", "no, the bowl" is behind the bowl. On or in is the new thing's own affair.
        relation = old.relations[0]
        if relation.preposition not in ("on", "in", "at"):
            return corrected(last, replace(old, relations=(replace(relation, landmarks=(readings[0],)),)))
    return corrected(last, *readings)


def _lesson(earlier: Grounding, wrong: Entity | None, fillers: Sequence[Filler]) -> Teaching | None:
    readings, grounder = [filler for filler in fillers if isinstance(filler, Description)], earlier.grounder
    if not readings or not earlier.readings[0].relations:
        return None
    after_it = replace(grounder.discourse, thing=wrong.id if wrong else None)
    right = replace(grounder, discourse=after_it, chosen={}).one(readings)
    return (
        lesson_of_correction(grounder, earlier.readings, wrong, right.entity) if isinstance(right, Candidate) else None
    )


def _named(readings: list[Description], meant: Entity | None, old: Filler | None) -> list[Description]:
    """With "one" as the noun that it stands for."""
    said = old.noun if isinstance(old, Description) and old.determiner is not Determiner.PRONOUN else None
    name = name_key(meant.name) if isinstance(meant, Thing) else None
    noun = name if name and (said in (None, "thing", ONE) or f" {said}".endswith(f" {name}")) else said
    return [replace(reading, noun=noun) for reading in readings] if noun else []


def _is_like(entity: Entity, kind: object) -> bool:
    if kind is SlotKind.PERSON:
        return isinstance(entity, Person)
    return isinstance(entity, Thing) and (entity.graspable or kind is not SlotKind.PORTABLE)
