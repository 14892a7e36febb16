"""One sweep of hMLDA's collapsed Gibbs sampler, compiled. The formulas are those of Hagiwara et al. 2018."""

import math
from typing import NamedTuple

import numba
import numpy as np
from numba.extending import register_jitable

# The sweep's steps have no way in from Python, and so compile much sooner.
_compiled = register_jitable(error_model="numpy")


class Corpus(NamedTuple):
    """Record d's tokens of modality m are `features[starts[d, m] : starts[d, m + 1]]`, equal ones side by side.

    A modality has a Dirichlet prior `eta`, `eta_sums` over all its features, and a `weight` in formula 10. If it is
    `pinned`, its tokens keep their levels. `moments` holds 1, x, y, x², xy and y². A path gains `gains[d, n, level]`
    for sharing a node with the record `neighbours[d, n]`.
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
    """Node 0 is the root, and the last node stays empty. `spare[1 : 1 + spare[0]]` are the unused ones."""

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

    A leaf's positions are Gaussian, with `leaf_variance` (m²) worth `leaf_strength` records. With `local`, a record
    joins only its neighbours' nodes or new ones, so that a sweep's cost does not grow with the tree.
    """

    alpha: float
    pi: float
    gamma: float
    position_weight: float
    leaf_variance: float
    leaf_strength: float
    log_area: float
    local: bool


class Scratch(NamedTuple):
    """One record's working space. Its tokens of a level and a modality are `own[level, modality, :used]`.

    `repeats` counts the equal tokens before each. An option is a leaf, or a new branch below an inner node.
    """

    own: np.ndarray
    repeats: np.ndarray
    used: np.ndarray
    options: np.ndarray
    odds: np.ndarray
    reached: np.ndarray
    votes: np.ndarray
    by_level: np.ndarray

    @staticmethod
    def of(corpus: Corpus, tree: Tree) -> "Scratch":
        depth, nodes = tree.paths.shape[1], len(tree.customers)
        shape = depth, len(corpus.eta), int(np.diff(corpus.starts).max()) + 1
        return Scratch(
            own=np.zeros(shape, np.uint32),
            repeats=np.zeros(shape, np.int32),
            used=np.zeros(shape[:2], np.uint32),
            options=np.zeros((nodes, 2), np.int64),
            odds=np.zeros(nodes),
            reached=np.full(nodes, np.nan),
            votes=np.zeros(nodes),
            by_level=np.zeros((4, depth + 1)),
        )


@numba.njit(cache=True, error_model="numpy")
def sweep(corpus: Corpus, tree: Tree, prior: Prior, scratch: Scratch, draws: np.ndarray) -> None:
    """`draws` holds a uniform number for each token, and then one for each record."""
    for d in range(len(tree.paths)):
        _sort_tokens(corpus, tree, scratch, d)
        _seat(corpus, tree, d, -1)
        node, level = _draw_path(corpus, tree, prior, scratch, d, draws[len(corpus.features) + d])
        _take_path(tree, scratch, d, node, level)
        _seat(corpus, tree, d, 1)
        for m in range(len(corpus.eta)):
            if not corpus.pinned[m]:
                _draw_levels(corpus, tree, prior, scratch, d, m, draws)


@_compiled
def _sort_tokens(corpus: Corpus, tree: Tree, scratch: Scratch, d: int) -> None:
    own, repeats, used = scratch.own, scratch.repeats, scratch.used
    for m in range(len(corpus.eta)):
        for level in range(len(used)):
            used[level, m] = 0
        start, end = corpus.starts[d, m], corpus.starts[d, m + 1]
        features, levels = corpus.features[start:end], tree.levels[start:end]
        for token in range(len(features)):
            level, feature = levels[token], features[token]
            at = used[level, m]
            own[level, m, at] = feature
            repeats[level, m, at] = (repeats[level, m, at - 1] + 1) * ((at > 0) & (own[level, m, at - 1] == feature))
            used[level, m] = at + 1


