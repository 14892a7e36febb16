// The microphone button. While it is on, all speech is for the robot.

import { $, notify } from "./dom.js";
import * as link from "./link.js";

const PROMPTS = { off: "Type a command", opening: "Getting ready to listen…", on: "Listening. Speak, or type" };
const FAULTS = {
  NotAllowedError: "The browser was not allowed to use the microphone.",
  NotFoundError: "This device has no microphone.",
  NotReadableError: "Another program is using the microphone.",
};

let state;
let release = null;

function enter(next) {
  state = next;
  Object.assign($("microphone"), { ariaPressed: state !== "off", ariaBusy: state === "opening" });
  $("words").placeholder = PROMPTS[state];
  if (state !== "off") return;
  release?.();
  release = null;
  $("partial").hidden = true;
}

/** A command with a gap in it could mean something else, so what was being said is dropped. */
function fail(reason) {
  link.send({ type: "deafen" });
  enter("off");
  notify(reason);
}

function pass({ data: block }) {
  if (state !== "on") return;
  if (!link.sendAudio(block)) return fail("The network is too slow for the microphone.");
  const peak = block.reduce((loudest, sample) => Math.max(loudest, sample), 0) / 32768;
  $("microphone").style.setProperty("--level", Math.sqrt(peak).toFixed(1));
}

async function open() {
  if (!isSecureContext) return notify("Browsers give the microphone only to localhost or HTTPS. See --certificate.");
  const context = new AudioContext();
  let stream;
  const own = (release = () => {
    stream?.getTracks().forEach((track) => track.stop());
    if (context.state !== "closed") context.close();
  });
  enter("opening");
  try {
    stream = await navigator.mediaDevices.getUserMedia({
      audio: { channelCount: 1, echoCancellation: true, noiseSuppression: false },
    });
    if (release === own) await context.audioWorklet.addModule("capture.js");
    if (release !== own) return own();
    const capture = new AudioWorkletNode(context, "capture", {
      numberOfOutputs: 0,
      channelCount: 1,
      channelCountMode: "explicit",
    });
    capture.port.onmessage = pass;
    context.createMediaStreamSource(stream).connect(capture);
    stream.getTracks()[0].onended = () => fail("The microphone has gone.");
    if (!link.command({ type: "listen", rate: context.sampleRate })) enter("off");
  } catch (error) {
    if (release === own) fail(FAULTS[error.name] ?? `The microphone failed: ${error.message}`);
  }
}

$("microphone").addEventListener("click", () => {
  if (state === "off") return open();
  link.send({ type: "listen", rate: null });
  enter("off");
});
link.on("listening", ({ on }) => state !== "off" && enter(on ? "on" : "off"));
link.on("offline", () => enter("off"));
enter("off");
