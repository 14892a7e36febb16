// Names on the map. They are placed in order of importance, and one that would cover another is left out.

import { font } from "./shapes.js";
import { colors } from "./theme.js";
import { world } from "./world.js";

const MAX_CHARACTERS = 28;
const GAP = 3; // Pixels between a name and its figure.
const WITHIN = [
  [0, 0],
  [0, -0.15],
  [0, 0.15],
  [-0.2, 0],
  [0.2, 0],
  [0, -0.3],
  [0, 0.3],
  [0, -0.42],
]; // Shares of a figure's sides.

export const shortened = (name) => (name.length > MAX_CHARACTERS ? `${name.slice(0, MAX_CHARACTERS - 1)}…` : name);

// A box is its centre and its sides.
const overlap = ([x, y, width, height], [left, top, wide, high]) =>
  2 * Math.abs(x - left) < width + wide && 2 * Math.abs(y - top) < height + high;
const holds = ([x, y, width, height], [left, top, wide, high]) =>
  2 * Math.abs(x - left) <= width - wide && 2 * Math.abs(y - top) <= height - high;

export class Labels {
  taken = [];
  edges = [];

  constructor(context, camera) {
    Object.assign(this, { context, camera });
  }

  keepClear(at, sides) {
    this.taken.push([...at, ...sides]);
  }

  /** A name may lie in this box or beside it, but crosses its edge only if it has to. */
  avoid(at, sides) {
    this.edges.push([...at, ...sides]);
  }

  /** In the figure if `within` and it fits or `overflows`, or else `beside` it. */
  place(name, [x, y], [width, height], { size, weight, color, within, overflows, beside = true, spacing = 0 }) {
    const { context } = this;
    const words = shortened(name);
    Object.assign(context, { font: font(size, weight), letterSpacing: `${spacing}px` });
    const length = context.measureText(words).width;
    const boxAt = (at) => [...at, length + GAP, size];
    const [across, down] = [(width + length) / 2 + GAP + 1, (height + size) / 2 + GAP];
    const inner = within ? WITHIN.map((share) => boxAt([x + share[0] * width, y + share[1] * height])) : [];
    const inside = inner.filter((box) => overflows || holds([x, y, width + GAP, height], box));
    const sides = beside
      ? [
          [x, y + down],
          [x, y - down],
          [x - across, y],
          [x + across, y],
        ].map(boxAt)
      : [];
    const free = [...inside, ...sides].filter((box) => this.isFree(box));
    const box =
      free.find((it) => this.isOnFloor(it) && this.isClean(it)) ?? free.find((it) => this.isOnFloor(it)) ?? free[0];
    if (box) {
      this.taken.push(box);
      if (!inside.includes(box) && !(this.isClean(box) && this.isOnFloor(box)))
        Object.assign(context, { strokeStyle: colors.floor, lineWidth: 2.5 }).strokeText(words, box[0], box[1]);
      Object.assign(context, { fillStyle: color }).fillText(words, box[0], box[1]);
    }
    context.letterSpacing = "0px";
  }

  isFree(box) {
    const { width, height } = this.camera;
    return holds([width / 2, height / 2, width, height], box) && !this.taken.some((other) => overlap(box, other));
  }

  isClean(box) {
    return this.edges.every((other) => holds(other, box) || !overlap(box, other));
  }

  isOnFloor([x, y, width, height]) {
    const corners = [-0.5, 0, 0.5].flatMap((across) =>
      [-0.4, 0.4].map((down) => [x + across * width, y + down * height]),
    );
    return !world.plan || corners.every((corner) => world.plan.isFloor(this.camera.toMap(corner)));
  }
}
