// Whatever opens over the page: a sheet of choices or settings, or a picture.

import { button, h } from "./dom.js";
import { icon } from "./icons.js";

export function sheet(title, ...contents) {
  const heading = h("header", {}, h("h2", {}, title), closeButton());
  return open(h("dialog.sheet", { "aria-label": title }, h("div", {}, heading, contents)));
}

/** The whole picture, fitted to the screen. A tap shows it at its own size. */
export function enlarge(source, description) {
  const picture = h("img", { src: source, alt: description });
  const zoom = button(".zoom", () => zoom.classList.toggle("zoomed"), { title: "Zoom" }, picture);
  open(h("dialog.lightbox", { "aria-label": "Picture" }, closeButton(), zoom));
}

function closeButton() {
  const close = (event) => event.target.closest("dialog").close();
  return button(".tool", close, { "aria-label": "Close" }, icon("close"));
}

function open(dialog) {
  dialog.addEventListener("close", () => dialog.remove());
  dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
