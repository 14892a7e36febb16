// What the server has said of the world. Positions are [x, y] in metres.

import { boundsOf } from "./camera.js";
import * as link from "./link.js";

const MAX_TRAIL = 4000; // Poses: over three minutes of driving.

export const world = {
  simulated: false,
  plan: null,
  figures: new Map(),
  things: [], // Lowest first, so that a cup is drawn over its table.
  people: [],
  places: [],
  held: [],
  robot: null,
  speaker: null,
  busy: false,
  choosing: false, // Whether the robot asks a question that pointing may answer.
  route: [],
  trail: [],
};

const listeners = [];
/** The listener is told whether more has changed than the robot and its way. */
export const onWorld = (listener) => listeners.push(listener);
const changed = (figures) => listeners.forEach((listener) => listener(figures));

export const figureOf = (id) =>
  id === "speaker" ? world.speaker : id === "robot" ? world.robot : world.figures.get(id);
export const positionOf = (figure) => (figureOf(figure.holder) ?? figure).at;
export const titleOf = (figure) => [figure.color, figure.name].filter(Boolean).join(" ");

export function extent() {
  if (world.plan) return world.plan.bounds;
  const points = [...world.figures.values(), world.robot, world.speaker]
    .filter(Boolean)
    .flatMap((it) => [it.at, ...(it.border ?? [])]);
  return boundsOf(points.length ? points : [[0, 0]], 1.5);
}

async function decoded({ floor, walls, resolution, origin, yaw }) {
  const bitmap = (png) => createImageBitmap(new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))]));
  const masks = { floor: await bitmap(floor), wall: await bitmap(walls) };
  const matrix = new DOMMatrix()
    .translate(...origin)
    .rotate((180 * yaw) / Math.PI)
    .scale(resolution);
  const { width, height } = masks.floor;
  const corners = [
    [0, 0],
    [width, 0],
    [0, height],
    [width, height],
  ].map(([x, y]) => matrix.transformPoint({ x, y }));
  const context = new OffscreenCanvas(width, height).getContext("2d");
  context.drawImage(masks.floor, 0, 0);
  const [pixels, inverse] = [context.getImageData(0, 0, width, height).data, matrix.inverse()];
  const isFloor = ([across, up]) => {
    const { x, y } = inverse.transformPoint({ x: across, y: up });
    return x >= 0 && x < width && pixels[4 * (Math.floor(y) * width + Math.floor(x)) + 3] > 0;
  };
  return {
    masks,
    matrix,
    isFloor,
    bounds: boundsOf(
      corners.map(({ x, y }) => [x, y]),
      0,
    ),
  };
}

link.on("welcome", async ({ plan, simulated, dryRun }) => {
  Object.assign(world, { simulated: simulated && !dryRun, figures: new Map(), route: [], trail: [] });
  world.plan = plan && (await decoded(plan));
  changed(true);
});

link.on("figures", ({ changed: news, gone }) => {
  for (const id of gone) world.figures.delete(id);
  for (const figure of news) world.figures.set(figure.id, figure);
  const all = [...world.figures.values()];
  world.things = all.filter((it) => it.kind === "thing" && !it.holder).sort((one, other) => one.top - other.top);
  world.held = all.filter((it) => it.holder);
  world.people = all.filter((it) => it.kind === "person");
  world.places = all.filter((it) => it.border);
  changed(true);
});

link.on("state", ({ robot, speaker, busy, asking, yesOrNo }) => {
  const shifted = String(speaker?.at) !== String(world.speaker?.at) || !robot !== !world.robot;
  if (busy && !world.busy) world.trail = world.robot ? [world.robot.at] : [];
  if (robot && (busy || world.busy)) world.trail = [...world.trail.slice(-MAX_TRAIL), robot.at];
  Object.assign(world, { robot, speaker, busy, choosing: asking && !yesOrNo });
  changed(shifted);
});

link.on("route", ({ points }) => {
  world.route = points;
  changed(false);
});
