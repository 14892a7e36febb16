import { $, notify, toned } from "./dom.js";
import * as link from "./link.js";
import "./chat.js";
import "./microphone.js";
import "./tools.js";
import "./voice.js";

const DOING = {
  navigate: "Driving",
  follow: "Following",
  pick: "Picking up",
  place: "Setting down",
  handover: "Handing over",
  look: "Looking",
};

function showStatus(text, tone) {
  if ($("status").textContent !== text) toned($("status"), tone).textContent = text;
}

function statusOf({ linked, busy, doing, asking, robot }) {
  if (!linked) return ["No link to the robot", "bad"];
  if (busy) return [DOING[doing] ?? "Working", "busy"];
  if (asking) return ["Waiting for you", "doubt"];
  return robot ? ["Ready", "good"] : ["Position unknown", "doubt"];
}

function lock(locked) {
  $("unlock").hidden = !locked;
  $("composer").hidden = locked;
}

function takeToken() {
  const token = new URLSearchParams(location.hash.slice(1)).get("token") ?? undefined;
  history.replaceState(null, "", location.pathname);
  link.connect(token);
}

link.on("welcome", ({ name, simulated, dryRun }) => {
  $("world").textContent = [name, simulated && "simulated", dryRun && "dry run"].filter(Boolean).join(" · ");
  document.body.classList.remove("offline");
  lock(false);
});
link.on("state", (state) => {
  showStatus(...statusOf(state));
  document.body.classList.toggle("busy", state.busy);
});
link.on("offline", () => {
  showStatus("Reconnecting", "bad");
  document.body.classList.add("offline");
});
link.on("locked", () => {
  showStatus("Needs the token", "bad");
  if (sessionStorage.getItem("token")) notify("That token is not the right one.");
  lock(true);
});
link.on("notice", ({ text }) => notify(text));

$("unlock").addEventListener("submit", (event) => {
  event.preventDefault();
  link.connect($("token").value.trim());
  $("token").value = "";
});

// A press counts as it begins, so a finger that slides off has still stopped the robot. Keys give only a click.
$("stop").addEventListener("pointerdown", link.stop);
$("stop").addEventListener("click", (event) => event.detail === 0 && link.stop());
addEventListener("keydown", (event) => event.key === "Escape" && !event.repeat && link.stop(), { capture: true });

addEventListener("hashchange", takeToken);
takeToken();
if (matchMedia("(hover: hover)").matches) $("words").focus();
