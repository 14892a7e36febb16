"""Entities in few words."""

from collections import Counter
from collections.abc import Sequence

from agent.dialogue.replies import listed, phrase
from grounding.naming import indefinite, several
from grounding.world.entities import Entity

MAX_KINDS = 10
"""Named in one answer. The rest are counted."""


def inventory(entities: Sequence[Entity]) -> str:
    counts = Counter(map(indefinite, entities))
    examples = {indefinite(entity): entity for entity in entities}
    shown = list(counts.items())[:MAX_KINDS]
    items = [words if number == 1 else several(examples[words], number) for words, number in shown]
    rest = len(entities) - sum(number for _, number in shown)
    return listed([*items, phrase("more", count=rest)] if rest else items)
