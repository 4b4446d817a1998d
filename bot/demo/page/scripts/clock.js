// The demo's time, which may have been wound on, and Discord's ways of writing a time.

import { h } from "./dom.js";

const LOCALE = "en-GB";
const UNITS = { year: 31536000, month: 2592000, day: 86400, hour: 3600, minute: 60, second: 1 };
const FORMATS = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
  s: { dateStyle: "short", timeStyle: "short" },
  S: { dateStyle: "short", timeStyle: "medium" },
  day: { weekday: "long", day: "numeric", month: "long" },
  brief: { weekday: "short", hour: "2-digit", minute: "2-digit" },
};

const formatters = new Map(
  Object.entries(FORMATS).map(([style, format]) => [
    style,
    new Intl.DateTimeFormat(LOCALE, format),
  ]),
);
const relative = new Intl.RelativeTimeFormat(LOCALE);
let offset = 0;

export const now = () => Date.now() / 1000 + offset;

export function setClock(seconds) {
  const wound = Math.abs(seconds - now()) > 1;
  offset = seconds - Date.now() / 1000;
  if (wound) refreshTimes();
}

export function written(seconds, style) {
  if (style !== "R") return formatters.get(style).format(seconds * 1000);
  const gap = seconds - now();
  const [unit, size] = Object.entries(UNITS).find(([, size]) => Math.abs(gap) >= size) ?? [];
  return unit ? relative.format(Math.round(gap / size), unit) : "just now";
}

export function time(seconds, style) {
  const attributes = { title: written(seconds, "F"), "data-since": style === "R" && seconds };
  return h("time", attributes, written(seconds, style));
}

export function refreshTimes() {
  for (const element of document.querySelectorAll("[data-since]")) {
    const text = written(Number(element.dataset.since), "R");
    if (element.textContent !== text) element.textContent = text;
  }
}
