"""Asks which one is meant, and makes sense of the answer."""

from dataclasses import dataclass, replace

from agent.dialogue.planning import Unclear, refusal_for
from agent.dialogue.replies import listed, phrase, reply
from grammar.meaning import ONE, Description, Determiner
from grounding.naming import contrast, definite, whereabouts
from grounding.references import Grounder
from grounding.results import Ambiguous, Candidate, Unknown
from grounding.world.entities import Entity
from lexicon.names import singular
from lexicon.words import WORDS

MAX_OPTIONS = 4
"""A question that offers more is too long to listen to."""


@dataclass(frozen=True)
class Question:
    """With no `unclear` slot, it asks for a yes or a no to a whole plan."""

    text: str
    unclear: Unclear | None = None

    @property
    def options(self) -> tuple[str, ...]:
        return tuple(candidate.entity.id for candidate in self.unclear.ambiguity.candidates) if self.unclear else ()


def ask_which(grounder: Grounder, unclear: Unclear) -> Question:
    description = unclear.ambiguity.description
    entities = [candidate.entity for candidate in unclear.ambiguity.candidates]
    noun = singular(description.noun)
    if not entities:
        text = reply("what_is_it", text=description.text or "it")
    elif len(entities) == 1:
        text = reply("that_one", thing=f"{definite(entities[0])} {whereabouts(grounder.scene, entities[0])}".strip())
    elif len(entities) > MAX_OPTIONS:
        text = reply("which_of_many", noun=noun, count=len(entities))
    else:
        options = [_option(grounder, entities, index) for index in range(len(entities))]
        text = reply(
            "which",
            noun=noun if description.determiner is not Determiner.PRONOUN else ONE,
            options=listed(options, "or"),
        )
    return Question(text, unclear)


def take_answer(
    grounder: Grounder, question: Question, readings: tuple[Description, ...]
) -> Candidate | Question | str:
    """The one that was meant; or a narrower question; or what to say before asking again."""
    assert question.unclear is not None
    options = question.options
    among = replace(grounder, discourse=replace(grounder.discourse, options=options))

    def is_option(entity: Entity) -> bool:
        return not options or entity.id in options

    found = among.one(readings, is_option)
    if isinstance(found, Candidate) and is_option(found.entity):
        return found
    if isinstance(found, Ambiguous) and (left := tuple(c for c in found.candidates if is_option(c.entity))):
        ambiguity = replace(question.unclear.ambiguity, candidates=left)
        return ask_which(grounder, replace(question.unclear, ambiguity=ambiguity))
    if isinstance(found, Unknown):
        return refusal_for(found).reason
    return reply("none_of_those" if options else "not_understood")


def _option(grounder: Grounder, entities: list[Entity], index: int) -> str:
    distance = grounder.scene.distance_to(entities[index])
    numbered = phrase("numbered", ordinal=WORDS.ordinals[index], distance=distance)
    return contrast(grounder, entities[index], entities) or numbered
