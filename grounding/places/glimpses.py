"""A spot's objects are seen from the other spots of its room too, which blurs hMLDA's borders between them.

So each view is unmixed into a share for each spot of its room, by probabilistic latent semantic analysis. Two spots
meet where their shares, averaged over the views nearby, are equal.
"""

import numpy as np
from scipy import sparse

from grounding.world.geometry import Floats, Indices

MAX_SIBLINGS = 8
"""More spots than this are not in sight of each other, and their views are left mixed."""
MIN_RATE = 0.2
"""The mean count in a room's views from which a class is an object there, and not clutter."""
SHARPNESS = 3
"""Unmixing starts with each class given to the spots by this power of its rate in each."""
ITERATIONS = 40
NEARBY = 60
BANDWIDTH = 0.7
"""Metres: the deviation of the Gaussian that weighs the `NEARBY` views."""
WEIGHT = 15.0
"""The log odds that a spot loses for each factor of e by which its share is below the largest."""


def unmixed(views: sparse.csr_array, labels: Indices) -> tuple[Indices, Floats]:
    """For each record, the spots of its room, padded with -1, and their shares of its view."""
    siblings, shares = np.full((len(labels), MAX_SIBLINGS), -1), np.zeros((len(labels), MAX_SIBLINGS), np.float32)
    rooms = np.unique(labels[:, :-1], axis=0, return_inverse=True)[1].ravel()
    usable = (labels[:, -1] >= 0) & (views.sum(axis=1) > 0)
    for room in np.unique(rooms[usable]):
        rows = np.flatnonzero(usable & (rooms == room))
        spots, members = np.unique(labels[rows, -1], return_inverse=True)
        objects = np.flatnonzero(views[rows].mean(axis=0) > MIN_RATE)
        if 1 < len(spots) <= MAX_SIBLINGS and len(objects):
            siblings[rows, : len(spots)] = spots
            shares[rows, : len(spots)] = _shares(views[rows][:, objects].toarray(), members)
    return siblings, shares


def _shares(counts: np.ndarray, members: Indices) -> Floats:
    rates = np.array([counts[members == spot].mean(axis=0) for spot in range(members.max() + 1)])
    claims = (rates + 1e-3) ** SHARPNESS
    topics, weights = claims / claims.sum(axis=0) * counts.mean(axis=0), np.ones((len(counts), len(rates)))
    for _ in range(ITERATIONS):
        topics /= topics.sum(axis=1, keepdims=True)
        ratios = counts / (weights @ topics + 1e-12)
        weights, topics = weights * (ratios @ topics.T), topics * (weights.T @ ratios) + 1e-12
    return np.asarray(weights / (weights.sum(axis=1, keepdims=True) + 1e-12))


def log_evidence(spots: Indices, siblings: Indices, shares: Floats, distances: Floats) -> Floats:
    """For each of `spots`, from the records at these distances. It is 0 for the likeliest of each room."""
    weighted = shares * np.exp(-0.5 * (distances[:, None] / BANDWIDTH) ** 2)
    own = (siblings == spots[:, None, None]) & (siblings >= 0)
    largest = (own.any(axis=2) @ weighted).max(axis=1)
    # One view's worth for each, so that a few views far away decide nothing.
    return np.asarray(WEIGHT * np.log(((own * weighted).sum(axis=(1, 2)) + 1) / (largest + 1)))
