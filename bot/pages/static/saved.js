// The replay in a saved match. Each move holds the tiles of the board that it changed.

import { loadSheet, paint } from "./patches.js";
import { localiseTimes } from "./times.js";

const canvas = document.querySelector("canvas");
const slider = document.querySelector("input");
const moves = [...document.querySelectorAll("[data-sheet]")].map((element) => ({
  element,
  size: JSON.parse(element.dataset.size),
  tiles: JSON.parse(element.dataset.tiles),
}));

/** Only those that have the last word on some tile, the oldest first. */
function movesSeenAt(place) {
  const covered = new Set();
  const seen = [];
  for (const move of moves.slice(0, place + 1).reverse()) {
    if (String(move.size) !== String(moves[place].size)) break;
    if (move.tiles.some((tile) => !covered.has(tile))) seen.unshift(move);
    for (const tile of move.tiles) covered.add(tile);
  }
  return seen;
}

async function show() {
  const place = slider.valueAsNumber;
  const seen = movesSeenAt(place);
  const sheets = await Promise.all(seen.map((move) => loadSheet(move.element.dataset.sheet)));
  if (place !== slider.valueAsNumber) return;
  [canvas.width, canvas.height] = moves[place].size;
  for (const [number, move] of seen.entries()) paint(canvas, sheets[number], move.tiles);
  for (const move of moves) move.element.hidden = move !== moves[place];
}

for (const button of document.querySelectorAll("[data-nudge]")) {
  button.addEventListener("click", () => {
    slider.stepUp(Number(button.dataset.nudge));
    show();
  });
}
slider.addEventListener("input", show);
localiseTimes(document);
show();
