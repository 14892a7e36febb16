// Mouse and fingers on the map: a tap, a drag of a figure, a pan, or a pinch.

import { $ } from "./dom.js";
import { camera, figureAt, marks, repaint, steer, zoom } from "./stage.js";
import { positionOf } from "./world.js";

const SLACK = { mouse: 5, pen: 8, touch: 12 }; // Pixels by which a tap may miss or slide.
const LONG_PRESS = 700; // Milliseconds. A hand that rests on the screen does not send the robot anywhere.

export function watchPointer({ tap, canDrag, drop }) {
  const map = $("map");
  const down = new Map();
  let press = null;

  const pixelOf = (event) => [event.offsetX, event.offsetY];
  const slackOf = (event) => SLACK[event.pointerType] ?? SLACK.touch;
  const apart = (one, other) => Math.hypot(one[0] - other[0], one[1] - other[1]);

  function abort() {
    press = marks.dragged = null;
    repaint();
  }

  function hover(event) {
    marks.hovered = figureAt(pixelOf(event), slackOf(event));
    map.style.cursor = marks.hovered ? "pointer" : "crosshair";
    repaint();
  }

  function drag(pixel) {
    const [from, to, origin] = [camera.toMap(press.pixel), camera.toMap(pixel), positionOf(press.figure)];
    marks.dragged = { figure: press.figure, at: origin.map((value, axis) => value + to[axis] - from[axis]) };
    repaint();
  }

  map.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    const pixel = pixelOf(event);
    map.setPointerCapture(event.pointerId);
    down.set(event.pointerId, pixel);
    marks.cursor = null;
    if (down.size > 1) abort();
    else press = { pixel, figure: figureAt(pixel, slackOf(event)), time: event.timeStamp, moved: false };
  });

  map.addEventListener("pointermove", (event) => {
    const [last, pixel] = [down.get(event.pointerId), pixelOf(event)];
    if (!last) return hover(event);
    if (press && !(press.moved ||= apart(pixel, press.pixel) > slackOf(event))) return;
    const other = [...down].find(([id]) => id !== event.pointerId)?.[1];
    down.set(event.pointerId, pixel);
    if (other) steer(() => camera.zoom(apart(pixel, other) / (apart(last, other) || 1), other));
    else if (press?.figure && canDrag(press.figure)) drag(pixel);
    else steer(() => camera.pin(camera.toMap(last), pixel));
  });

  map.addEventListener("pointerup", (event) => {
    down.delete(event.pointerId);
    if (marks.dragged) drop(marks.dragged.figure, marks.dragged.at);
    else if (press && !press.moved && event.timeStamp - press.time < LONG_PRESS)
      tap(camera.toMap(press.pixel), press.figure);
    abort();
  });

  map.addEventListener("pointercancel", (event) => {
    down.delete(event.pointerId);
    abort();
  });
  map.addEventListener("pointerleave", () => {
    marks.hovered = null;
    repaint();
  });
  map.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      zoom(Math.max(Math.min(-event.deltaY / (event.ctrlKey ? 40 : 200), 1), -1), pixelOf(event));
    },
    { passive: false },
  );
  addEventListener("keydown", (event) => event.key === "Escape" && abort());
}
