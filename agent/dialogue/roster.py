"""What the world file names without saying, or knowing, where it is."""

from collections.abc import Iterable

from agent.robot.protocol import Detections
from grounding.world.entities import Entity, Place, Thing
from lexicon.names import name_key, singular


class Roster:
    """`people` holds the names of those whom the robot may meet."""

    def __init__(self, unplaced: Iterable[Entity], people: Iterable[str]) -> None:
        entities = list(unplaced)
        self.names = list(dict.fromkeys([*people, *(entity.name for entity in entities)]))
        self._categories = {_key(it.name): it.category for it in entities if isinstance(it, Thing) and it.category}
        self._fixed = {_key(it.name) for it in entities if isinstance(it, Place) or not getattr(it, "graspable", True)}
        self._words = {word for name in (*self.names, *self._categories.values()) for word in _key(name).split()}

    def knows(self, words: str) -> bool:
        return self._words.issuperset(_key(words).split())

    def is_fixed(self, words: str) -> bool:
        """Whether the words end with the name of a place or of furniture, which can be taught."""
        return any(f" {_key(words)}".endswith(f" {name}") for name in self._fixed)

    def categorised(self, report: Detections) -> Detections:
        """A detector knows a "fanta" when it sees one, but not that it is a drink."""
        categories = ((it, it.category or self._categories.get(_key(it.name))) for it in report.objects)
        objects = tuple(it.model_copy(update={"category": category}) if category else it for it, category in categories)
        return report.model_copy(update={"objects": objects})


def _key(name: str) -> str:
    return singular(name_key(name))