@_compiled
def _seat(corpus: Corpus, tree: Tree, d: int, sign: int) -> None:
    """Adds a record to the restaurants of its path, or takes it out. Its tokens stay."""
    for node in tree.paths[d]:
        tree.customers[node] += sign
    for column in range(tree.moments.shape[1]):
        tree.moments[tree.paths[d, -1], column] += sign * corpus.moments[d, column]


@_compiled
def _draw_path(corpus: Corpus, tree: Tree, prior: Prior, scratch: Scratch, d: int, draw: float) -> tuple[int, int]:
    """Formula 10. It gives the last node of the path that exists already, and its level."""
    customers, odds, last = tree.customers, scratch.odds, tree.paths.shape[1] - 1
    found, fresh, best = _list_options(corpus, tree, prior, scratch, d), scratch.by_level[0], -math.inf
    fresh[last + 1] = -prior.position_weight * prior.log_area
    for level in range(last, 0, -1):
        fresh[level] = fresh[level + 1] + _log_evidence(corpus, tree, scratch, d, len(customers) - 1, level)
    for option in range(found):
        node, level = scratch.options[option, 0], scratch.options[option, 1]
        odds[option], scratch.reached[node] = scratch.reached[node], math.nan
        if level == last:
            odds[option] += prior.position_weight * _log_density(tree.moments[node], corpus.moments[d], prior)
        elif tree.spare[0] >= last or customers[tree.paths[d, level + 1]] == 0:
            odds[option] += math.log(prior.gamma / (customers[node] + prior.gamma)) + fresh[level + 1]
        else:
            odds[option] = -math.inf
        best = max(best, odds[option])
    total, chosen = 0.0, 0
    for option in range(found):
        total += math.exp(odds[option] - best)
        odds[option] = total
    while chosen < found - 1 and odds[chosen] <= total * draw:
        chosen += 1
    return scratch.options[chosen, 0], scratch.options[chosen, 1]


@_compiled
def _list_options(corpus: Corpus, tree: Tree, prior: Prior, scratch: Scratch, d: int) -> int:
    """Sets `reached`, the log odds of the path down to each option, and gives their number."""
    customers, reached, votes, depth = tree.customers, scratch.reached, scratch.votes, tree.paths.shape[1]
    neighbours, found = corpus.neighbours[d], 1
    for near in range(len(neighbours)):
        for level in range(1, depth):
            votes[tree.paths[neighbours[near], level]] += corpus.gains[d, near, level]
    reached[0] = 0.0
    for source in range(len(neighbours) + 1 if prior.local else len(customers)):
        leaf = tree.paths[neighbours[source - 1] if source else d, -1] if prior.local else source
        if tree.ancestors[leaf, -1] != leaf:
            continue
        for level in range(1, depth):
            node, parent = tree.ancestors[leaf, level], tree.ancestors[leaf, level - 1]
            if customers[node] and math.isnan(reached[node]):
                scratch.options[found, 0], scratch.options[found, 1] = node, level
                found += 1
                reached[node] = reached[parent] + math.log(customers[node] / (customers[parent] + prior.gamma))
                reached[node] += votes[node] + _log_evidence(corpus, tree, scratch, d, node, level)
    for near in range(len(neighbours)):
        for level in range(1, depth):
            votes[tree.paths[neighbours[near], level]] = 0
    return found


@_compiled
def _log_evidence(corpus: Corpus, tree: Tree, scratch: Scratch, d: int, node: int, level: int) -> float:
    """The weighted log probability that a node gives the record's tokens of its level."""
    evidence, counts = 0.0, tree.counts[node]
    # A node that holds the tokens already gives the same factors by counting down, so they need not be taken out.
    holds = int(node == tree.paths[d, level])
    step = 1 - 2 * holds
    for m in range(len(corpus.eta)):
        own, repeats, eta = scratch.own[level, m], scratch.repeats[level, m], corpus.eta[m] - holds
        # A product needs one logarithm where a sum needs one for each token.
        product, total = 1.0, tree.totals[node, m] + corpus.eta_sums[m] - holds
        for at in range(scratch.used[level, m]):
            if product < 1e-250:
                evidence, product = evidence + corpus.weights[m] * math.log(product), 1.0
            product *= (counts[own[at]] + step * repeats[at] + eta) / total
            total += step
        if scratch.used[level, m]:
            evidence += corpus.weights[m] * math.log(product)
    return evidence


