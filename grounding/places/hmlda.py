"""Hierarchical multimodal LDA: each record takes a path of a nested CRP, and each of its tokens a level on it."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from grounding.places.gibbs import Corpus, Prior, Scratch, Tree, sweep
from grounding.world.geometry import Floats, Indices

SPARE_NODES = 256
"""How many nodes the tree may grow beyond twice its first size."""


@dataclass(frozen=True)
class Modality:
    """`counts` has a row for each record and a column for each feature. `levels` pins each feature to a level."""

    counts: sparse.csr_array
    eta: float
    weight: float = 1.0
    levels: Indices | None = None


class Chain:
    """A Markov chain over paths and levels. `paths` numbers the nodes of the first tree, from the root's 0."""

    def __init__(
        self,
        modalities: Sequence[Modality],
        positions: Floats,
        neighbours: tuple[Indices, Floats],
        paths: Indices,
        prior: Prior,
        seed: int,
    ) -> None:
        self._prior, self._random = prior, np.random.default_rng(seed)
        records, depth = paths.shape
        widths = np.array([modality.counts.shape[1] for modality in modalities])
        self._columns = np.concatenate([[0], np.cumsum(widths)])
        table = sparse.hstack([modality.counts for modality in modalities], format="csr").sorted_indices()
        features = np.repeat(table.indices, table.data).astype(np.uint32)
        lengths = np.column_stack([modality.counts.sum(axis=1) for modality in modalities]).astype(np.int64)
        ends = np.cumsum(lengths).reshape(lengths.shape)
        x, y = positions.T
        eta = np.array([modality.eta for modality in modalities])
        self._corpus = Corpus(
            features,
            np.column_stack([ends[:, 0] - lengths[:, 0], ends]),
            eta,
            eta * widths,
            np.array([modality.weight for modality in modalities], dtype=float),
            np.array([modality.levels is not None for modality in modalities]),
            np.column_stack([np.ones(records), x, y, x * x, x * y, y * y]),
            *neighbours,
        )
        pins = [np.full(m.counts.shape[1], -1) if m.levels is None else m.levels for m in modalities]
        levels = np.concatenate(pins)[features]
        levels = np.where(levels < 0, self._random.integers(depth, size=len(levels)), levels).astype(np.uint8)

        used = int(paths.max()) + 1
        nodes = 2 * used + SPARE_NODES
        owners = paths[np.repeat(np.arange(records), lengths.sum(axis=1)), levels]
        counts = sparse.coo_array(
            (np.ones(len(features), np.int32), (owners, features)), (nodes, widths.sum())
        ).toarray()
        ancestors, moments = np.full((nodes, depth), -1), np.zeros((nodes, 6))
        for level in range(depth):
            ancestors[paths[:, level], : level + 1] = paths[:, : level + 1]
        np.add.at(moments, paths[:, -1], self._corpus.moments)
        totals = np.column_stack([part.sum(axis=1) for part in np.split(counts, self._columns[1:-1], axis=1)])
        spare = np.concatenate([[nodes - 1 - used], np.arange(used, nodes - 1), np.zeros(used, dtype=int)])
        customers = np.bincount(paths.ravel(), minlength=nodes)
        self.tree = Tree(
            levels, paths.astype(np.uint32, order="C"), ancestors, customers, counts, totals, moments, spare
        )
        self._scratch = Scratch.of(self._corpus, self.tree)

    def sweep(self) -> None:
        draws = self._random.random(len(self._corpus.features) + len(self.tree.paths), dtype=np.float32)
        sweep(self._corpus, self.tree, self._prior, self._scratch, draws)

    def counts(self, modality: int) -> np.ndarray:
        """How often each node has produced each feature of a modality."""
        return self.tree.counts[:, self._columns[modality] : self._columns[modality + 1]]

    def mixtures(self, modality: int, paths: Indices) -> Floats:
        """p(feature | path) = sum over z of p(z) p(feature | the path's node at z), at the posterior's means."""
        corpus = self._corpus
        totals = self.tree.totals[paths, modality]
        topics = (self.counts(modality)[paths] + corpus.eta[modality]) / (totals + corpus.eta_sums[modality])[..., None]
        each = (totals + 1) / self.tree.customers[paths]
        return np.asarray(np.einsum("pl,plf->pf", each / each.sum(axis=1, keepdims=True), topics))
