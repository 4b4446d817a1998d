// The socket to the demo: news comes in, requests go out, and it mends itself after a restart.

import { byId } from "./dom.js";

const RETRY_MS = 700;
const TOAST_MS = 6000;

const waiting = new Map();
let socket;
let lastNumber = 0;
let toastTimer;

export function connect(onOpen, onNews) {
  socket = new WebSocket(`ws://${location.host}/socket`);
  socket.onopen = () => {
    byId("offline").hidden = true;
    onOpen();
  };
  socket.onmessage = ({ data }) => {
    const news = JSON.parse(data);
    onNews(news);
    for (const reply of news.replies) waiting.get(reply.number)?.(reply);
  };
  socket.onclose = () => {
    byId("offline").hidden = false;
    for (const settle of waiting.values())
      settle({ error: "The demo stopped before it answered." });
    setTimeout(() => connect(onOpen, onNews), RETRY_MS);
  };
}

/** Resolves to `{result}` or `{error}`, once the page shows whatever the request brought about. */
export async function request(action, details = {}) {
  if (socket.readyState !== WebSocket.OPEN) return { error: "The demo is not running." };
  const number = ++lastNumber;
  socket.send(JSON.stringify({ number, action: { do: action, ...details } }));
  const reply = await new Promise((settle) => {
    waiting.set(number, settle);
    showBusy();
  });
  waiting.delete(number);
  setTimeout(showBusy); // not yet, since whoever asked may have a next request
  return reply;
}

/** A request whose failure the member is told of. */
export async function ask(action, details) {
  byId("toast").hidden = true;
  const reply = await request(action, details);
  if (reply.error) toast(reply.error);
  return reply;
}

export function toast(text) {
  Object.assign(byId("toast"), { textContent: text, hidden: false });
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => {
    byId("toast").hidden = true;
  }, TOAST_MS);
}

function showBusy() {
  document.querySelector("main").setAttribute("aria-busy", waiting.size > 0);
}
