"""The hierarchy of places on the map: one panel for each level."""

import textwrap

import numpy as np
from matplotlib import colormaps
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Polygon
from matplotlib.transforms import Affine2D

from grounding.places.concepts import Concepts
from grounding.places.hierarchy import Branch, hierarchy
from grounding.places.levels import MAX_DEPTH
from grounding.world.model import World
from grounding.world.occupancy import OccupancyMap

PANEL_INCHES = 6.0
LABEL_WIDTH = 14
"""Characters."""


def picture(world: World, concepts: Concepts | None) -> Figure:
    branches = hierarchy(world)
    depth = min(MAX_DEPTH, 1 + max(branch.level for branch in branches))
    figure = Figure(figsize=(PANEL_INCHES * depth, PANEL_INCHES), dpi=110, layout="constrained")
    panels = figure.subplots(1, depth, sharex=True, sharey=True, squeeze=False)[0]
    for level, axes in enumerate(panels):
        axes.set(title=f"Level {level}", xlabel="x (m)", aspect="equal")
        if world.map:
            _draw_map(axes, world.map)
        if concepts is not None:
            axes.plot(*concepts.positions.T, ".", color="0.55", markersize=1.5)
        here = [branch for branch in branches if min(branch.level, depth - 1) == level]
        for index, branch in enumerate(here):
            _draw_place(axes, branch, colormaps["tab10"](index % 10))
        for wider in {branch.wider.id: branch.wider for branch in here if branch.wider}.values():
            if wider.outline:
                axes.add_patch(Polygon(wider.outline, fill=False, edgecolor="0.15", linewidth=1.5))
    panels[0].set_ylabel("y (m)")
    return figure


def _draw_map(axes: Axes, map: OccupancyMap) -> None:
    rows, columns = map.free.shape
    frame = Affine2D().scale(map.resolution).rotate(map.origin.yaw).translate(*map.origin.position)
    image = axes.imshow(map.free, cmap="gray", vmin=-3, vmax=1, origin="lower", extent=(0, columns, 0, rows))
    image.set_transform(frame + axes.transData)
    image.sticky_edges.x.clear()
    image.sticky_edges.y.clear()
    axes.ignore_existing_data_limits = True
    axes.update_datalim(frame.transform([(0, 0), (columns, 0), (0, rows), (columns, rows)]))
    axes.set_autoscale_on(True)


def _draw_place(axes: Axes, branch: Branch, color: tuple[float, float, float, float]) -> None:
    place = branch.place
    position = place.position or place.box.position
    if border := place.outline or place.extent:
        axes.add_patch(Polygon(border, facecolor=(*color[:3], 0.3), edgecolor=color))
    marks = np.array([visit.position for visit in place.visits] or [position])
    axes.plot(marks[:, 0], marks[:, 1], "o", color=color, markersize=3)
    backing = {"facecolor": "white", "alpha": 0.75, "edgecolor": color, "pad": 1.5}
    label = textwrap.fill(place.name, LABEL_WIDTH)
    axes.text(*position, label, ha="center", va="bottom", fontsize=8, bbox=backing, parse_math=False)
