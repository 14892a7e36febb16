// All that stays still while the robot drives: the floor plan, places, things, people and their names.

import { boundsOf } from "./camera.js";
import { Labels } from "./labels.js";
import * as shapes from "./shapes.js";
import { colors } from "./theme.js";
import { world } from "./world.js";

const CROWD = 400; // With more things in view they are plain blocks, and only the largest are named.
const NAMED_FROM = 55; // Pixels a metre from which what can be carried is named.

const tints = new WeakMap();

export function paintWorld(canvas, camera, heat) {
  const context = camera.context(canvas);
  const inView = (it) => camera.shows(camera.toScreen(it.at), (Math.max(...it.size) * camera.scale) / 2);
  const things = world.things.filter(inView);
  const people = [world.speaker, ...world.people].filter(Boolean);
  if (world.plan) paintMask(context, camera, "floor");
  else paintGrid(context, camera);
  for (const place of world.places) paintPlace(context, camera, place);
  if (world.plan) paintMask(context, camera, "wall");
  if (things.length > CROWD) paintCrowd(context, camera, things);
  else for (const it of things) shapes.thing(context, it, camera.toScreen(it.at), camera.scale);
  if (heat) paintHeat(context, camera, heat);
  for (const it of heat && things.length <= CROWD ? things : [])
    if (it.small) shapes.thing(context, it, camera.toScreen(it.at), camera.scale);
  for (const it of people) shapes.person(context, it, camera.toScreen(it.at), camera.scale);
  paintNames(context, camera, things, people);
}

function tinted(mask, color) {
  if (tints.get(mask)?.color !== color) {
    const context = new OffscreenCanvas(mask.width, mask.height).getContext("2d");
    context.drawImage(mask, 0, 0);
    Object.assign(context, { globalCompositeOperation: "source-in", fillStyle: color }).fillRect(
      0,
      0,
      mask.width,
      mask.height,
    );
    tints.set(mask, { color, image: context.canvas });
  }
  return tints.get(mask).image;
}

function paintMask(context, camera, name) {
  const { a, b, c, d, e, f } = world.plan.matrix;
  context.save();
  context.transform(camera.scale, 0, 0, -camera.scale, camera.x, camera.y);
  context.transform(a, b, c, d, e, f);
  context.imageSmoothingEnabled = Math.hypot(a, b) * camera.scale < 1;
  context.drawImage(tinted(world.plan.masks[name], colors[name]), 0, 0);
  context.restore();
}

function paintGrid(context, camera) {
  const { width, height, scale } = camera;
  const step = scale * 10 ** Math.max(Math.ceil(Math.log10(20 / scale)), 0);
  Object.assign(context, { fillStyle: colors.floor }).fillRect(0, 0, width, height);
  context.fillStyle = colors.line;
  for (let x = camera.x % step; x < width; x += step) context.fillRect(x, 0, 1, height);
  for (let y = camera.y % step; y < height; y += step) context.fillRect(0, y, width, 1);
}

const colorOf = (place) => (place.doubted ? colors.doubt : place.taught ? colors.taught : colors.muted);

function paintPlace(context, camera, place) {
  const border = place.border.map((corner) => camera.toScreen(corner));
  const color = colorOf(place);
  const look = place.taught
    ? { fill: color, alpha: 0.1, stroke: color, width: 1.5, dash: [6, 5] }
    : { stroke: colors.edge, dash: [1, 5] };
  shapes.line(context, border, look, true);
  if (place.kind !== "spot") return;
  shapes.disc(context, camera.toScreen(place.at), 6, { fill: colors.floor, stroke: color, width: 2 });
  shapes.disc(context, camera.toScreen(place.at), 2.2, { fill: color });
}

function paintCrowd(context, camera, things) {
  let fill;
  for (const it of things) {
    const [x, y] = camera.toScreen(it.at);
    const [width, height] = shapes.sizeOf(it, camera.scale).map((side) => Math.max(side, 1.5));
    if (fill !== shapes.fillOf(it)) context.fillStyle = fill = shapes.fillOf(it);
    context.fillRect(x - width / 2, y - height / 2, width, height);
  }
}

/** Cells end on whole pixels of the screen, since translucent ones would show their seams. */
function paintHeat(context, camera, { points, cell }) {
  const snapped = (point) =>
    camera.toScreen(point).map((value) => Math.round(value * devicePixelRatio) / devicePixelRatio);
  for (const [x, y, score] of points) {
    const [[left, top], [right, bottom]] = [-1, 1].map((side) =>
      snapped([x + (side * cell[0]) / 2, y - (side * cell[1]) / 2]),
    );
    context.fillStyle = `hsl(${50 - 45 * score} 95% 55% / ${0.3 + 0.6 * score})`;
    context.fillRect(left, top, right - left, bottom - top);
  }
}

function paintNames(context, camera, things, people) {
  const labels = new Labels(context, camera);
  const size = camera.scale < 40 ? 9.5 : 11.5;
  const box = (it) => [camera.toScreen(it.at), shapes.sizeOf(it, camera.scale)];
  const visible = (figures) => figures.filter((it) => camera.shows(camera.toScreen(it.at))).slice(0, CROWD);
  const furniture = things.filter((it) => !it.small).slice(0, CROWD);
  const small = things.length > CROWD ? [] : things.filter((it) => it.small);
  const spots = visible(world.places.filter((it) => it.kind === "spot"));
  const rooms = visible(world.places.filter((it) => it.kind === "room"));
  const wider = new Set(world.places.filter((it) => it.kind === "room" && !it.taught).map((it) => it.inside));

  for (const it of [...visible(people), ...spots, ...small]) labels.keepClear(...box(it));
  for (const it of furniture) labels.avoid(...box(it));
  for (const it of visible(people))
    labels.place(it.name, ...box(it), { size: size + 0.5, weight: 600, color: colors.ink });
  for (const it of spots) labels.place(it.name, ...box(it), { size, weight: 600, color: colorOf(it) });
  for (const it of rooms.filter((room) => !wider.has(room.name))) {
    const [west, south, east, north] = boundsOf(it.border, 0);
    const span = [east - west, north - south].map((side) => side * camera.scale);
    const style = {
      size: size - 1,
      weight: 650,
      color: colorOf(it),
      within: true,
      beside: false,
      overflows: it.taught,
      spacing: size / 10,
    };
    labels.place(it.name.toUpperCase(), camera.toScreen(it.at), span, style);
  }
  const close = camera.scale >= NAMED_FROM;
  for (const it of close ? small : []) labels.place(it.name, ...box(it), { size: size - 0.5, color: colors.ink });
  for (const it of furniture)
    labels.place(it.name, ...box(it), { size, color: colors.muted, within: true, beside: close });
}
