import { $, button, el, toned } from "./dom.js";
import * as link from "./link.js";
import { showTrace } from "./trace.js";
import { highlight } from "./stage.js";

const MAX_ENTRIES = 600;
const AT_THE_END = 60; // Pixels from the end within which the chat follows new lines.
const TONES = {
  done: "good",
  answered: "good",
  learned: "good",
  asked: "doubt",
  stopped: "bad",
  refused: "doubt",
  failed: "bad",
};

const log = $("log");
const typed = [];
let recalled = 0;

export const say = (text) => link.command({ type: "say", text });

const turnOf = (number) => log.querySelector(`[data-turn="${number}"]`);

function add(line) {
  if (line.type === "said") {
    log.append(el("p.bubble.robot", line.text));
  } else if (line.type === "heard") {
    const turn = el("div.turn", el(`p.bubble.you.${line.how}`, line.text));
    turn.dataset.turn = line.turn;
    log.append(turn);
    highlight(null);
  } else {
    turnOf(line.turn)?.append(opener(line));
  }
}

function opener({ turn, status }) {
  const details = el("details", el("summary", toned(el("span", status), TONES[status]), "Trace"), el("div.trace"));
  details.name = "trace";
  details.addEventListener("toggle", () => {
    if (details.open) link.command({ type: "trace", turn });
    else if (!log.querySelector("[open]")) highlight(null);
  });
  return details;
}

function following(change, always) {
  const scroll = $("scroll");
  const atTheEnd = scroll.scrollHeight - scroll.scrollTop - scroll.clientHeight < AT_THE_END;
  change();
  if (always || atTheEnd) scroll.scrollTop = scroll.scrollHeight;
}

link.on("welcome", () => log.replaceChildren());
link.on("lines", ({ lines }) =>
  following(
    () => {
      lines.forEach(add);
      while (log.childElementCount > MAX_ENTRIES) log.firstChild.remove();
    },
    lines.some((line) => line.type === "heard"),
  ),
);
link.on("partial", ({ text }) => following(() => Object.assign($("partial"), { textContent: text, hidden: !text })));
link.on("offline", () => ($("partial").hidden = true));
link.on("state", ({ asking, yesOrNo }) => {
  for (const each of $("answers").querySelectorAll(".verdict")) each.hidden = !yesOrNo;
  if ($("answers").hidden === asking) following(() => ($("answers").hidden = !asking));
});
link.on("examples", ({ examples }) => {
  $("examples").replaceChildren(...[...examples, "what can you do?"].map((text) => button(text, () => say(text))));
});
link.on("trace", ({ turn, trace }) => {
  const details = turnOf(turn)?.querySelector("details");
  if (!details?.open) return;
  showTrace(details.querySelector(".trace"), trace);
  details.parentElement.scrollIntoView({ block: "nearest" });
});

new ResizeObserver(() => log.firstChild && !log.querySelector("[open]") && following(() => {}, true)).observe(
  $("scroll"),
);

$("answers").addEventListener("click", ({ target }) => target.dataset.say && say(target.dataset.say));
$("composer").addEventListener("submit", (event) => {
  event.preventDefault();
  const text = $("words").value.trim();
  if (!text || !say(text)) return;
  recalled = typed.push(text);
  $("words").value = "";
});
$("words").addEventListener("keydown", (event) => {
  const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (!step || event.isComposing || $("words").value !== (typed[recalled] ?? "")) return;
  event.preventDefault();
  recalled = Math.min(Math.max(recalled + step, 0), typed.length);
  $("words").value = typed[recalled] ?? "";
});
