// The buttons that lie on the pictures: placing, explaining and choosing among them.

const LONG_PRESS = 450; // milliseconds
const MARGIN = 8; // pixels
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const byId = (id) => document.getElementById(id);
const regionOf = (event) => event.target.closest(".region");

let pressing;
let pressedLong = false;

export function setUpRegions(stage) {
  stage.addEventListener("pointerover", (event) => {
    if (event.pointerType === "mouse") explain(regionOf(event));
  });
  stage.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && explain(null));
  stage.addEventListener("focusin", (event) => {
    if (event.target.matches(":focus-visible")) explain(regionOf(event));
  });
  stage.addEventListener("keydown", (event) => step(event, stage));
  stage.addEventListener("contextmenu", (event) => regionOf(event) && event.preventDefault());
  stage.addEventListener("click", swallowLongPress, { capture: true });
  stage.addEventListener("scroll", () => explain(stage.querySelector(".region:focus-visible")));
  stage.addEventListener("focusout", () => explain(null));
  addEventListener("pointerdown", beginPress);
  for (const end of ["pointerup", "pointercancel"]) {
    addEventListener(end, () => clearTimeout(pressing));
  }
}

/** What is lit lies on top, and then the smaller over the larger. */
export function placeRegions(surface) {
  for (const region of surface.querySelectorAll(".region:not([style])")) {
    const [left, top, width, height] = region.dataset.box.split(" ").map((n) => `${n}%`);
    const area = Number.parseFloat(width) * Number.parseFloat(height);
    const zIndex = Math.round((region.matches(".lit") ? 20_000 : 10_000) - area);
    Object.assign(region.style, { left, top, width, height, zIndex });
  }
  for (const canvas of surface.querySelectorAll(".shade")) shade(canvas);
}

/** Dim a picture, but for what is lit. */
function shade(canvas) {
  const context = canvas.getContext("2d");
  context.setTransform(canvas.width / 100, 0, 0, canvas.height / 100, 0, 0);
  context.fillRect(0, 0, 100, 100);
  for (const region of canvas.parentElement.querySelectorAll(".lit")) {
    context.clearRect(...region.dataset.box.split(" "));
  }
}

/** Say what a region is, and what a tap on it would do. With none, say nothing. */
export function explain(region) {
  const tip = byId("tip");
  if (!tip) return;
  for (const each of document.querySelectorAll(".explained")) each.classList.remove("explained");
  tip.hidden = !region || byId("choices").matches(":popover-open");
  if (tip.hidden) return;
  const { move } = region.dataset;
  const same = move && document.querySelectorAll(`.region[data-move="${CSS.escape(move)}"]`);
  for (const each of same || [region]) each.classList.add("explained");
  const lines = ["aria-label", "aria-description"].map((name) => region.getAttribute(name));
  tip.replaceChildren(...lines.filter(Boolean).map(paragraph));
  putBeside(tip, region);
}

/** Open the list of a region's several choices. */
export function offer(region) {
  const steps = [...document.querySelectorAll("#listed .step")].filter((each) =>
    JSON.parse(each.dataset.regions).includes(region.dataset.target),
  );
  const list = byId("choices");
  list.replaceChildren(...steps.map((each) => each.cloneNode(true)));
  list.showPopover();
  explain(null);
  putBeside(list, region);
  list.firstElementChild.focus({ preventScroll: true });
}

function paragraph(textContent) {
  return Object.assign(document.createElement("p"), { textContent });
}

/** Above if there is room, where no finger hides it. */
function putBeside(element, region) {
  Object.assign(element.style, { left: 0, top: 0 });
  const [own, box] = [element, region].map((each) => each.getBoundingClientRect());
  const above = box.top - own.height - MARGIN;
  const within = (at, size, room) => `${Math.max(MARGIN, Math.min(at, room - size - MARGIN))}px`;
  element.style.left = within(box.x + (box.width - own.width) / 2, own.width, innerWidth);
  element.style.top = within(above > MARGIN ? above : box.bottom + MARGIN, own.height, innerHeight);
}

function beginPress(event) {
  clearTimeout(pressing);
  pressedLong = false;
  if (event.pointerType === "mouse") return;
  explain(null);
  const region = regionOf(event);
  if (!region || !event.isPrimary) return;
  pressing = setTimeout(() => {
    pressedLong = true;
    explain(region);
  }, LONG_PRESS);
}

function swallowLongPress(event) {
  if (pressedLong && event.detail) event.stopPropagation();
}

/** An arrow key goes to the nearest region that way, lit or not. */
function step(event, stage) {
  if (event.key === "Escape") explain(null);
  if (!(event.key in ARROWS)) return;
  const regions = [...stage.querySelectorAll(".region")];
  const [dx, dy] = ARROWS[event.key];
  const from = middle(event.target);
  const distance = (region) => {
    const [x, y] = middle(region).map((at, axis) => at - from[axis]);
    const ahead = x * dx + y * dy;
    return ahead > 1 ? ahead + 2 * Math.abs(x * dy + y * dx) : Number.POSITIVE_INFINITY;
  };
  const distances = regions.map(distance);
  const least = Math.min(...distances);
  if (!Number.isFinite(least)) return;
  event.preventDefault();
  regions[distances.indexOf(least)].focus();
}

function middle(element) {
  const box = element.getBoundingClientRect();
  return [box.x + box.width / 2, box.y + box.height / 2];
}
