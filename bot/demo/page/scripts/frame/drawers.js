// On a narrow screen the sidebar and the tray slide over the chat, one at a time.

import { byId } from "../dom.js";

const main = document.querySelector("main");

export function setUpDrawers() {
  byId("scrim").addEventListener("click", closeDrawers);
  addEventListener("keydown", ({ key }) => {
    if (key === "Escape" && !document.querySelector("dialog")) closeDrawers();
  });
  for (const width of [760, 1180]) {
    matchMedia(`(min-width: ${width}px)`).addEventListener("change", closeDrawers);
  }
}

export function openDrawer(id) {
  document.body.dataset.drawer = id;
  main.inert = true;
  byId(id).focus();
}

export function closeDrawers() {
  const id = document.body.dataset.drawer;
  if (!id) return;
  delete document.body.dataset.drawer;
  main.inert = false;
  main.querySelector(`[aria-controls="${id}"]`).focus();
}
