"""Makes sense of the answer to a question, in whatever form it comes."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from agent.dialogue.planning import Missing, Unclear, refusal_for
from agent.dialogue.questions import MAX_OPTIONS, Question, ask_which
from agent.dialogue.replies import reply
from agent.skills.slots import NUMERIC, SlotKind
from grammar.cascade import MAX_CHARACTERS, Grammar
from grammar.meaning import Amount, Filler
from grammar.semantic_tree import AREA, ONE, Description, Relation
from grammar.templates import Choices
from grounding.references import Grounder
from grounding.results import Ambiguous, Candidate, Unknown
from grounding.world.entities import Entity
from grounding.world.model import World
from lexicon.names import key_of
from lexicon.numbers import read_quantity
from lexicon.tokens import tokenize
from lexicon.words import WORDS

_PADDING = frozenset(["i", "would", "like", "want", "make", "it", "a", "an", "the", "to", "one", "please", "thanks"])
"""Words around a value that change nothing: "I would like a large one, please"."""


@dataclass(frozen=True)
class Filled:
    """The readings of the words that were missing."""

    slot: str
    fillers: tuple[Filler, ...]


@dataclass(frozen=True)
class Misfit:
    """The words do not answer the question. `reason` is said before it is asked again."""

    reason: str


Answer = Candidate | Filled | Question | Misfit
"""A `Question` is a narrower one."""


def understand(question: Question, text: str, grammar: Grammar, grounder: Grounder) -> Answer:
    about, world = question.about, grounder.scene.world
    if about is None:
        return Misfit(reply("yes_or_no"))
    if isinstance(about, Missing):
        fillers = fillers_for(about.skill.slots[about.slot], text, grammar, world)
        return Filled(about.slot, fillers) if fillers else Misfit(reply("no_answer"))
    first = tokenize(text[:MAX_CHARACTERS])[:2]
    denied = len(first) == 2 and first[0].word == "not"
    readings = grammar.descriptions(text[first[1].start :] if denied else text, world.index)
    answer = _one_of(about, readings, grounder) if readings else Misfit(reply("no_answer"))
    return _all_but(about, answer, grounder) if denied and not isinstance(answer, Misfit) else answer


def fillers_for(kind: SlotKind | Choices, text: str, grammar: Grammar, world: World) -> tuple[Filler, ...]:
    """The readings of a text that says only what fills one slot."""
    tokens = tokenize(text := text[:MAX_CHARACTERS])
    words = [token.word for token in tokens]
    if not isinstance(kind, SlotKind):
        return tuple(value for value, ways in kind.items() if _bare(text) and _bare(text) in map(_bare, ways))[:1]
    if kind in NUMERIC:
        quantity = read_quantity(words) if words else None
        return (Amount(text, quantity),) if quantity else ()
    if kind is SlotKind.TEXT:
        return (Description(text.strip(), ""),) if words else ()
    if words[:1] == ["to"] and len(words) > 1:
        text = text[tokens[1].start :]
    readings = grammar.descriptions(text, world.index)
    return tuple(replace(it, noun=AREA) if kind is SlotKind.PLACE and is_headless(it) else it for it in readings)


def is_statement(text: str) -> bool:
    """While a question is open, "it is in the kitchen" is its answer, and teaches nothing."""
    return any(token.word in ("it", "that", "this", "they", "he", "she", "the") for token in tokenize(text)[:1])


def is_headless(description: Description) -> bool:
    """As "on the desk" is, and "the one on the desk" is not."""
    return description.noun == ONE and not description.modifiers and ONE not in description.text.lower().split()


def _bare(text: str) -> str:
    return key_of([token.word for token in tokenize(text) if token.word not in _PADDING])


def _all_but(unclear: Unclear, denied: Answer, grounder: Grounder) -> Answer:
    """For "not the red one"."""
    narrower = denied.about if isinstance(denied, Question) else None
    out = narrower.ambiguity.candidates if isinstance(narrower, Unclear) else (denied,)
    ids = {candidate.entity.id for candidate in out if isinstance(candidate, Candidate)}
    left = tuple(candidate for candidate in unclear.ambiguity.candidates if candidate.entity.id not in ids)
    if len(left) > 1:
        return ask_which(grounder, replace(unclear, ambiguity=replace(unclear.ambiguity, candidates=left)))
    return Candidate(left[0].entity, 1.0) if left else Misfit(reply("no_others"))


def _one_of(unclear: Unclear, readings: Sequence[Description], grounder: Grounder) -> Answer:
    options = tuple(candidate.entity.id for candidate in unclear.ambiguity.candidates)
    among = replace(grounder, discourse=replace(grounder.discourse, options=options))
    if len(options) > MAX_OPTIONS and {"last", *WORDS.ordinals}.intersection(readings[0].modifiers):
        return Misfit(reply("no_answer"))  # They were not listed, so none is the first.

    def is_option(entity: Entity) -> bool:
        return not options or entity.id in options

    # "The kitchen" is short for "the one in the kitchen".
    located = [Description(readings[0].text, ONE, relations=(Relation("at", (readings[0],)),))]
    for attempt in (readings, located) if options else (readings,):
        found = among.one(attempt, is_option)
        if isinstance(found, Candidate) and is_option(found.entity):
            return found
        if isinstance(found, Ambiguous) and (left := tuple(c for c in found.candidates if is_option(c.entity))):
            return ask_which(grounder, replace(unclear, ambiguity=replace(unclear.ambiguity, candidates=left)))
        if isinstance(found, Unknown):
            return Misfit(refusal_for(found).reason)
    return Misfit(reply("none_of_those" if options else "no_answer"))
