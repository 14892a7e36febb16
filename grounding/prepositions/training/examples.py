"""Judged pairs from simulated rooms."""

from dataclasses import dataclass

import numpy as np
from numpy.random import Generator

from grounding.prepositions import Pairs
from grounding.prepositions.features import features
from grounding.prepositions.training.judges import Judges
from grounding.prepositions.training.rooms import Form, measured, room
from grounding.world.geometry import Floats

PAIRS_A_ROOM = 400
SCANNED_SHARE = 0.5
"""Of the rooms, whose boxes are as rough as a scan's. The others are exact, as a world file's are."""
SCAN_NOISE = 0.06


@dataclass(frozen=True)
class Examples:
    """A column of `verdicts` for each of `names`. `asked` is zero where that one was not put to the judges."""

    names: tuple[str, ...]
    inputs: Floats
    verdicts: Floats
    asked: Floats


def examples(random: Generator, rooms: int) -> Examples:
    parts = [part for _ in range(rooms) for part in _of_one_room(random)]
    columns = zip(*((part.inputs, part.verdicts, part.asked) for part in parts), strict=True)
    return Examples(parts[0].names, *(np.concatenate(column).astype(np.float32) for column in columns))


def _of_one_room(random: Generator) -> list[Examples]:
    solids = room(random)
    boxes, fronts = measured(random, solids, SCAN_NOISE * random.uniform(0.3, 1.3) * (random.random() < SCANNED_SHARE))
    hollow = np.array([solid.form is Form.HOLLOW for solid in solids])
    targets, landmarks = np.nonzero(~np.eye(len(solids), dtype=bool) & (np.arange(len(solids)) > 4)[:, None])
    # Most pairs of a room are far apart and teach little, so close ones are drawn more often.
    chance = 1 / (boxes[targets].distance(boxes[landmarks]) + 0.15)
    parts = []
    for count, between in ((PAIRS_A_ROOM, False), (PAIRS_A_ROOM // 5, True)):
        rows = random.choice(len(targets), count, p=chance / chance.sum())
        t, l = targets[rows], landmarks[rows]  # noqa: E741
        mirrored = 2 * boxes.xy[t] - boxes.xy[l]
        off = np.linalg.norm(boxes.xy[None, 1:] - mirrored[:, None], axis=2) * random.lognormal(
            0, 1, (count, len(solids) - 1)
        )
        off[np.arange(count), t - 1] = off[np.arange(count), l - 1] = np.inf
        s = off.argmin(axis=1) + 1
        yaw = (
            np.where(random.random(count) < 0.6, random.integers(4, size=count), random.uniform(0, 4, count))
            * np.pi
            / 2
        )
        ahead, right = np.column_stack([np.cos(yaw), np.sin(yaw)]), np.column_stack([np.sin(yaw), -np.cos(yaw)])
        verdicts = Judges(solids, t, l, s).verdicts(ahead, right)
        pairs = Pairs(boxes[t], boxes[l], ahead, right, hollow[l], fronts[t], boxes[s] if between else None)
        asked = np.tile([(name == "between") == between for name in verdicts], (count, 1)) * 1.0
        parts.append(Examples(tuple(verdicts), features(pairs), np.column_stack(list(verdicts.values())), asked))
    return parts
