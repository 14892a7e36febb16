// Names on the map. They are placed in order of importance, and one that would cover something is left out.

import { font } from "./shapes.js";
import { colors } from "./theme.js";

const MAX_CHARACTERS = 28;
const GAP = 3; // Pixels between a name and its figure.

export const shortened = (name) => (name.length > MAX_CHARACTERS ? `${name.slice(0, MAX_CHARACTERS - 1)}…` : name);

export class Labels {
  taken = [];

  constructor(context, camera) {
    Object.assign(this, { context, camera });
  }

  keepClear([x, y], [width, height]) {
    this.taken.push([x, y, width, height]);
  }

  /** In the figure if `within` and it fits, or else at one of its sides. */
  place(name, [x, y], [width, height], { size, weight, color, within, beside = true, spacing = 0 }) {
    const { context } = this;
    const words = shortened(name);
    Object.assign(context, { font: font(size, weight), letterSpacing: `${spacing}px` });
    const length = context.measureText(words).width;
    const [across, down] = [(width + length) / 2 + GAP, (height + size) / 2 + GAP];
    const inside = within && length < width && size < height ? [0, -0.25, 0.25].map((share) => [x, y + share * height]) : [];
    const sides = beside ? [[x, y + down], [x, y - down], [x - across, y], [x + across, y]] : [];
    const spot = [...inside, ...sides].find((at) => this.isFree(at, length, size));
    if (spot) {
      this.keepClear(spot, [length + GAP, size]);
      if (!inside.includes(spot)) Object.assign(context, { strokeStyle: colors.floor, lineWidth: 3 }).strokeText(words, ...spot);
      Object.assign(context, { fillStyle: color }).fillText(words, ...spot);
    }
    context.letterSpacing = "0px";
  }

  isFree([x, y], width, height) {
    const apart = ([left, top, wide, high]) => 2 * Math.abs(x - left) >= width + wide || 2 * Math.abs(y - top) >= height + high;
    return this.camera.shows([x - width / 2, y]) && this.camera.shows([x + width / 2, y]) && this.taken.every(apart);
  }
}
