// Light or dark: the system's choice until the button overrules it. The canvas needs the colours as values.

import { $ } from "./dom.js";

const NAMES = [
  "floor",
  "wall",
  "furniture",
  "edge",
  "thing",
  "person",
  "taught",
  "accent",
  "good",
  "doubt",
  "ink",
  "muted",
  "line",
  "panel",
];
const systemDark = matchMedia("(prefers-color-scheme: dark)");
const root = document.documentElement;
const listeners = [];

export const colors = {};
export const onTheme = (listener) => listeners.push(listener);

function apply() {
  root.dataset.theme = localStorage.getItem("theme") ?? (systemDark.matches ? "dark" : "light");
  const probe = $("backdrop");
  for (const name of NAMES) {
    probe.style.color = `var(--${name})`;
    colors[name] = getComputedStyle(probe).color;
  }
  for (const listener of listeners) listener();
}

$("theme").addEventListener("click", () => {
  const dark = root.dataset.theme !== "dark";
  if (dark === systemDark.matches) localStorage.removeItem("theme");
  else localStorage.setItem("theme", dark ? "dark" : "light");
  apply();
});
systemDark.addEventListener("change", apply);
apply();
