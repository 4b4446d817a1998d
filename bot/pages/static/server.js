// Asking the bot, and hearing from it when the match has changed.

const BASE = location.pathname;
const PATIENCE = 20_000; // milliseconds
const SILENCE = 60_000; // more than two of the stream's heartbeats
const LONGEST_PAUSE = 10_000;

/** The bot's no. `page` is its message, and `closed` says that the table must be cleared. */
export class Refusal extends Error {
  constructor(page, closed) {
    super();
    Object.assign(this, { page, closed });
  }
}

export async function post(name, body = {}, patience = PATIENCE) {
  const response = await fetch(name.startsWith("/") ? name : `${BASE}/${name}`, {
    method: "POST",
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(patience),
  });
  if (response.ok) return response;
  const page = parsed(await response.text()).querySelector(".message");
  if (!page) throw new Error(`A proxy answered ${response.status}`);
  throw new Refusal(page, response.status === 403);
}

export async function ask(name, body) {
  return parsed(await (await post(name, body)).text());
}

/** Spend the link's token, which then leaves the address bar and the history. */
export async function signIn() {
  if (!location.hash) return;
  await post("/sign-in", { token: location.hash.slice(1) });
  history.replaceState(null, "", BASE);
}

let stream;
let timer;
let pause = 0;

/** Call `heard` with each version of the match, or `lost` after a pause, to try again. */
export function listen(heard, lost) {
  if (stream || document.hidden) return;
  const watch = () => {
    clearTimeout(timer);
    timer = setTimeout(() => retry(lost), SILENCE);
  };
  watch();
  stream = new EventSource(`${BASE}/changes`);
  stream.onerror = () => retry(lost);
  stream.onmessage = (event) => {
    pause = 0;
    watch();
    heard(event.data);
  };
}

/** Each try waits longer than the last, until the stream is heard again. */
export function retry(again) {
  hangUp();
  timer = setTimeout(again, pause);
  pause = Math.min(2 * pause + 500, LONGEST_PAUSE);
}

export function hangUp() {
  clearTimeout(timer);
  stream?.close();
  stream = null;
}

function parsed(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return document.adoptNode(template.content);
}
