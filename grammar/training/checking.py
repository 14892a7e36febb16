"""Sentences with known meanings, and the calibration of the parser's confidence on them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from scipy.optimize import minimize

from grammar.meaning import Meaning, Step
from grammar.parser_stage import log_odds
from grammar.revisions import STATEMENTS
from grammar.semantic_tree import Description
from grammar.training.treebank import lines_of

_DESCRIBED = ("object", "destination")
PRIOR_WEIGHT = 1.0
"""Pulls the calibration towards none at all, since it rests on few sentences."""


@dataclass(frozen=True)
class Case:
    """Each step is an action, and for each role a word that it must hold."""

    text: str
    steps: tuple[tuple[str, Mapping[str, str]], ...]

    def is_met_by(self, meaning: Meaning) -> bool:
        steps = [step for step in meaning.steps if step.action not in STATEMENTS]
        return len(steps) == len(self.steps) and all(
            _fits(step, *own) for step, own in zip(steps, self.steps, strict=True)
        )


def checked_cases() -> tuple[list[Case], list[Case]]:
    """One half to calibrate on, and one to measure on."""
    cases = []
    for line in lines_of("checked"):
        text, _, meant = line.partition(" =>")
        steps = [step.split() for step in meant.split(";") if step.strip()]
        cases.append(Case(text, tuple((action, dict(role.split("=") for role in roles)) for action, *roles in steps)))
    return cases[::2], cases[1::2]


def platt(scores: Sequence[float], right: Sequence[bool]) -> list[float]:
    """The slope and offset that turn the log odds of a score into the log odds of being right."""
    odds, signs = np.array([log_odds(score) for score in scores]), np.where(right, 1, -1)

    def loss(line: Sequence[float]) -> float:
        misfit = np.logaddexp(0, -signs * (line[0] * odds + line[1])).sum()
        return float(misfit + PRIOR_WEIGHT * ((line[0] - 1) ** 2 + line[1] ** 2))

    return [round(float(value), 3) for value in minimize(loss, [1.0, 0.0]).x]


def _fits(step: Step, action: str, words: Mapping[str, str]) -> bool:
    said = {role: it.text.lower() for role in _DESCRIBED if isinstance(it := step.roles.get(role), Description)}
    extra = any(text not in ("", "me") for role, text in said.items() if role not in words)
    return step.action == action and not extra and all(word in said.get(role, "") for role, word in words.items())
