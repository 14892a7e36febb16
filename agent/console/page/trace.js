// How a turn came about: from the words to the goals that were sent.

import { paintWorld } from "./backdrop.js";
import { boundsOf, Camera } from "./camera.js";
import { el, percent, toned } from "./dom.js";
import { highlight } from "./stage.js";
import { onTheme } from "./theme.js";
import { meaningTree, syntaxTree } from "./tree.js";

const STAGES = { template: "templates", parser: "chart parser", symbols: "semantic symbols" };
const OUTCOMES = { succeeded: "good", cancelled: "doubt", failed: "bad", rejected: "bad" };
const AROUND_AREA = 0.35; // Metres that a heat map shows beyond its area.

let insets = [];
const paintInsets = () => insets.forEach((paint) => paint());
onTheme(paintInsets);

const section = (title, remark, ...body) => el("section", el("h3", title, el("small", remark)), ...body);
const row = (left, right) => el("div.row", el("span", left), el("span", right));
const duration = (seconds) =>
  seconds < 1 ? `${(1000 * seconds).toFixed(seconds < 0.01 ? 1 : 0)} ms` : `${seconds.toFixed(1)} s`;

export function showTrace(container, trace) {
  insets = [];
  highlight(trace);
  if (!trace) return container.replaceChildren(el("p.aside", "This turn is too long ago for its trace to be kept."));
  const sections = [
    heard(trace),
    trace.parse && parse(trace.parse),
    ...trace.slots.map((it) => slot(it, trace)),
    sent(trace.goals),
    timings(trace.seconds),
  ];
  container.replaceChildren(...sections.filter(Boolean));
  paintInsets();
}

function heard({ heard, how, confidence }) {
  return section("Heard", how === "spoken" ? `spoken, ${percent(confidence)} sure` : "", el("p", heard));
}

function parse({ stage, confidence, steps, syntax, remarks }) {
  return section(
    "Parse",
    confidence ? `${STAGES[stage]}, ${percent(confidence)} sure` : "",
    steps.length ? meaningTree(steps) : el("p", "No command."),
    syntax && syntaxTree(syntax),
    remarks.map(([who, remark]) => el("p.aside", `${who}: ${remark}`)),
  );
}

function slot({ slot, text, candidates, others, area, heat }, { threshold }) {
  if (area) return section(slot, area, heat ? heatMap(heat, area) : el("p", "No point fits."));
  return section(
    slot,
    `“${text}”`,
    candidates.length ? candidates.map(candidate) : el("p", "Nothing fits."),
    others > 0 && el("p.aside", `and ${others} more`),
    candidates.length > 0 && !candidates[0].chosen && el("p.aside", `Below ${percent(threshold)}, the robot asks.`),
  );
}

function candidate({ name, probability, chosen }) {
  const bar = toned(row(name, percent(probability)), chosen ? "good" : "doubt");
  bar.classList.add("candidate");
  bar.style.setProperty("--share", percent(probability));
  return bar;
}

function heatMap(heat, area) {
  const canvas = Object.assign(el("canvas"), { role: "img", ariaLabel: `Heat map of the area ${area}` });
  insets.push(() => {
    const camera = new Camera(canvas);
    camera.fit(boundsOf(heat.points, AROUND_AREA));
    paintWorld(canvas, camera, heat);
  });
  return [canvas, el("p.aside.legend", "fits", el("i"), "fits best")];
}

function sent(goals) {
  return section("Sent", "", goals.length ? goals.map(goal) : el("p", "Nothing."));
}

function goal({ action: { type, ...details }, status = "not sent", reason, seconds }) {
  const fields = Object.entries(details).map(([key, value]) => `${key} ${JSON.stringify(value)}`);
  const outcome = seconds === undefined ? status : `${status}, ${duration(seconds)}`;
  return el(
    "div",
    toned(row(type, outcome), OUTCOMES[status]),
    el("code", [...fields, reason].filter(Boolean).join("  ")),
  );
}

function timings({ queued, decided, total }) {
  return section(
    "Timings",
    "",
    row("Waiting for the dialogue", duration(queued)),
    decided > 0 && row("Understanding and planning", duration(decided)),
    row("The whole turn", duration(total)),
  );
}
