// What changes from moment to moment: the robot, its way, and whatever the user is pointing at, moving or drawing.

import { percent } from "./dom.js";
import { shortened } from "./labels.js";
import * as shapes from "./shapes.js";
import { colors } from "./theme.js";
import { positionOf, titleOf, world } from "./world.js";

export function paintOverlay(canvas, camera, marks) {
  const context = camera.context(canvas);
  const onScreen = (points) => points.map((point) => camera.toScreen(point));
  paintWay(context, onScreen(world.route), onScreen(world.trail));
  if (world.robot) shapes.robot(context, world.robot, camera.toScreen(world.robot.at), camera.scale);
  for (const it of world.held) {
    const [x, y] = camera.toScreen(positionOf(it));
    const aside = Math.max(0.2 * camera.scale, 8);
    shapes.thing(context, it, [x + aside, y - aside], camera.scale);
  }
  paintCandidates(context, camera, marks.trace?.slots.flatMap((slot) => slot.candidates) ?? []);
  for (const it of new Set([marks.hovered, marks.selected]))
    if (it && !marks.dragged) paintRing(context, camera, it, it === marks.selected);
  if (marks.dragged) {
    const { figure, at } = marks.dragged;
    shapes.line(context, onScreen([positionOf(figure), at]), { stroke: colors.muted, dash: [3, 4] });
    shapes[figure.kind](context, figure, camera.toScreen(at), camera.scale);
  }
  const corners = onScreen(marks.corners);
  shapes.line(context, corners, { fill: colors.taught, alpha: 0.15, stroke: colors.taught, width: 2 }, true);
  for (const corner of corners)
    shapes.disc(context, corner, 5, { fill: colors.floor, stroke: colors.taught, width: 2 });
  if (marks.cursor) paintCursor(context, camera.toScreen(marks.cursor));
}

function paintWay(context, route, trail) {
  context.globalAlpha = 0.3;
  context.beginPath();
  for (const point of trail) context.lineTo(...point);
  Object.assign(context, { strokeStyle: colors.accent, lineWidth: 5 }).stroke();
  shapes.line(context, route, { stroke: colors.accent, width: 2.5, dash: [0.1, 7] });
  if (route.length) shapes.disc(context, route.at(-1), 6, { fill: colors.floor, stroke: colors.accent, width: 2.5 });
}

function paintCandidates(context, camera, candidates) {
  for (const { at, probability, chosen } of candidates.filter(({ id }) => id !== "speaker").toReversed()) {
    const [x, y] = camera.toScreen(at);
    const color = chosen ? colors.good : colors.doubt;
    shapes.disc(context, [x, y], 8, { stroke: color, width: 2 });
    shapes.pill(context, percent(probability), [x - 33, y], color);
  }
}

function paintRing(context, camera, figure, selected) {
  const [x, y] = camera.toScreen(positionOf(figure));
  const [width, height] = shapes.sizeOf(figure, camera.scale).map((side) => side + 10);
  context.beginPath();
  context.roundRect(x - width / 2, y - height / 2, width, height, 9);
  shapes.paint(context, { stroke: selected ? colors.accent : colors.muted, width: 2 });
  shapes.pill(context, shortened(titleOf(figure)), [x, y - height / 2 - 14], selected ? colors.accent : colors.ink);
}

function paintCursor(context, [x, y]) {
  for (const [across, down] of [
    [1, 0],
    [0, 1],
    [-1, 0],
    [0, -1],
  ]) {
    shapes.line(
      context,
      [5, 14].map((far) => [x + far * across, y + far * down]),
      { stroke: colors.ink, width: 2 },
    );
  }
}
