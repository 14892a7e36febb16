"""Words that only a comparison can show to hold: superlatives, ordinals and places in a group.

    P(o is the k-th) = P(exactly k - 1 of the others that take part beat o)

Each other beats it with a probability that rises with their difference, so a near tie is shared and the robot asks.
"""

import numpy as np

from grounding.composition.colors import lightness, measured_color
from grounding.fit import Fit
from grounding.prepositions.model import TOUCHING
from grounding.viewpoint.sight import Sight
from grounding.world.entities import Thing
from grounding.world.geometry import Boxes, Floats

NOTICEABLE_RATIO = 0.1
"""Of lengths and distances, as a logarithm: a difference that is seen in 85 cases of 100."""
NOTICEABLE_SHIFT = 0.04
"""Metres; the same for positions. A fifth of the things' size is added to it."""
NOTICEABLE_SHADE = 0.06
"""The same for lightness, of 1."""
PERSPECTIVE = 0.15
"""Seen from standing height, a metre farther off looks about like this many metres higher."""
MAX_COMPARED = 48
"""Only this many of the leading entities are compared in pairs, so that the cost grows linearly."""
IN_LINE = 0.8
"""The cosine from which two things lie the same way from a third."""
UNTOLD_SHAPE = 0.4
"""The most that "round" can be true by a box alone, which a square thing fills as well."""

SIDED = frozenset({"left", "right", "front", "back", "highest", "lowest", "nearest", "farthest"})
"""The extremes that depend on a point of view."""
_OPPOSITES = {
    **{"smallest": "biggest", "lowest": "highest", "lightest": "heaviest", "darkest": "palest", "left": "right"},
    **{"nearest": "farthest", "front": "back", "thinnest": "thickest"},
}


def extreme(name: str, fit: Fit, sight: Sight | None, rank: int = 0) -> Floats:
    """How truly each is the biggest, the leftmost and so on, or is `rank` places from it."""
    if name == "lightest" and any(map(measured_color, fit.entities)) and np.isnan(_weights(fit)).all():
        name = "palest"
    if name == "middle":
        return relative(_middle(fit), fit.membership)
    if name not in SIDED:
        measure = _measure(_OPPOSITES.get(name, name), fit) * (-1 if name in _OPPOSITES else 1)
        return leading(measure, fit.membership, rank) * (UNTOLD_SHAPE if name == "roundest" else 1)
    assert sight is not None
    chances = [_seen(name, fit, ahead, sight, rank) for ahead in sight.aheads]
    return relative(sight.weights @ np.array(chances), fit.membership)


def by_distance(fit: Fit, landmark: Boxes, farthest: bool, rank: int) -> Floats:
    """The probability that each is the closest to, or the farthest from, one landmark."""
    points = Boxes(fit.boxes.center, 0 * fit.boxes.half)
    distance = (fit.boxes.distance(landmark) + points.distance(landmark)) / 2
    distance += 0.1 * np.linalg.norm(fit.boxes.xy - landmark.xy, axis=1)
    measure = np.log(distance + TOUCHING) / NOTICEABLE_RATIO
    return _chances(measure if farthest else -measure, fit.membership, rank)


def leading(measure: Floats, membership: Floats, rank: int = 0) -> Floats:
    """`measure` is in noticeable differences. One that is not known rules nothing out."""
    known = ~np.isnan(measure)
    truth = np.ones(len(measure))
    if known.any():
        truth[known] = relative(_chances(measure[known], membership[known], rank), membership[known])
    return truth


def grouped(fit: Fit, size: int) -> Floats:
    """How truly each belongs to the tightest group of this many: "the middle of the three"."""
    members = np.flatnonzero(fit.members)[: 4 * MAX_COMPARED]
    if size < 2 or len(members) <= size:
        return np.ones(len(fit.entities))
    points = fit.boxes.center
    nearest = np.argsort(np.linalg.norm(points[:, None] - points[members], axis=2), axis=1)[:, :size]
    groups = np.concatenate([points[:, None], points[members][nearest]], axis=1)
    diameter = np.linalg.norm(np.ptp(groups, axis=1), axis=1) + TOUCHING
    return np.asarray(np.minimum((1.2 * diameter[members].min() / diameter) ** 4, 1))


def _seen(name: str, fit: Fit, ahead: Floats, sight: Sight, rank: int) -> Floats:
    boxes = fit.boxes
    shift = NOTICEABLE_SHIFT + 0.4 * np.median(boxes.half[:, :2].min(axis=1))
    across, depth = boxes.xy @ (ahead[1], -ahead[0]) / shift, boxes.xy @ ahead
    match _OPPOSITES.get(name, name):
        case "right":
            measure = across
        case "highest":
            rise = NOTICEABLE_SHIFT + 0.3 * np.median(boxes.half[:, 2])
            measure = (boxes.bottom + 0.4 * boxes.half[:, 2] + PERSPECTIVE * depth * (sight.position is None)) / rise
        case "farthest" if sight.position is not None:
            measure = np.log(np.linalg.norm(boxes.xy - sight.position, axis=1) + TOUCHING) / NOTICEABLE_RATIO
        case _:
            measure = depth / shift
    return _chances(-measure if name in _OPPOSITES else measure, fit.membership, rank)


