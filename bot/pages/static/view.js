// Putting what the bot has sent on the page.

import { merge, noteKeys } from "./merge.js";
import { loadSheet, paint } from "./patches.js";
import { explain, placeRegions, setUpRegions } from "./regions.js";
import { frame, setUpStage, stagePlace } from "./stage.js";
import { localiseTimes } from "./times.js";

const TO_SEE = 600; // milliseconds before a final button works, so that a double tap misses it
const TOAST = 6000;

const byId = (id) => document.getElementById(id);
const main = byId("table");
const canvases = () => [...main.querySelectorAll("[data-sums]")];

/** The version and the stamp of what is shown, if anything is. */
export const shown = () => main.querySelector(".table")?.dataset ?? {};

export function checksums() {
  return Object.fromEntries(canvases().map(({ dataset }) => [dataset.name, dataset.sums]));
}

/** So that the next answer holds them whole. */
export function forgetPictures() {
  for (const canvas of canvases()) canvas.dataset.sums = "";
}

export async function showTable(page) {
  const fresh = page.querySelector(".table");
  const paintings = await Promise.all(
    [...fresh.querySelectorAll("[data-sums]")].map(preparePainting),
  );
  const focusLost = document.activeElement.closest("[data-part], #surface, #choices");
  const place = stagePlace();
  noteKeys(fresh);
  if (document.documentElement.lang !== fresh.lang) document.documentElement.lang = fresh.lang;
  document.documentElement.style.setProperty("--accent", fresh.dataset.accent);
  document.body.dataset.offline = fresh.dataset.offline;
  document.title = `${fresh.dataset.stamp ? "● " : ""}${fresh.dataset.title}`;
  localiseTimes(fresh);
  arm(fresh.querySelectorAll("[data-final]"));

  const old = main.querySelector(".table");
  if (old?.lang === fresh.lang) update(old, fresh);
  else begin(fresh);
  for (const finish of paintings) finish();
  placeRegions(byId("surface"));
  frame(place);
  main.querySelector(".news:not(.missed)")?.scrollBy(0, 1e6); // to the latest
  explain(null);
  if (focusLost) byId("question")?.focus({ preventScroll: true });
  const said = [...main.querySelectorAll(focusLost ? ".news li" : ".news li, #question")];
  byId("announcer").textContent = said.map((line) => line.textContent).join(" ");
}

export function showSheet(page, title) {
  const sheet = byId("sheet");
  const contents = sheet.querySelector(".contents");
  localiseTimes(page);
  arm(page.querySelectorAll("[data-ask]"));
  contents.replaceChildren(page);
  if (title) byId("sheet-title").textContent = title;
  if (!sheet.open) sheet.showModal();
  contents.scrollTop = contents.querySelector(".log") ? contents.scrollHeight : 0;
  contents.focus({ preventScroll: true });
}

/** In place of everything, hand included. */
export function showMessage(page) {
  main.replaceChildren(page);
  byId("announcer").textContent = "";
  document.title = "Longtable";
  main.querySelector("p").focus();
}

let toastTimer;

/** With no words, it goes. */
export function toast(words = "", lasting = false) {
  clearTimeout(toastTimer);
  const element = byId("toast");
  element.textContent = words;
  element.togglePopover(false);
  element.togglePopover(Boolean(words)); // afresh, to lie over an open sheet
  if (words && !lasting) toastTimer = setTimeout(toast, TOAST);
}

/** Nothing is painted until every sheet has been decoded, so that the page changes all at once. */
async function preparePainting(canvas) {
  const { name, sheet } = canvas.dataset;
  const tiles = JSON.parse(canvas.dataset.tiles);
  const image = tiles.length && (await loadSheet(sheet));
  delete canvas.dataset.sheet;
  return () => image && paint(main.querySelector(`canvas[data-name="${name}"]`), image, tiles);
}

function begin(fresh) {
  const [old, surface] = [main, fresh].map((each) => each.querySelector("#surface"));
  if (old) {
    merge(old, surface);
    surface.replaceWith(old);
  }
  main.replaceChildren(fresh);
  setUpStage(byId("stage"));
  setUpRegions(byId("stage"));
}

function update(old, fresh) {
  byId("choices").togglePopover(false);
  delete old.dataset.stamp;
  Object.assign(old.dataset, fresh.dataset);
  for (const part of fresh.querySelectorAll("[data-part]")) byId(part.id).replaceWith(part);
  merge(byId("surface"), fresh.querySelector("#surface"));

  // The slider stays, since it may be under a finger.
  const [replay, freshReplay] = [old, fresh].map((each) => each.querySelector("#replay"));
  const [slider, freshSlider] = [replay, freshReplay].map((each) => each.querySelector("input"));
  const opening = replay.hidden && !freshReplay.hidden;
  slider.max = freshSlider.max;
  replay.hidden = freshReplay.hidden;
  if (opening) {
    slider.value = freshSlider.value;
    slider.focus();
  }
}

function arm(buttons) {
  for (const button of buttons) {
    button.ariaDisabled = "true";
    setTimeout(() => button.removeAttribute("aria-disabled"), TO_SEE);
  }
}
