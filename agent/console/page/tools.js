// What a click on the map means: driving, pointing, moving something, or marking a place.

import { say } from "./chat.js";
import { $, button, el } from "./dom.js";
import { watchKeys } from "./keys.js";
import * as link from "./link.js";
import { watchPointer } from "./pointer.js";
import { marks, repaint } from "./stage.js";
import { figureOf, onWorld, titleOf, world } from "./world.js";

const POINT_AGAIN = 4000; // Milliseconds. The robot forgets a pointing after ten seconds.

let tool = "drive";

const rounded = (point) => point.map((value) => Math.round(value * 1000) / 1000);
const canDrag = (figure) => world.simulated && tool === "drive" && figure.kind !== "spot";
const drop = (figure, at) => link.command({ type: "drag", id: figure.id, position: rounded(at) });
const point = () =>
  link.send({ type: "point", id: marks.selected && marks.selected.kind !== "spot" ? marks.selected.id : null });

function hint(text) {
  $("hint").textContent =
    text ??
    {
      drive: `Click the floor to drive, or a thing to point at it.${world.simulated ? " Drag to move it." : ""}`,
      move: "Click where it should go.",
      spot: "Click where the robot should stand, and name the spot.",
      room: "Click the room's corners in turn, and name it.",
    }[tool];
}

function use(next) {
  tool = next;
  marks.corners = [];
  $("naming").hidden = true;
  for (const each of $("tools").children) each.ariaPressed = each.dataset.tool === tool;
  $("card").hidden = true;
  if (tool !== "move") select(null);
  hint();
  repaint();
}

function offers(figure) {
  const saying = (label, words = label.toLowerCase()) => button(label, () => say(words));
  if (figure.kind === "spot")
    return [saying("Go there", `go to ${figure.name}`), figure.taught && saying("Forget it", `forget ${figure.name}`)];
  if (world.choosing) return [saying("That one")];
  const move = button("Move", () => {
    use("move");
    $("map").focus();
  });
  const going =
    figure.id === "speaker"
      ? saying("Come here")
      : saying(figure.kind === "person" ? "Go to that person" : "Go to that");
  return [figure.small && saying("Bring me that"), going, world.simulated && move];
}

function select(figure) {
  if (!figure && !marks.selected) return;
  marks.selected = figure;
  point();
  $("card").hidden = !figure;
  if (figure) {
    const close = Object.assign(
      button("×", () => use("drive")),
      { className: "icon", ariaLabel: "Stop pointing" },
    );
    $("card").replaceChildren(el("b", titleOf(figure)), ...offers(figure).filter(Boolean), close);
  }
  repaint();
}

function tap(at, figure) {
  if (tool === "move") {
    drop(marks.selected, at);
    use("drive");
  } else if (tool !== "drive") {
    marks.corners = [...(tool === "room" ? marks.corners : []), rounded(at)];
    $("naming").hidden = tool === "room" && marks.corners.length < 3;
    if (tool === "spot") $("name").focus();
    repaint();
  } else if (figure || marks.selected) {
    // A click beside what is selected only lets go of it.
    select(figure?.id === marks.selected?.id ? null : figure);
  } else {
    link.command({ type: "drive", position: rounded(at) });
  }
}

watchPointer({ tap, canDrag, drop });
watchKeys({ tap, hint });

for (const each of $("tools").children) each.addEventListener("click", () => use(each.dataset.tool));
$("discard").addEventListener("click", () => use("drive"));
$("naming").addEventListener("submit", (event) => {
  event.preventDefault();
  if (!link.command({ type: "draw", name: $("name").value, corners: marks.corners })) return;
  $("name").value = "";
  use("drive");
});

link.on("welcome", () => {
  hint();
  if (marks.selected) point();
});
// Words use a pointing up.
link.on("lines", ({ lines }) => marks.selected && lines.some((line) => line.type === "heard") && use("drive"));
setInterval(() => marks.selected && point(), POINT_AGAIN);
onWorld(() => {
  marks.hovered &&= figureOf(marks.hovered.id);
  const selected = figureOf(marks.selected?.id);
  if (selected) marks.selected = selected;
  else if (marks.selected) use("drive");
});
