// The map's two canvases. Each is painted only when something on it has changed, and at most once a frame.

import { paintWorld } from "./backdrop.js";
import { Camera } from "./camera.js";
import { $ } from "./dom.js";
import { paintOverlay } from "./overlay.js";
import { sizeOf } from "./shapes.js";
import { onTheme } from "./theme.js";
import { extent, onWorld, positionOf, world } from "./world.js";

const ZOOM_STEP = 1.5;

export const camera = new Camera($("map"));
export const marks = { trace: null, hovered: null, selected: null, dragged: null, cursor: null, corners: [] };

let fitted = true;
let frame = 0;
let stale = true;

export function repaint(backdrop = false) {
  stale ||= backdrop;
  frame ||= requestAnimationFrame(paint);
}

function paint() {
  frame = 0;
  if (!camera.height) return;
  if (stale && fitted) {
    const narrow = camera.width < 560;
    camera.fit(extent(), narrow ? { top: 52, bottom: 28, side: 8 } : { top: 72, bottom: 48, side: 28 });
  }
  if (stale) paintWorld($("backdrop"), camera, marks.trace?.slots.findLast((slot) => slot.heat)?.heat);
  paintOverlay($("map"), camera, marks);
  stale = false;
}

/** The view is the user's own from now on, until they ask for the whole map. */
export function steer(change) {
  change(camera);
  fitted = false;
  repaint(true);
}

export const zoom = (steps, about) => steer(() => camera.zoom(ZOOM_STEP ** steps, about));

export function fit() {
  fitted = true;
  repaint(true);
}

export function highlight(trace) {
  if (trace !== marks.trace) repaint(true);
  marks.trace = trace;
}

export const clickable = () =>
  [...world.things, ...world.held, ...world.people, world.speaker, ...world.places].filter(
    (it) => it && it.kind !== "room",
  );

/** What is at a pixel. Small figures also count from `slack` pixels away, and go before the furniture under them. */
export function figureAt([x, y], slack) {
  let best = null;
  let least = Infinity;
  for (const it of clickable()) {
    const [left, top] = camera.toScreen(positionOf(it));
    const [width, height] = sizeOf(it, camera.scale);
    const gap = Math.hypot(Math.max(Math.abs(x - left) - width / 2, 0), Math.max(Math.abs(y - top) - height / 2, 0));
    const large = it.kind === "thing" && !it.small;
    const cost = large ? 1e3 + width * height : gap + 1e-4 * width * height;
    if (gap <= (large ? 0 : slack) && cost < least) [best, least] = [it, cost];
  }
  return best;
}

onWorld(repaint);
onTheme(() => repaint(true));
new ResizeObserver(() => {
  camera.measure();
  repaint(true);
}).observe($("map"));
$("in").addEventListener("click", () => zoom(1));
$("out").addEventListener("click", () => zoom(-1));
$("fit").addEventListener("click", fit);
