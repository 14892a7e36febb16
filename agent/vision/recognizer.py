"""Names objects with the nouns in an album. With no nouns, nothing is encoded."""

import hashlib
from collections.abc import Sequence

import numpy as np

from agent.memory import Memory
from agent.models import ModelStore
from agent.teachings.nouns import NamedViews, StoredView
from agent.vision.networks import Encoder
from grounding.vision.camera import Pixels
from grounding.vision.classifier import Classifier, Naming
from grounding.vision.views import JITTERS, View, jittered, view_of
from grounding.world.geometry import Floats
from lexicon.names import name_key

MIN_CHANCE = 0.001
MAX_NOUNS = 5
"""Of one object's distribution, as it is reported."""


class Recognizer:
    """The features of taught views are kept in `memory`, unless `dry_run`, so each is computed once."""

    def __init__(self, memory: Memory, dry_run: bool = False) -> None:
        self.encoder = Encoder()
        self._memory = memory
        self._dry_run = dry_run
        self._classifier: Classifier | None = None
        self._cut_out: set[bool] = set()

    def learn(self, teachings: Sequence[NamedViews]) -> None:
        """In place of what was learned before. Names that differ only in how they are written are one noun."""
        spellings = {name_key(teaching.name): teaching.name for teaching in teachings}
        views = [(spellings[name_key(it.name)], view) for it in teachings for view in it.views]
        self._cut_out, self._classifier = {view.cut_out for _, view in views}, None
        if views:
            self._classifier = Classifier([noun for noun, _ in views], self.examples([view for _, view in views]))

    def name(self, *views: View) -> Naming:
        """`views` are ways to show one object."""
        if self._classifier is None:
            return Naming()
        return self._classifier.name(self.encoder.features(np.stack([view.pixels for view in views])))

    def name_crop(self, crop: Pixels) -> Naming:
        """A segment's crop is compared as the taught views were: cut out, with its background, or both."""
        return self.name(*(view_of(crop if cut_out else crop[..., :3]) for cut_out in self._cut_out))

    def examples(self, views: Sequence[StoredView]) -> Floats:
        """The features of each view and of its jittered copies."""
        prefix = f"features/{self.encoder.key()}/"
        names = [prefix + hashlib.sha256(view.jpeg).hexdigest() for view in views]
        kept, new = self._memory.records(prefix), {}
        for name, view in zip(names, views, strict=True):
            if name not in kept:
                kept[name] = new[name] = self.encoder.features(jittered(view.to_view().pixels)).astype("<f2").tobytes()
        if new and not self._dry_run:
            self._memory.store(records=new)
        return np.stack([np.frombuffer(kept[name], "<f2").reshape(1 + JITTERS, -1) for name in names], dtype=np.float32)


def prepare(store: ModelStore) -> None:
    """Fetches and builds every model that vision needs."""
    Encoder(store).graphs()


def likely_nouns(naming: Naming) -> dict[str, float]:
    return {noun: round(chance, 3) for noun, chance in naming.nouns[:MAX_NOUNS] if chance >= MIN_CHANCE}
