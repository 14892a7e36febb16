"""One sweep of hMLDA's collapsed Gibbs sampler, compiled. The formulas are those of Hagiwara et al. 2018."""

import math
from typing import NamedTuple

import numba
import numpy as np

_compiled = numba.njit(cache=True, nogil=True, error_model="numpy")


class Corpus(NamedTuple):
    """Record d's tokens of modality m are `features[starts[d, m] : starts[d, m + 1]]`, equal ones side by side.

    A modality has a Dirichlet prior `eta`, `eta_sums` over all its features, and a `weight` in formula 10. If it is
    `pinned`, its tokens keep their levels. A path gains `gains[d, n, level]` for sharing a node with the record
    `neighbours[d, n]`.
    """

    features: np.ndarray
    starts: np.ndarray
    eta: np.ndarray
    eta_sums: np.ndarray
    weights: np.ndarray
    pinned: np.ndarray
    moments: np.ndarray
    neighbours: np.ndarray
    gains: np.ndarray


class Tree(NamedTuple):
    """Node 0 is the root. `spare[1 : 1 + spare[0]]` are the unused nodes, and `ancestors[leaf]` is a leaf's path."""

    levels: np.ndarray
    paths: np.ndarray
    ancestors: np.ndarray
    customers: np.ndarray
    counts: np.ndarray
    totals: np.ndarray
    moments: np.ndarray
    spare: np.ndarray


class Prior(NamedTuple):
    """`alpha` and `pi` break the stick, and `gamma` opens a branch.

    A leaf's positions are Gaussian, with `leaf_variance` (m²) worth `leaf_strength` records. With `local`, a
    record joins only its neighbours' nodes or new ones, so that a sweep's cost does not grow with the tree.
    """

    alpha: float
    pi: float
    gamma: float
    position_weight: float
    leaf_variance: float
    leaf_strength: float
    log_area: float
    local: bool


