// The map by keyboard: a cross stands in for the pointer.

import { $ } from "./dom.js";
import { camera, clickable, figureAt, fit, marks, repaint, steer, zoom } from "./stage.js";
import { positionOf, titleOf, world } from "./world.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
const STEP = 20; // Pixels, and a fifth of that with Shift.
const KEYS = "Arrows move the cross, N and P jump between things, Enter clicks, + and − zoom.";

export function watchKeys({ tap, hint }) {
  const map = $("map");
  const cursor = () => marks.cursor ?? world.robot?.at ?? camera.toMap([camera.width / 2, camera.height / 2]);

  function moveTo(point, figure = figureAt(camera.toScreen(point), 2)) {
    Object.assign(marks, { cursor: point, hovered: figure });
    if (!camera.shows(camera.toScreen(point), -STEP)) steer(() => camera.pin(point));
    hint(`${figure ? titleOf(figure) : "Floor"} at ${point.map((value) => value.toFixed(1)).join(", ")}`);
    repaint();
  }

  function jump(step) {
    const figures = clickable().sort((one, other) => (one.name < other.name ? -1 : Number(one.name > other.name)));
    const index = figures.findIndex((it) => it.id === marks.hovered?.id);
    const next = figures.at((index < 0 ? Math.min(step, 0) : index + step) % figures.length);
    if (next) moveTo(positionOf(next), next);
  }

  const actions = {
    Enter: () => marks.cursor && tap(marks.cursor, marks.hovered),
    n: () => jump(1),
    p: () => jump(-1),
    "+": () => zoom(1, camera.toScreen(cursor())),
    "=": () => actions["+"](),
    "-": () => zoom(-1, camera.toScreen(cursor())),
    0: fit,
  };

  map.addEventListener("keydown", (event) => {
    const arrow = ARROWS[event.key];
    const action = actions[event.key] ?? actions[event.key.toLowerCase()];
    if (event.ctrlKey || event.metaKey || event.altKey || !(arrow || action)) return;
    event.preventDefault();
    const metres = STEP / (event.shiftKey ? 5 : 1) / camera.scale;
    if (arrow) moveTo(cursor().map((value, axis) => value + arrow[axis] * metres));
    else if (!(event.repeat && event.key === "Enter")) action();
  });
  map.addEventListener("focus", () => map.matches(":focus-visible") && hint(KEYS));
  map.addEventListener("blur", () => {
    marks.cursor = marks.hovered = null;
    hint();
    repaint();
  });
}
