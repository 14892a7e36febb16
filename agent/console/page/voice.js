// Plays the robot's voice, which the server sends a sentence at a time.

import { $ } from "./dom.js";
import * as link from "./link.js";

let context = null;
let playing = null;

const wanted = () => localStorage.getItem("muted") === null;

function hush() {
  playing?.stop();
  playing = null;
}

function tell() {
  $("sound").ariaPressed = wanted();
  link.send({ type: "voice", on: wanted() && context !== null });
}

link.on("welcome", ({ speaks }) => {
  $("sound").hidden = !speaks;
  tell();
});
link.on("sound", (data) => {
  const samples = Float32Array.from(new Int16Array(data, 4), (sample) => sample / 32768);
  hush();
  if (!samples.length || !wanted()) return;
  const buffer = context.createBuffer(1, samples.length, new DataView(data).getUint32(0, true));
  buffer.copyToChannel(samples, 0);
  playing = new AudioBufferSourceNode(context, { buffer });
  playing.connect(context.destination);
  playing.start();
});
link.on("hush", hush);

$("sound").addEventListener("click", () => {
  if (wanted()) localStorage.setItem("muted", "");
  else localStorage.removeItem("muted");
  hush();
  tell();
});

// A browser lets a page make sound only once the user has touched it.
for (const type of ["pointerup", "keydown"]) {
  addEventListener(
    type,
    () => {
      if (context) return context.resume();
      context = new AudioContext();
      tell();
    },
    { capture: true },
  );
}
