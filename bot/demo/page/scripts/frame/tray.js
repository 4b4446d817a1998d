// Every member's lock screen in one: the clock, which can be wound on, and their notifications.

import { avatar } from "../badges.js";
import { now, time, written } from "../clock.js";
import { ask } from "../connection.js";
import { button, byId, fill, h } from "../dom.js";
import { icon } from "../icons.js";
import { address, state, userById } from "../state.js";
import { plainText } from "../text/text.js";
import { closeDrawers } from "./drawers.js";

const hours = h("p.hours");
const day = h("p");
const wound = h("small");
let lastSeen = 0n;

export function setUpTray() {
  const close = button(".tool", closeDrawers, { "aria-label": "Close" }, icon("close"));
  const winders = h("div.row", {}, winder(1, "+1 hour"), winder(24, "+1 day"));
  fill(byId("clock"), close, day, hours, winders, wound);
}

export function showClock(ahead) {
  hours.textContent = written(now(), "t");
  day.textContent = written(now(), "day");
  if (ahead === undefined) return;
  const [days, rest] = [Math.floor(ahead / 86400), Math.floor((ahead % 86400) / 3600)];
  const by = [days && `${days} d`, rest && `${rest} h`].filter(Boolean).join(" ");
  wound.textContent = by ? `Wound on by ${by}` : "Wind on to watch reminders arrive";
}

export function showTray() {
  const clear = button(".link", () => ask("cleartray"), { "data-key": "clear" }, "Clear");
  fill(
    byId("notifications"),
    h("header", {}, h("h2", {}, "On everyone's phones"), state.tray.length > 0 && clear),
    state.tray.map(notification),
    !state.tray.length && h("p.empty", {}, "No phone has buzzed."),
  );
}

export const unseenInTray = () => state.tray.filter(({ id }) => BigInt(id) > lastSeen).length;

export function markTraySeen() {
  lastSeen = BigInt(state.tray[0]?.id ?? lastSeen);
}

function winder(amount, label) {
  const wind = async ({ currentTarget: element }) => {
    element.classList.add("waiting");
    await ask("wind", { hours: amount });
    element.classList.remove("waiting");
  };
  return button(".button.glass", wind, {}, label);
}

/** A tap on it picks up that member's phone, at the message. */
function notification({ id, user, channel, message, title, content, at }) {
  const owner = userById(user);
  const words = plainText(content);
  const banner = h(
    "span.banner",
    {},
    h("img", { src: "/mark.svg", alt: "" }),
    h("b", {}, title),
    h("span.says", {}, words),
  );
  return h(
    "a.notification",
    { href: address({ user, channel, message }), "data-key": id },
    h("span.owner", {}, avatar(owner), h("span", {}, `${owner.name}'s phone`), time(at, "brief")),
    banner,
    !words && h("small", {}, "Blank: the message had no plain text."),
  );
}
