"""Simulated judges. They see the true shapes and what holds what, and each verdict is the share of them who agree."""

import numpy as np

from grounding.prepositions import SIDES
from grounding.prepositions.training.rooms import Form, Rest, Solid
from grounding.world.geometry import Bools, Floats, Indices

HALF_CONE = np.radians(45)
"""How far off its axis a thing is "left of" another for half of the judges."""
_OUTLINE = np.array([(x, y) for x in (-1, -0.5, 0, 0.5, 1) for y in (-1, -0.5, 0, 0.5, 1)])


class Judges:
    """Of the pairs whose target, landmark and second landmark are the solids in rows `t`, `l` and `s`."""

    def __init__(self, solids: list[Solid], t: Indices, l: Indices, s: Indices) -> None:  # noqa: E741
        def column(name: str) -> Floats:
            return np.array([getattr(solid, name) for solid in solids])

        self.t, self.l, self.s = t, l, s
        self.center, self.half, yaw = column("center"), column("size") / 2, column("yaw")
        self.form, self.rest, self.support = column("form"), column("rest"), column("support").astype(int)
        self.axes = np.array([[np.cos(yaw), np.sin(yaw)], [-np.sin(yaw), np.cos(yaw)]]).transpose(2, 0, 1)
        self.bottom, self.top = self.center[:, 2] - self.half[:, 2], self.center[:, 2] + self.half[:, 2]
        self.offset = (self.center[t] - self.center[l])[:, :2]
        self.local = np.einsum("nij,nj->ni", self.axes[l], self.offset)
        self.gap = np.minimum(self._gap(t, l), self._gap(l, t))
        rise = np.maximum(np.maximum(self.bottom[t] - self.top[l], self.bottom[l] - self.top[t]), 0)
        self.distance = np.hypot(self.gap, rise)
        # What is near for a sofa is far for a cup.
        self.scale = np.minimum(2 * np.maximum(self.half[t].max(axis=1), self.half[l].max(axis=1)), 2)
        self.carried = self._carries(l, t) | (self.form[l] == Form.ROOM)
        self.apart = np.where(self.carried | self._carries(t, l), 0.03, 1.0)
        self.apart[self._rests(t, l, Rest.HUNG)] = 0.6

    def verdicts(self, ahead: Floats, right: Floats) -> dict[str, Floats]:
        """Each entry becomes an output of the network, and so a preposition."""
        t, l, distance, scale = self.t, self.l, self.distance, self.scale  # noqa: E741
        next_to = self.apart * _fading(distance, 0.4 + 0.25 * scale)
        on, inside = self._on(t, l), self._inside(t, l)
        ways = {"left_of": -right, "right_of": right, "in_front_of": -ahead, "behind": ahead}
        projective = {name: self._towards(way, HALF_CONE, half=0.06) for name, way in ways.items()}
        projective |= {side: self._towards(ways[name], 1.45 * HALF_CONE, half=1.0) for side, name in SIDES.items()}
        return {
            "on": on,
            "in": inside,
            "at": np.max([on, inside, next_to * (1 - _fading(self.half[t].max(axis=1), 0.17, 8))], axis=0),
            "above": self._above(t, l),
            "under": np.maximum(self._above(l, t), self._rests(t, l, Rest.BENEATH)),
            "near": self.apart * _fading(distance, 0.45 + scale),
            "next_to": next_to,
            "against": np.maximum(self.apart, self._rests(t, l, Rest.HUNG)) * _fading(distance, 0.03 + 0.12 * scale, 3),
            "far_from": 1 - _fading(distance, 0.2 + 0.15 * scale),
            "between": self._between(),
            "across_from": self._across(),
            "facing": self._faces(self.axes[t, 1]),
            "facing_away": self._faces(-self.axes[t, 1]),
            **self._parts(),
            "with": np.max([self._on(l, t), self._inside(l, t), 0.18 * next_to], axis=0),
            "around": _fading(distance, 0.3 + 0.4 * scale, 2),
            **dict(sorted(projective.items())),
        }

    def _gap(self, a: Indices, b: Indices) -> Floats:
        points = self.center[a, None, :2] + np.einsum("npi,nij->npj", _OUTLINE * self.half[a, None, :2], self.axes[a])
        local = np.einsum("nij,npj->npi", self.axes[b], points - self.center[b, None, :2])
        return np.asarray(np.linalg.norm(np.maximum(np.abs(local) - self.half[b, None, :2], 0), axis=2).min(axis=1))

    def _rests(self, a: Indices, b: Indices, *rests: Rest) -> Bools:
        return np.asarray((self.support[a] == b) & np.isin(self.rest[a], rests))

    def _carries(self, holder: Indices, load: Indices) -> Bools:
        found = np.zeros(len(load), dtype=bool)
        going = ~found
        for _ in range(4):
            going = going & np.isin(self.rest[load], (Rest.ON, Rest.INSIDE))
            load = self.support[load]
            found |= going & (load == holder)
        return found

    def _on(self, a: Indices, b: Indices) -> Floats:
        shut_in = (self.form[b] == Form.HOLLOW) & (self.bottom[a] < self.top[b] - 1e-6)
        piled = self._carries(b, a) * _fading(self.bottom[a] - self.top[b], 0.35) * np.where(shut_in, 0.05, 1)
        by_a_wall = 0.2 * (self.form[b] == Form.WALL) * _fading(self.gap, 0.3)
        return np.asarray(np.max([piled, self._rests(a, b, Rest.HUNG), by_a_wall], axis=0))

    def _inside(self, a: Indices, b: Indices) -> Floats:
        sunk = self._carries(b, a) & (self.bottom[a] < self.top[b] - 1e-6)
        return np.asarray(
            np.maximum(sunk * np.where(self.form[b] == Form.HOLLOW, 1, 0.85), 0.3 * self._rests(a, b, Rest.HUNG))
        )

    def _above(self, a: Indices, b: Indices) -> Floats:
        sinking = (self.top[b] - self.bottom[a]) / (2 * np.minimum(self.half[a, 2], self.half[b, 2]) + 1e-3)
        higher = _fading(sinking, 0.4) * (self.center[a, 2] > self.center[b, 2])
        return np.asarray(
            np.maximum(higher * _fading(self.gap, 0.04 + 0.13 * self.scale, 3), 0.5 * self._rests(b, a, Rest.BENEATH))
        )

    def _towards(self, way: Floats, cone: float, half: float) -> Floats:
        """Within a cone that opens from the landmark's side; for a share `half` of judges, on that half of it too."""
        across = way[:, ::-1] * (-1, 1)
        depth, width = (
            (np.abs(np.einsum("nij,nj->ni", self.axes[self.l], axis)) * self.half[self.l, :2]).sum(axis=1) + 1e-3
            for axis in (way, across)
        )
        along, aside = (self.offset * way).sum(axis=1), np.abs((self.offset * across).sum(axis=1))
        from_side = np.arctan2(np.maximum(aside - 0.8 * width, 0), np.maximum(along - 0.7 * depth, 1e-3))
        angle = np.where(
            along > 0.3 * depth, 0.7 * from_side + 0.3 * np.arctan2(aside, along), np.arctan2(aside, along)
        )
        beyond = self.apart * _fading(angle, cone, 7) * _fading(self.distance, 1.5 + 1.5 * half + self.scale)
        return np.asarray(np.where(self.carried, half * (1 - _fading(along / depth + 0.1, 0.2, 3)), beyond))

    def _between(self) -> Floats:
        line = (self.center[self.s] - self.center[self.l])[:, :2]
        length = np.linalg.norm(line, axis=1) + 1e-6
        share = (self.offset * line).sum(axis=1) / length**2
        aside = np.linalg.norm(self.offset - share[:, None] * line, axis=1)
        width = 0.15 * length + (self.half[self.l, :2].min(axis=1) + self.half[self.s, :2].min(axis=1)) / 2
        clear = self.apart * ~self._carries(self.s, self.t) * ~self._carries(self.t, self.s)
        level = _fading(np.sqrt(np.maximum(self.distance**2 - self.gap**2, 0)), 0.1 + 0.6 * self.scale)
        return np.asarray(_fading(np.abs(2 * share - 1), 0.92, 16) * level * clear * _fading(aside, width))

    def _across(self) -> Floats:
        """Some way off, and before one of the landmark's long sides."""
        wide = self.half[self.l, 0] >= self.half[self.l, 1]
        past = np.maximum(np.abs(self.local) - self.half[self.l, :2], 1e-3)
        angle = np.where(wide, np.arctan2(past[:, 0], past[:, 1]), np.arctan2(past[:, 1], past[:, 0]))
        squat = self.half[self.l, :2].min(axis=1) > 0.7 * self.half[self.l, :2].max(axis=1)
        before = np.where(squat, 0.9, 0.15 + 0.85 * _fading(angle, 0.7))
        return np.asarray(self.apart * (1 - _fading(self.gap, 0.15 + 0.35 * self.scale)) * before)

    def _faces(self, front: Floats) -> Floats:
        nearest = np.clip(self.local, -0.6 * self.half[self.l, :2], 0.6 * self.half[self.l, :2])
        way = np.einsum("ni,nij->nj", nearest - self.local, self.axes[self.l])
        cosine = (way * front).sum(axis=1) / (np.linalg.norm(way, axis=1) + 1e-6)
        return np.asarray(self.apart * _fading(np.arccos(np.clip(cosine, -1, 1)), 0.8, 5))

    def _parts(self) -> dict[str, Floats]:
        half = self.half[self.l, :2] + 1e-3
        share, wide = np.abs(self.local) / half, half[:, 0] >= half[:, 1]
        lengthwise, crosswise = np.where(wide, share.T, share.T[::-1])
        reach = self.half[self.t, :2].mean(axis=1)[:, None]
        to_corner = np.linalg.norm(np.maximum(np.abs(np.abs(self.local) - half) - reach, 0), axis=1)
        about = np.where(self.carried, 1, 0.8 * _fading(self.distance, 0.3 * self.scale))
        return {
            "corner_of": about * _fading(to_corner, np.minimum(0.6 * half.min(axis=1), 0.9), 3),
            "middle_of": np.where(
                self.carried, _fading(np.hypot(lengthwise, crosswise), 0.55), 0.5 * about * _fading(lengthwise, 0.35)
            ),
            "end_of": about * np.maximum(1 - _fading(lengthwise, 0.6, 5), 0.55 * (1 - _fading(crosswise, 0.65, 5))),
        }


def _fading(value: Floats, half_at: Floats | float, sharpness: int = 4) -> Floats:
    """One at zero, a half at `half_at`, and then towards zero."""
    return np.asarray(1 / (1 + (np.maximum(value, 0) / half_at) ** sharpness))
