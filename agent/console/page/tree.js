// A turn's parse as nested lists: the steps with their descriptions, and the chart parser's syntax.

import { el } from "./dom.js";

const node = (label, words, children = []) =>
  el("li", el("b", label), words, children.length > 0 && el("ul", children));

export const meaningTree = (steps) => el("ul.tree", steps.map(step));
export const syntaxTree = ({ tree, words }) => el("ul.tree", phrase(tree, words));

function step({ action, slots, ...roles }) {
  return node(
    action,
    "",
    Object.entries(slots ?? roles).map(([role, value]) => filler(role, value)),
  );
}

function filler(label, value) {
  if (!value.noun) return node(label, String(value.text ?? value));
  const excluded = (value.excluded ?? []).map((word) => `not ${word}`);
  const words = [value.count, ...(value.modifiers ?? []), ...excluded, value.noun].filter(Boolean).join(" ");
  return node(label, words, [...(value.relations ?? []), ...(value.view ?? [])].map(relation));
}

function relation({ preposition, negated, landmarks = [] }) {
  const words = (negated ? "not " : "") + preposition.replaceAll("_", " ");
  return node(
    "P",
    words,
    landmarks.map((landmark) => filler("N", landmark)),
  );
}

function phrase({ label, act, start, end, children }, words) {
  const span = (from, to) => words.slice(from, to).join(" ");
  const name = `${label} ${act}`.trim();
  if (!children.length) return node(name, span(start, end));
  const gap = (from, to) => (from < to ? [node("", span(from, to))] : []);
  const parts = children.flatMap((child, index) => [
    ...gap(children[index - 1]?.end ?? start, child.start),
    phrase(child, words),
  ]);
  return node(name, "", [...parts, ...gap(children.at(-1).end, end)]);
}
