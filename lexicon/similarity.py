"""Which known names an unknown word may stand for, by the likeness of their embeddings."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

Vectors = NDArray[np.float32]
Encoder = Callable[[Sequence[str]], Vectors | None]
"""Unit vectors for some texts, or None where there is no model."""

ALIKE_ENOUGH = 0.55
"""The cosine from which a name is worth asking about. The nearest of many unrelated nouns often has 0.45."""
AS_GOOD = 0.05
"""Names within this of the best cosine are offered beside it."""
MAX_NAMES = 500
"""Names compared with one word. Encoding more would hold up a turn for seconds."""


class WordSimilarity:
    def __init__(self, encode: Encoder) -> None:
        self._encode = encode
        self._vectors: dict[str, Vectors] = {}

    def closest(self, word: str, names: Sequence[str]) -> list[str]:
        names = names[:MAX_NAMES]
        if news := [text for text in dict.fromkeys([word, *names]) if text not in self._vectors]:
            if not names or (vectors := self._encode(news)) is None:
                return []
            self._vectors.update(zip(news, vectors, strict=True))
        cosines = [float(self._vectors[name] @ self._vectors[word]) for name in names]
        least = max(ALIKE_ENOUGH, max(cosines, default=0) - AS_GOOD)
        return [name for name, cosine in zip(names, cosines, strict=True) if cosine >= least]