@_compiled
def sweep(corpus: Corpus, tree: Tree, prior: Prior, draws: np.ndarray) -> None:
    """`draws` holds a uniform number for each token, and then one for each record."""
    features, starts, eta, eta_sums, _, pinned, record_moments, neighbours, gains = corpus
    levels, paths, ancestors, customers, counts, totals, moments, spare = tree
    (records, depth), nodes, modalities = paths.shape, len(customers), len(eta)
    longest = 1
    for d in range(records):
        longest = max(longest, starts[d, modalities] - starts[d, 0])
    # The record's tokens by level, and for each the Dirichlet's count that is its own: eta + earlier equal tokens.
    own, repeats = np.zeros((depth, longest), np.int64), np.zeros((depth, longest))
    ends = np.zeros((depth, modalities + 1), np.int64)
    seen, votes, options = np.zeros(nodes, np.int64), np.zeros(nodes), np.zeros(nodes, np.int64)
    option_levels, used = np.zeros(nodes, np.int64), np.zeros(depth, np.int64)
    reached, odds, fresh, cumulative = np.zeros(nodes), np.zeros(nodes), np.zeros(depth + 1), np.zeros(depth)
    empty = nodes - 1

    for d in range(records):
        for level in range(depth):
            customers[paths[d, level]] -= 1
            if level and not customers[paths[d, level]]:
                spare[0] += 1
                spare[spare[0]] = paths[d, level]
        for column in range(moments.shape[1]):
            moments[paths[d, depth - 1], column] -= record_moments[d, column]
        for m in range(modalities):
            for level in range(depth):
                ends[level, m + 1] = ends[level, m]
            for token in range(starts[d, m], starts[d, m + 1]):
                level, feature = levels[token], features[token]
                at = ends[level, m + 1]
                again = at > 0 and own[level, at - 1] == feature
                own[level, at], repeats[level, at] = feature, repeats[level, at - 1] + 1 if again else eta[m]
                ends[level, m + 1] += 1
                counts[paths[d, level], feature] -= 1
            for level in range(depth):
                totals[paths[d, level], m] -= ends[level, m + 1] - ends[level, m]

        # Formula 10. An option is a leaf, or a new branch below an inner node.
        fresh[depth] = -prior.position_weight * prior.log_area
        for level in range(depth - 1, 0, -1):
            fresh[level] = fresh[level + 1] + _evidence(corpus, counts, totals, empty, own, repeats, ends, level)
        for near in range(neighbours.shape[1]):
            for level in range(1, depth):
                votes[paths[neighbours[d, near], level]] += gains[d, near, level]
        found = 1
        for source in range(neighbours.shape[1] if prior.local else nodes):
            leaf = source
            if prior.local:
                leaf = paths[neighbours[d, source], depth - 1]
            if not customers[leaf] or ancestors[leaf, depth - 1] != leaf:
                continue
            for level in range(1, depth):
                node, parent = ancestors[leaf, level], ancestors[leaf, level - 1]
                if seen[node] <= d:
                    seen[node], options[found], option_levels[found] = d + 1, node, level
                    found += 1
                    reached[node] = reached[parent] + math.log(customers[node] / (customers[parent] + prior.gamma))
                    reached[node] += _evidence(corpus, counts, totals, node, own, repeats, ends, level)
                    reached[node] += votes[node]
        for near in range(neighbours.shape[1]):
            for level in range(1, depth):
                votes[paths[neighbours[d, near], level]] = 0
        best = -math.inf
        for option in range(found):
            node, level = options[option], option_levels[option]
            if level == depth - 1:
                odds[option] = prior.position_weight * _log_density(moments, node, record_moments, d, prior)
            elif spare[0] >= depth - 1 - level:
                odds[option] = math.log(prior.gamma / (customers[node] + prior.gamma)) + fresh[level + 1]
            else:
                odds[option] = -math.inf
            odds[option] += reached[node]
            best = max(best, odds[option])
        total = 0.0
        for option in range(found):
            total += math.exp(odds[option] - best)
            odds[option] = total
        chosen = 0
        while chosen < found - 1 and odds[chosen] <= total * draws[len(features) + d]:
            chosen += 1
        node, last = options[chosen], option_levels[chosen]
        for level in range(depth):
            if level > last:
                paths[d, level] = spare[spare[0]]
                spare[0] -= 1
                for above in range(depth):
                    ancestors[paths[d, level], above] = paths[d, above] if above <= level else -1
            else:
                paths[d, level] = ancestors[node, level]
            customers[paths[d, level]] += 1
            for at in range(ends[level, modalities]):
                counts[paths[d, level], own[level, at]] += 1
            for m in range(modalities):
                totals[paths[d, level], m] += ends[level, m + 1] - ends[level, m]
        for column in range(moments.shape[1]):
            moments[paths[d, depth - 1], column] += record_moments[d, column]

        # Formulas 7 to 9. The last level takes what is left of the stick.
        for m in range(modalities):
            if pinned[m]:
                continue
            for level in range(depth):
                used[level] = ends[level, m + 1] - ends[level, m]
            for token in range(starts[d, m], starts[d, m + 1]):
                level, feature = levels[token], features[token]
                used[level] -= 1
                counts[paths[d, level], feature] -= 1
                totals[paths[d, level], m] -= 1
                stick, total, rest = 1.0, 0.0, starts[d, m + 1] - starts[d, m] - 1
                for level in range(depth):
                    node, share = paths[d, level], stick
                    if level < depth - 1:
                        share *= ((1 - prior.alpha) * prior.pi + used[level]) / (prior.pi + rest)
                    stick, rest = stick - share, rest - used[level]
                    total += share * (counts[node, feature] + eta[m]) / (totals[node, m] + eta_sums[m])
                    cumulative[level] = total
                level = 0
                for above in range(depth - 1):
                    level += cumulative[above] < total * draws[token]
                levels[token] = level
                used[level] += 1
                counts[paths[d, level], feature] += 1
                totals[paths[d, level], m] += 1


@_compiled
def _evidence(
    corpus: Corpus,
    counts: np.ndarray,
    totals: np.ndarray,
    node: int,
    own: np.ndarray,
    repeats: np.ndarray,
    ends: np.ndarray,
    level: int,
) -> float:
    """The weighted log probability that a node gives a record's tokens of its level."""
    evidence = 0.0
    for m in range(len(corpus.eta)):
        # A product needs one logarithm where a sum needs one for each token.
        product, total = 1.0, totals[node, m] + corpus.eta_sums[m]
        for at in range(ends[level, m], ends[level, m + 1]):
            product *= (counts[node, own[level, at]] + repeats[level, at]) / total
            total += 1
            if product < 1e-250 or at == ends[level, m + 1] - 1:
                evidence += corpus.weights[m] * math.log(product)
                product = 1.0
    return evidence


@_compiled
def _log_density(moments: np.ndarray, leaf: int, record_moments: np.ndarray, d: int, prior: Prior) -> float:
    """The columns are the sums of 1, x, y, x², xy and y²."""
    count, strength = moments[leaf, 0], prior.leaf_strength
    x, y = moments[leaf, 1] / count, moments[leaf, 2] / count
    scale = (1 + 1 / count) / (strength + count)
    xx = scale * (strength * prior.leaf_variance + moments[leaf, 3] - count * x * x)
    xy = scale * (moments[leaf, 4] - count * x * y)
    yy = scale * (strength * prior.leaf_variance + moments[leaf, 5] - count * y * y)
    dx, dy, determinant = record_moments[d, 1] - x, record_moments[d, 2] - y, xx * yy - xy * xy
    distance = (yy * dx * dx - 2 * xy * dx * dy + xx * dy * dy) / determinant
    return float(-0.5 * (distance + math.log(determinant)) - math.log(math.tau))
