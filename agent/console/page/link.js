// The websocket. It reconnects by itself, and keeps nothing for later but a stop.

import { notify } from "./dom.js";

const RETRY = 700; // Milliseconds.
const SILENCE = 6000; // Milliseconds after which the line is dead. The server sends something every second.
const MAX_UNSENT_AUDIO = 64_000; // Bytes. More would hold up a stop on a slow network.
const WRONG_TOKEN = 4401;
const TOO_MANY_PAGES = 1013;

const handlers = new Map();
let socket = null;
let online = false;
let silence;
let stopOwed = false;

/** Besides the server's types there are "sound", "offline" and "locked". */
export function on(type, handler) {
  handlers.set(type, [...(handlers.get(type) ?? []), handler]);
}

function emit(type, message) {
  for (const handler of handlers.get(type) ?? []) handler(message);
}

export function send(message) {
  if (online) socket.send(JSON.stringify(message));
  return online;
}

/** As `send`, for what the user has just asked for. */
export function command(message) {
  if (!online) notify("Not connected, so nothing was sent.");
  return send(message);
}

export function sendAudio(block) {
  const keepsUp = online && socket.bufferedAmount < MAX_UNSENT_AUDIO;
  if (keepsUp) socket.send(block);
  return keepsUp;
}

export function stop() {
  stopOwed = true;
  if (!send({ type: "stop" }))
    notify("Not connected. The robot halts by itself a few seconds after the last page is lost.");
}

export function connect(token) {
  if (token !== undefined) sessionStorage.setItem("token", token);
  hangUp();
  socket = new WebSocket(`${location.protocol.replace("http", "ws")}//${location.host}/socket`);
  socket.binaryType = "arraybuffer";
  socket.onopen = () => socket.send(JSON.stringify({ type: "hello", token: sessionStorage.getItem("token") ?? "" }));
  socket.onmessage = ({ data }) => receive(data);
  socket.onclose = lose;
  watch();
}

function receive(data) {
  watch();
  if (typeof data !== "string") return emit("sound", data);
  const message = JSON.parse(data);
  if (message.type === "welcome") {
    online = true;
    if (stopOwed) send({ type: "stop" });
  } else if (message.type === "stopping") {
    stopOwed = false;
  }
  emit(message.type, message);
}

function watch() {
  clearTimeout(silence);
  silence = setTimeout(lose, SILENCE, {});
}

function hangUp() {
  online = false;
  clearTimeout(silence);
  if (!socket) return;
  socket.onopen = socket.onmessage = socket.onclose = null;
  socket.close();
}

function lose({ code, reason }) {
  hangUp();
  emit("offline");
  if (code === TOO_MANY_PAGES) notify(`${reason}.`);
  if (code === WRONG_TOKEN) emit("locked");
  else setTimeout(connect, RETRY);
}
