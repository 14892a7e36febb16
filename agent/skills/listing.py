"""Entities in few words."""

from collections import Counter
from collections.abc import Sequence

from agent.dialogue.replies import listed, phrase
from grounding.naming import definite, indefinite, several, whereabouts
from grounding.scene import Scene
from grounding.world.entities import Entity
from lexicon.names import name_key

MAX_KINDS = 10
"""Named in one answer. The rest are counted."""


def singled_out(scene: Scene, entity: Entity) -> str:
    """As `definite`, and with where it is if that alone could be another: "the table in the kitchen"."""
    words, world = definite(entity), scene.world
    namesakes = (world.entities[id] for id in world.index.exact.get(name_key(entity.name), ()) if id != entity.id)
    held = getattr(entity, "holder", None)
    return words if held or words not in map(definite, namesakes) else f"{words} {whereabouts(scene, entity)}".strip()


def inventory(entities: Sequence[Entity]) -> str:
    counts = Counter(map(indefinite, entities))
    examples = {indefinite(entity): entity for entity in entities}
    shown = list(counts.items())[:MAX_KINDS]
    items = [words if number == 1 else several(examples[words], number) for words, number in shown]
    rest = len(entities) - sum(number for _, number in shown)
    return listed([*items, phrase("more", count=rest)] if rest else items)
