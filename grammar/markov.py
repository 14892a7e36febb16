"""One first-order Markov model for each task, over semantic symbols (Park, Hwang and Kwon 2004)."""

from collections.abc import Iterable, Sequence
from enum import IntEnum, StrEnum
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

SMOOTHING = 0.1
"""Added to the count of every transition, so that one which no example has does not rule a task out."""


class Symbol(IntEnum):
    """The paper's 12 states, in the order of its Table 2."""

    START = 0
    MOVE = 1
    GRASP = 2
    SEE = 3
    RETURN = 4
    RELEASE = 5
    PRESS = 6
    GRASPABLE = 7
    PRESSABLE = 8
    USER = 9
    LOCATION = 10
    END = 11


class Task(StrEnum):
    GO = "go"
    FETCH = "fetch"
    CARRY = "carry"
    SHOW = "show"
    SWITCH = "switch"
    RECEIVE = "receive"


TASKS = list(Task)
Labelled = tuple[Task, Sequence[Symbol]]


class TaskClassifier:
    def __init__(self, examples: Iterable[Labelled]) -> None:
        counts = np.full((len(TASKS), len(Symbol), len(Symbol)), SMOOTHING)
        counts[:, :, Symbol.START] = counts[:, Symbol.START, Symbol.END] = 0
        for task, symbols in examples:
            for before, after in pairwise((Symbol.START, *symbols, Symbol.END)):
                counts[TASKS.index(task), before, after] += 1
        self.transitions = counts / counts.sum(axis=2, keepdims=True)
        """P(next state | state), by task."""

    def posterior(self, symbols: Sequence[Symbol]) -> dict[Task, float]:
        """P(task | S_1..S_n) is proportional to the product of P(S_i | S_i-1, task): no task is likelier beforehand."""
        states = [Symbol.START, *symbols, Symbol.END]
        logs = np.log(self.transitions[:, states[:-1], states[1:]]).sum(axis=1)
        likelihoods = np.exp(logs - logs.max())
        return dict(zip(TASKS, map(float, likelihoods / likelihoods.sum()), strict=True))

    def classify(self, symbols: Sequence[Symbol]) -> tuple[Task, float]:
        return max(self.posterior(symbols).items(), key=lambda found: found[1])


def confusion(examples: Sequence[Labelled], folds: int = 10) -> NDArray[np.int64]:
    """By cross-validation, so each example is judged by models that never saw it. Rows are the tasks meant."""
    matrix = np.zeros((len(TASKS), len(TASKS)), dtype=np.int64)
    for fold in range(folds):
        classifier = TaskClassifier(example for index, example in enumerate(examples) if index % folds != fold)
        for task, symbols in examples[fold::folds]:
            matrix[TASKS.index(task), TASKS.index(classifier.classify(symbols)[0])] += 1
    return matrix
