"""Fits the network to judged pairs: cross-entropy, backpropagation and Adam."""

from itertools import pairwise

import numpy as np
from numpy.random import Generator

from grounding.prepositions.model import Network, sigmoid
from grounding.prepositions.training.examples import Examples
from grounding.world.geometry import Floats

WIDTHS = 96, 96
BATCH = 256
PEAK_RATE = 4e-3
RIDGE = 0.01
"""Added to the second moments of the hidden units, as a share of their mean, before those are inverted."""


def fit(random: Generator, examples: Examples, epochs: int) -> Network:
    sizes = examples.inputs.shape[1], *WIDTHS, examples.verdicts.shape[1]
    layers = [random.normal(0, (1 / a) ** 0.5, (a + 1, b)).astype(np.float32) for a, b in pairwise(sizes)]
    means, squares = [np.zeros_like(layer) for layer in layers], [np.zeros_like(layer) for layer in layers]
    count = len(examples.inputs) // BATCH
    for epoch in range(epochs):
        for index, rows in enumerate(random.permutation(len(examples.inputs))[: count * BATCH].reshape(count, BATCH)):
            step = epoch * count + index + 1
            rate = PEAK_RATE * (1 - step / (epochs * count)) * (1 - 0.999**step) ** 0.5 / (1 - 0.9**step)
            gradients = _gradients(layers, examples.inputs[rows], examples.verdicts[rows], examples.asked[rows])
            for layer, mean, square, gradient in zip(layers, means, squares, gradients, strict=True):
                mean += 0.1 * (gradient - mean + 1e-20)
                square += 0.001 * (gradient**2 - square + 1e-20)
                layer -= rate * mean / (np.sqrt(square) + 1e-8)
    hidden = Network(tuple(layers[:-1]), layers[-1], np.empty(0)).hidden(examples.inputs[:50_000]).astype(float)
    values, vectors = np.linalg.eigh(hidden.T @ hidden / len(hidden))
    spread = vectors / np.sqrt(values + RIDGE * values.mean())
    spread /= np.sqrt(((hidden @ spread) ** 2).sum(axis=1).mean())
    return Network(tuple(layers[:-1]), layers[-1], spread.astype(np.float32))


def _gradients(layers: list[Floats], inputs: Floats, verdicts: Floats, asked: Floats) -> list[Floats]:
    activations = [inputs]
    for layer in layers[:-1]:
        activations.append(np.maximum(activations[-1] @ layer[:-1] + layer[-1], 0))
    error = (sigmoid(activations[-1] @ layers[-1][:-1] + layers[-1][-1]) - verdicts) * asked / len(inputs)
    gradients = []
    for layer, activation in zip(layers[::-1], activations[::-1], strict=True):
        gradients.append(np.vstack([activation.T @ error, error.sum(axis=0)]))
        error = error @ layer[:-1].T * (activation > 0)
    return gradients[::-1]
