"""How well a colour word fits a measured colour, which shadow darkens and a camera washes out."""

from functools import lru_cache

import numpy as np

from grounding.world.entities import Entity, Thing, color_word
from grounding.world.geometry import Floats, Point3

_TYPICAL: dict[str, Point3] = {
    "red": (200, 30, 35),
    "orange": (240, 130, 30),
    "yellow": (235, 210, 50),
    "green": (60, 150, 60),
    "blue": (45, 95, 190),
    "purple": (130, 60, 170),
    "pink": (245, 150, 185),
    "brown": (135, 85, 45),
    "beige": (215, 185, 140),
    "black": (38, 37, 37),
    "grey": (140, 140, 140),
    "white": (240, 238, 232),
}
_ROWS = {word: row for row, word in enumerate(_TYPICAL)}
EXPOSURES = 0.45, 0.6, 0.8, 1.0
"""The shares of its brightness that a colour keeps."""
SATURATIONS = 0.2, 0.4, 0.7, 1.0
"""The shares of its distance from grey that it keeps."""
LIGHTNESS_SPREAD = 20.0
"""Of 255: the standard deviation around each of those variants."""
HUE_SPREAD = 5.5
"""The same along the two colour axes, for a grey. It grows with the variant's colourfulness."""


def _opponent(rgb: Floats) -> Floats:
    """Lightness, red against green, and yellow against blue."""
    return np.asarray(rgb @ np.array([[0.3, 0.7, 0.35], [0.59, -0.7, 0.35], [0.11, 0.0, -0.7]]))


_VARIANTS = _opponent(np.array(list(_TYPICAL.values()), dtype=float))[:, None] * np.array(
    [(exposure, exposure * kept, exposure * kept) for exposure in EXPOSURES for kept in SATURATIONS]
)
_HUE_SPREADS = HUE_SPREAD + 0.22 * np.linalg.norm(_VARIANTS[..., 1:], axis=2)


def measured_color(entity: Entity) -> Point3 | None:
    """Numbers that no longer agree with a thing's colour word are out of date."""
    if isinstance(entity, Thing) and entity.rgb and color_word(entity.rgb) == entity.color:
        return entity.rgb
    return None


def lightness(entity: Entity) -> float:
    """From 0 to 1; not a number if the colour is unknown."""
    words = entity.color.split() if isinstance(entity, Thing) and entity.color else []
    rgb = measured_color(entity) or next((_TYPICAL[word] for word in words if word in _TYPICAL), None)
    return float(_opponent(np.array(rgb, dtype=float))[0] / 255) if rgb else np.nan


def color_fit(word: str, rgb: Point3) -> float:
    """The word's probability as a share of the likeliest word's."""
    return float(_fits(rgb)[_ROWS[word]])


@lru_cache(maxsize=4096)
def _fits(rgb: Point3) -> Floats:
    off = _opponent(np.array(rgb, dtype=float)) - _VARIANTS
    squares = (off[..., 0] / LIGHTNESS_SPREAD) ** 2 + (off[..., 1:] ** 2).sum(axis=2) / _HUE_SPREADS**2
    # Student's t with six degrees of freedom, since lamps tint whole rooms.
    density = ((1 + squares / 6) ** -4.5 / _HUE_SPREADS**2).sum(axis=1)
    return np.asarray(density / density.max())
