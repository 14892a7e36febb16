// Between metres on the map, with y up, and pixels on a canvas.

const MIN_SCALE = 0.2; // Pixels a metre: a campus on a phone.
const MAX_SCALE = 1500; // A coin can be clicked.

export function boundsOf(points, margin) {
  const bounds = [Infinity, Infinity, -Infinity, -Infinity];
  for (const point of points) {
    for (const axis of [0, 1]) {
      bounds[axis] = Math.min(bounds[axis], point[axis] - margin);
      bounds[axis + 2] = Math.max(bounds[axis + 2], point[axis] + margin);
    }
  }
  return bounds;
}

const limited = (scale) => Math.min(Math.max(scale, MIN_SCALE), MAX_SCALE);

export class Camera {
  scale = 50;
  x = 0; // Where the map's origin is on the canvas.
  y = 0;

  constructor(canvas) {
    this.canvas = canvas;
    this.measure();
  }

  measure() {
    this.width = this.canvas.clientWidth;
    this.height = this.canvas.clientHeight;
  }

  toScreen([x, y]) {
    return [this.x + x * this.scale, this.y - y * this.scale];
  }

  toMap([x, y]) {
    return [(x - this.x) / this.scale, (this.y - y) / this.scale];
  }

  shows([x, y], margin = 0) {
    return x >= -margin && y >= -margin && x <= this.width + margin && y <= this.height + margin;
  }

  /** The insets are pixels that controls cover. */
  fit([west, south, east, north], { top = 0, bottom = 0, side = 0 } = {}) {
    this.scale = limited(
      Math.min((this.width - 2 * side) / (east - west), (this.height - top - bottom) / (north - south)),
    );
    this.pin([(west + east) / 2, (south + north) / 2], [this.width / 2, (this.height + top - bottom) / 2]);
  }

  /** Brings a point of the map to a pixel. */
  pin(point, [x, y] = [this.width / 2, this.height / 2]) {
    this.x = x - point[0] * this.scale;
    this.y = y + point[1] * this.scale;
  }

  zoom(factor, about = [this.width / 2, this.height / 2]) {
    const point = this.toMap(about);
    this.scale = limited(this.scale * factor);
    this.pin(point, about);
  }

  /** A cleared context that draws in CSS pixels. */
  context(canvas) {
    const [width, height] = [this.width, this.height].map((side) => Math.round(side * devicePixelRatio));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const context = canvas.getContext("2d");
    context.reset();
    context.scale(devicePixelRatio, devicePixelRatio);
    return Object.assign(context, { lineJoin: "round", lineCap: "round", textAlign: "center", textBaseline: "middle" });
  }
}
