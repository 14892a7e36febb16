"""The sampler against the posterior itself, on a corpus small enough to enumerate."""

import itertools
import math
from collections import Counter

import numpy as np
from scipy import sparse
from scipy.special import betaln, gammaln

from grounding.places.gibbs import Prior
from grounding.places.hmlda import Chain, Modality

ALPHA, PI, GAMMA, ETA = 0.4, 2.0, 0.8, 0.3
RECORDS = [[0, 0], [0, 1], [1]]


def chain_of(counts, paths, local=False):
    prior = Prior(ALPHA, PI, GAMMA, 0.0, 1.0, 1.0, 0.0, local)
    nobody = np.zeros((len(paths), 0), dtype=np.intp), np.zeros((len(paths), 0, paths.shape[1]))
    return Chain([Modality(sparse.csr_array(counts), ETA)], np.zeros((len(paths), 2)), nobody, paths, prior, seed=0)


def shape(paths):
    """The tree without the numbers of its nodes."""
    return tuple(tuple(column.index(node) for node in column) for column in map(list, zip(*paths, strict=True)))


def log_joint(paths, levels):
    nodes = Counter(path[: level + 1] for path in paths for level in range(3))
    total = 0.0
    for node, customers in nodes.items():
        total += (math.log(GAMMA) + gammaln(customers)) * (len(node) > 1)
        total += (gammaln(GAMMA) - gammaln(GAMMA + customers)) * (len(node) < 3)
    words = {node: np.zeros(2) for node in nodes}
    for path, record, own in zip(paths, RECORDS, levels, strict=True):
        for level in range(2):
            total += betaln((1 - ALPHA) * PI + own.count(level), ALPHA * PI + sum(z > level for z in own))
        for word, level in zip(record, own, strict=True):
            words[path[: level + 1]][word] += 1
    return total + sum(betaln(*(counts + ETA)) - betaln(ETA, ETA) for counts in words.values())


def test_the_chain_samples_the_exact_posterior():
    trees = {}
    for branches in itertools.product(itertools.product(range(3), repeat=2), repeat=3):
        paths = [(0, *branch) for branch in branches]
        trees[shape([(0, path[:2], path) for path in paths])] = paths
    exact, exact_levels = Counter(), Counter()
    for key, paths in trees.items():
        for levels in itertools.product(*(itertools.product(range(3), repeat=len(record)) for record in RECORDS)):
            exact[key] += (weight := math.exp(log_joint(paths, levels)))
            exact_levels[levels[0]] += weight

    chain = chain_of([[2, 0], [1, 1], [0, 1]], np.array([[0, 1, 2]] * 3))
    seen, seen_levels = Counter(), Counter()
    for _ in range(sweeps := 20_000):
        chain.sweep()
        seen[shape(chain.tree.paths.tolist())] += 1
        seen_levels[tuple(chain.tree.levels[:2].tolist())] += 1
    for truth, counts in ((exact, seen), (exact_levels, seen_levels)):
        assert max(abs(counts[key] / sweeps - weight / truth.total()) for key, weight in truth.items()) < 0.012


def test_the_counts_stay_true_to_the_paths():
    counts = np.random.default_rng(0).poisson(0.5, (200, 12))
    chain = chain_of(counts, np.array([[0, 1, 2, 3, 4]] * 200))
    for _ in range(20):
        chain.sweep()
    tree, expected = chain.tree, np.zeros_like(chain.tree.counts)
    rows, features = (np.repeat(index, counts[counts > 0]) for index in counts.nonzero())
    np.add.at(expected, (tree.paths[rows, tree.levels], features), 1)
    assert len(np.unique(tree.paths)) > 10
    assert (tree.counts == expected).all()
    assert (tree.totals[:, 0] == expected.sum(axis=1)).all()
    assert (tree.ancestors[tree.paths[:, -1]] == tree.paths).all()
    assert sorted(tree.spare[1 : 1 + tree.spare[0]]) == np.flatnonzero(tree.customers == 0)[:-1].tolist()
