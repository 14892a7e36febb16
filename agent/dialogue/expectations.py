"""How words measure up to what the robot knows: for a recogniser before a turn, and for the user after a failed one."""

import re
from collections import Counter
from collections.abc import Iterable

from agent.dialogue.answers import Misfit, understand
from agent.dialogue.planning import ClausePlanner, Meaningless
from agent.dialogue.questions import Question
from agent.dialogue.replies import listed, reply
from agent.dialogue.roster import Roster
from agent.skills.definition import Refusal, Skill
from agent.skills.slots import SlotKind
from grammar.cascade import MAX_WORDS, Grammar
from grammar.meaning import Meaning
from grounding.composition.adjectives import is_known
from grounding.rascam.words import SpatialWords
from grounding.references import Grounder
from grounding.scene import Scene
from grounding.world.entities import Entity
from grounding.world.model import World
from lexicon.words import COLORS, EXTREMES, WORDS

REFUSED, MEANINGLESS = 0.5, 0.25
"""The plausibility of a command that cannot be carried out, and of one with a word that means nothing."""
MAX_NAMED_WORDS = 3

_SYNTAX = re.compile(r"\{[^}]*\}|<[^>]*>|[()\[\]|]")


def vocabulary(world: World, skills: Iterable[Skill]) -> list[str]:
    """Those that a recogniser is least likely to know come first."""
    taught = [place for place in world.places if place.taught]
    entities: list[Entity] = [*world.people, *world.things, *world.places]
    own = [skill for skill in skills if not skill.builtin]
    choices = (kind for skill in own for kind in skill.slots.values())
    runs = (run.strip() for skill in own for text in skill.phrasings for run in _SYNTAX.split(text))
    values = [value for kind in choices if not isinstance(kind, SlotKind) for value in kind]
    namesakes = Counter(thing.name for thing in world.things)
    colored = [f"{it.color} {it.name}" for it in world.things if it.color and namesakes[it.name] > 1]
    roster = world.learned(Roster)
    unplaced = roster.names if roster else []
    return list(
        dict.fromkeys(
            [
                *SpatialWords.of(world).by_preposition,
                *_names(taught),
                *values,
                *filter(None, runs),
                *colored,
                *_names(entities),
                *unplaced,
            ]
        )
    )


def common_words(world: World) -> set[str]:
    """The adjectives, and the other nouns for what the world holds."""
    kinds = {thing.kind for thing in world.things}
    nouns = (noun for kind in kinds for noun in kind.synonyms | kind.categories)
    return {word for phrase in (*nouns, *COLORS, *EXTREMES, *WORDS.ordinals) for word in phrase.split()}


def plausibility(
    text: str, grammar: Grammar, planner: ClausePlanner, grounder: Grounder, question: Question | None
) -> float:
    """From 0 to 1. Only the first step is grounded, since the later ones depend on it."""
    if question and not isinstance(understand(question, text, grammar, grounder), Misfit):
        return 1.0
    meaning = grammar.parse(text, grounder.scene.world.index)
    if not meaning.clauses:
        return 0.0
    outcome = planner.plan(meaning.clauses[0], grounder, {})
    fit = MEANINGLESS if isinstance(outcome, Meaningless) else REFUSED if isinstance(outcome, Refusal) else 1.0
    return meaning.confidence * fit


def incomprehension(meaning: Meaning, grammar: Grammar, scene: Scene) -> str:
    if meaning.too_long:
        return reply("too_long", limit=MAX_WORDS)
    words = [
        word
        for word in dict.fromkeys(grammar.open_words(meaning.text))
        if not (is_known(scene, word) or scene.world.index.coinages.exactly(word))
    ]
    if not words:
        return reply("not_understood")
    return reply("unknown_words", words=listed([f'"{word}"' for word in words[:MAX_NAMED_WORDS]], "or"))


def liberties(meaning: Meaning) -> str:
    """What the grammar changed or left out, which the user must hear before being asked for a yes."""
    replaced = (reply("took_for", said=said, meant=meant) for said, meant in meaning.replaced)
    return " ".join([*replaced, *(reply("left_out", text=text) for text in meaning.skipped)])


def _names(entities: Iterable[Entity]) -> list[str]:
    return [name for entity in entities for name in (entity.name, *entity.aliases)]