@_compiled
def _log_density(sums: np.ndarray, point: np.ndarray, prior: Prior) -> float:
    count, belief = sums[0], prior.leaf_strength * prior.leaf_variance
    x, y = sums[1] / count, sums[2] / count
    scale = (1 + 1 / count) / (prior.leaf_strength + count)
    xx = scale * (belief + sums[3] - count * x * x)
    xy = scale * (sums[4] - count * x * y)
    yy = scale * (belief + sums[5] - count * y * y)
    dx, dy, determinant = point[1] - x, point[2] - y, xx * yy - xy * xy
    distance = (yy * dx * dx - 2 * xy * dx * dy + xx * dy * dy) / determinant
    return float(-0.5 * (distance + math.log(determinant)) - math.log(math.tau))


@_compiled
def _take_path(tree: Tree, scratch: Scratch, d: int, end: int, end_level: int) -> None:
    """Moves the record's tokens to the path through `end`, which goes on in new nodes."""
    path, spare = tree.paths[d], tree.spare
    for level in range(1, len(path)):
        old = path[level]
        if not tree.customers[old]:
            spare[0] += 1
            spare[spare[0]], tree.ancestors[old, -1] = old, -1
        if level <= end_level:
            new = path[level] = tree.ancestors[end, level]
        else:
            new = path[level] = spare[spare[0]]
            spare[0] -= 1
            for above in range(level + 1):
                tree.ancestors[new, above] = path[above]
        for m in range(scratch.used.shape[1] if new != old else 0):
            tree.totals[old, m] -= scratch.used[level, m]
            tree.totals[new, m] += scratch.used[level, m]
            for feature in scratch.own[level, m, : scratch.used[level, m]]:
                tree.counts[old, feature] -= 1
                tree.counts[new, feature] += 1


@_compiled
def _draw_levels(corpus: Corpus, tree: Tree, prior: Prior, scratch: Scratch, d: int, m: int, draws: np.ndarray) -> None:
    """Formulas 7 to 9. The last level takes what is left of the stick."""
    start, end = corpus.starts[d, m], corpus.starts[d, m + 1]
    features, levels, draws = corpus.features[start:end], tree.levels[start:end], draws[start:end]
    path, counts, eta = tree.paths[d], tree.counts, corpus.eta[m]
    used, totals, cumulative = scratch.by_level[1], scratch.by_level[2], scratch.by_level[3]
    last, stay = len(path) - 1, (1 - prior.alpha) * prior.pi
    for level in range(last + 1):
        used[level], totals[level] = scratch.used[level, m], tree.totals[path[level], m] + corpus.eta_sums[m]
    for token in range(len(features)):
        old, feature = levels[token], features[token]
        used[old] -= 1
        totals[old] -= 1
        counts[path[old], feature] -= 1
        stick, total, rest = 1.0, 0.0, prior.pi + len(features) - 1
        for level in range(last):
            share = stick * ((stay + used[level]) / rest)
            stick, rest = stick - share, rest - used[level]
            total += share * ((counts[path[level], feature] + eta) / totals[level])
            cumulative[level] = total
        total += stick * ((counts[path[last], feature] + eta) / totals[last])
        drawn, new = total * draws[token], 0
        while new < last and cumulative[new] < drawn:
            new += 1
        levels[token] = new
        used[new] += 1
        totals[new] += 1
        counts[path[new], feature] += 1
    for level in range(last + 1):
        tree.totals[path[level], m] = round(totals[level] - corpus.eta_sums[m])
