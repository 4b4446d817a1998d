// The web table. It knows no game: the bot sends the pictures, the words and what can be tapped.

import { explain, offer } from "./regions.js";
import { ask, hangUp, listen, post, Refusal, retry, signIn } from "./server.js";
import { zoom, zoomedTo } from "./stage.js";
import {
  checksums,
  forgetPictures,
  showMessage,
  shown,
  showSheet,
  showTable,
  toast,
} from "./view.js";

const TO_SAVE = 300_000; // milliseconds

const main = document.getElementById("table");

let queue = Promise.resolve();
let waiting = 0;
let acting = false;
let refreshDue = false;
let offline = false;
let place = null; // in the replay, or null at the present

/** One request at a time, since each picture is sent as its difference from the last. */
function inTurn(request) {
  waiting += 1;
  main.ariaBusy = "true";
  queue = queue.then(request).catch(failed);
  return queue.then(() => {
    waiting -= 1;
    main.ariaBusy = String(waiting > 0);
  });
}

function failed(error) {
  if (!(error instanceof Refusal)) {
    offline = true;
    toast(document.body.dataset.offline, true);
    retry(refresh);
  } else if (error.closed) {
    hangUp();
    toast();
    showMessage(error.page);
  } else {
    toast(error.page.querySelector("p").textContent);
    retry(refresh);
  }
}

/** Bring the page up to date, unless it turns out to be of `version` by then. */
function refresh(version) {
  if (refreshDue) return;
  refreshDue = !version;
  inTurn(async () => {
    if (!version) refreshDue = false;
    else if (version === shown().version) return;
    await signIn();
    await showTable(await ask("view", { shown: checksums(), page: place }));
    if (offline) toast();
    offline = false;
    listen(refresh, refresh);
  });
}

/** A tap is for what was on the screen, so one made while another is on its way is dropped. */
async function act(button, step) {
  if (acting) return;
  const stamp = Number(shown().stamp);
  acting = true;
  button.classList.add("pressed");
  await inTurn(async () => showTable(await ask("act", { ...step, stamp, shown: checksums() })));
  button.classList.remove("pressed");
  acting = false;
}

function goTo(to) {
  place = to;
  refresh();
}

async function save(button) {
  button.disabled = true;
  toast(button.dataset.save, true);
  try {
    const response = await post("save", {}, TO_SAVE);
    const [, download] = response.headers.get("Content-Disposition").match(/"(.+)"/);
    const href = URL.createObjectURL(await response.blob());
    Object.assign(document.createElement("a"), { href, download }).click();
    toast();
  } catch (error) {
    failed(error);
  }
  button.disabled = false;
}

// What a button does, by the first of these data attributes that it has.
const BUTTONS = {
  move: (button, move) => act(button, { move, final: "final" in button.dataset }),
  route: (button, route) => act(button, { route }),
  undo: (button) => act(button, {}),
  target: offer,
  region: explain,
  zoom: (_, factor) => zoom(Number(factor)),
  replay: () => goTo(place === null ? -1 : null),
  present: () => goTo(null),
  nudge: (button, by) => {
    const slider = button.parentElement.querySelector("input");
    slider.stepUp(Number(by));
    goTo(slider.valueAsNumber);
  },
  sheet: (button, name) => {
    const title = button.closest("nav") && button.textContent;
    inTurn(async () =>
      showSheet(await ask(name, { page: Number(button.dataset.page ?? -1) }), title),
    );
  },
  ask: (_, name) => inTurn(async () => showSheet(await ask(name))),
  close: (button) => button.closest("dialog").close(),
  save,
};

main.addEventListener("click", (event) => {
  if (event.target.matches("dialog")) event.target.close(); // its backdrop
  if (event.target.matches(".link")) event.target.select();
  const button = event.target.closest("button");
  if (!button || button.ariaDisabled === "true") return;
  if (event.detail && button.matches(".lit") && zoomedTo(button)) return;
  const name = Object.keys(BUTTONS).find((each) => each in button.dataset);
  BUTTONS[name](button, button.dataset[name]);
});
main.addEventListener("input", (event) => goTo(event.target.valueAsNumber));

// A phone may empty the canvases of a page that is out of sight.
main.addEventListener("contextrestored", () => inTurn(forgetPictures).then(() => refresh()), {
  capture: true,
});

// A page that nobody is looking at holds no connection.
document.addEventListener("visibilitychange", () => (document.hidden ? hangUp() : refresh()));
addEventListener("online", () => refresh());
addEventListener("hashchange", () => refresh());
refresh();