def _measure(name: str, fit: Fit) -> Floats:
    size = np.log(2 * fit.boxes.half + 0.01) / NOTICEABLE_RATIO
    length, width, height = size[:, :2].max(axis=1), size[:, :2].min(axis=1), size[:, 2]
    least, middle, most = np.sort(size, axis=1).T
    # Of a picture or a window, only the face counts.
    upright = (least == width) & (middle - least > 1 / NOTICEABLE_RATIO)
    match name:
        case "biggest":
            return np.asarray((most + middle + np.where(upright, 0.3, 1) * least) / 2)
        case "tallest":
            return np.asarray(height)
        case "shortest":
            return np.asarray(-height - 0.4 * length * (np.median(length - height) > 0))
        case "longest":
            return np.asarray(most - 0.4 * middle)
        case "squarest" | "roundest":
            return np.asarray(-np.abs(length - np.where(upright, height, width)) / 1.5)
        case "widest":
            return np.asarray(length)
        case "narrowest":
            return np.asarray(-length)
        case "thickest":
            return np.asarray(least)
        case "heaviest":
            return np.asarray(np.log(_weights(fit) + 1e-3) / (NOTICEABLE_RATIO / 4))
        case "palest":
            return np.array([lightness(entity) / NOTICEABLE_SHADE for entity in fit.entities])
    rivals = fit.boxes.center[np.argsort(-fit.membership)[: 4 * MAX_COMPARED]]
    distances = np.sort(np.linalg.norm(fit.boxes.center[:, None] - rivals, axis=2), axis=1)
    return np.asarray(np.log(distances[:, min(1, len(rivals) - 1)] + TOUCHING) / (2 * NOTICEABLE_RATIO))


def _weights(fit: Fit) -> Floats:
    return np.array([entity.weight if isinstance(entity, Thing) else None for entity in fit.entities], dtype=float)


def _chances(measure: Floats, membership: Floats, rank: int) -> Floats:
    rows = np.lexsort((-measure, membership < 0.05))[:MAX_COMPARED]
    chances = np.zeros(len(measure))
    chances[rows] = _beaten_by(_beats(measure[rows], membership[rows]), rank)[:, rank]
    return chances


def _middle(fit: Fit) -> Floats:
    """Between two others, with as many of its row on one side as on the other. Of four, the inner two share it."""
    rows = np.argsort(-fit.membership, kind="stable")[: MAX_COMPARED // 2]
    points, membership = fit.boxes.center[rows], fit.membership[rows]
    offsets = points - points[:, None]
    distances = np.linalg.norm(offsets, axis=2) + 1e-6
    ways = offsets / distances[..., None]
    cosines = ways @ ways.transpose(0, 2, 1)
    opposite = np.clip(-cosines + 0.2, 0, 1) ** 2 * membership * membership[:, None] * (distances > 1e-5)[..., None]
    evenness = np.minimum(distances[..., None], distances[:, None]) / np.maximum(
        distances[..., None], distances[:, None]
    )
    excess = (np.sign(cosines) * (np.abs(cosines) > IN_LINE)) @ membership
    chances = np.zeros(len(fit.entities))
    chances[rows] = (opposite * evenness**0.7 * np.exp(-0.6 * excess**2)[..., None]).max(axis=(1, 2))
    return chances


def _beats(measure: Floats, membership: Floats) -> Floats:
    """Row i, column j: the chance that j takes part and beats i. Student's t with two degrees of freedom."""
    lead = measure - measure[:, None]
    return np.asarray(membership * (1 + lead / np.sqrt(1 + lead**2)) / 2 * (1 - np.eye(len(measure))))


def _beaten_by(beats: Floats, most: int) -> Floats:
    """Column k: the chance that exactly k others beat each."""
    if most == 0:
        return np.asarray((1 - beats).prod(axis=1)[:, None])
    counts = np.eye(1, most + 1).repeat(len(beats), axis=0)
    for column in beats.T[..., None]:
        counts = counts * (1 - column) + np.pad(counts[:, :-1], ((0, 0), (1, 0))) * column
    return counts


def relative(chances: Floats, membership: Floats) -> Floats:
    """Each of several that tie is truly the biggest. But nobody is the third of two."""
    taking_part = chances * membership
    return np.asarray(np.minimum(chances / max(taking_part.max() / min(taking_part.sum() * 1.5 + 1e-9, 1), 1e-9), 1))
