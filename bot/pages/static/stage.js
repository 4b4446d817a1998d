// The pictures' size and place. The stage scrolls as any element does, and zooming sets its width.

const SMALLEST_TARGET = 24; // pixels
const ROOMY_TARGET = 44;
const LEGIBLE = 320; // pixels, the width for which the pictures are drawn
const WIDEST = 4000; // pixels, for the board
const TRAY = 0.62; // its width beside the board, as a share of the board's
const DRAG = 6; // pixels, before a press of the mouse is no click

let stage;
let width = 0; // of the board
let fitting = 0; // the width at which everything shows
let zoomedByHand = false;

export function setUpStage(element) {
  stage = element;
  new ResizeObserver(() => frame(stagePlace())).observe(stage, { box: "border-box" });
  stage.addEventListener("wheel", wheel, { passive: false });
  stage.addEventListener("touchstart", pinch, { passive: true });
  stage.addEventListener("pointerdown", drag);
}

export const stagePlace = () => [stage?.scrollLeft, stage?.scrollTop];

/** Show what is lit, as large as it needs to be. A view that the player chose stays if it can. */
export function frame(place) {
  const lit = [...stage.querySelectorAll(".lit")];
  fitting = arrange();
  if (zoomedByHand) {
    resize(width);
    stage.scrollTo(...place);
    if (!lit.length || lit.some(inSight)) return;
  }
  zoomedByHand = false;
  const least = Math.max(fitting, Math.min(LEGIBLE, stage.offsetWidth));
  if (!lit.length || !width) resize(least);
  if (!lit.length) return stage.scrollTo(0, stage.scrollHeight); // to the hand
  const all = around(lit);
  const needed = (SMALLEST_TARGET + 0.5) / Math.min(...lit.map(shortSide));
  const room = Math.min(stage.clientWidth / all.width, stage.clientHeight / all.height) * 0.97;
  resize(Math.min(Math.max(least, width * needed), width * room));
  centre(around(lit));
}

/** Whether a target was too small to be hit with care. If so, it is now large enough. */
export function zoomedTo(target) {
  if (shortSide(target) >= SMALLEST_TARGET || width >= WIDEST) return false;
  const box = target.getBoundingClientRect();
  zoom(ROOMY_TARGET / shortSide(target), box.x + box.width / 2, box.y + box.height / 2);
  target.scrollIntoView({ block: "nearest", inline: "nearest" });
  zoomedByHand = false; // the next question is framed afresh
  return true;
}

/** The point at `x` and `y` on the screen stays where it is. By default it is the middle. */
export function zoom(factor, x, y) {
  const view = stage.getBoundingClientRect();
  const [atX, atY] = [x ?? view.x + view.width / 2, y ?? view.y + view.height / 2];
  const before = surface().getBoundingClientRect();
  resize(width * factor);
  const after = surface().getBoundingClientRect();
  const grown = after.width / before.width;
  stage.scrollBy(
    after.x + (atX - before.x) * grown - atX,
    after.y + (atY - before.y) * grown - atY,
  );
  zoomedByHand = width > fitting;
}

const surface = () => stage.firstElementChild;

/** Put the hand under the board or beside it, whichever shows them larger. */
function arrange() {
  const [board, ...others] = [...stage.querySelectorAll("[data-sums]")].map(
    (c) => c.height / c.width,
  );
  if (!board) return stage.offsetWidth;
  const tray = others.reduce((sum, each) => sum + each, 0);
  const [across, down] = [stage.offsetWidth, stage.offsetHeight - 1];
  const under = Math.min(across, down / (board + tray));
  const beside = Math.min(across / (1 + TRAY), down / Math.max(board, tray * TRAY));
  const wide = beside > 1.12 * under; // for less, the hand is not worth making small
  surface().classList.toggle("beside", wide);
  surface().style.setProperty("--tray", TRAY);
  return Math.floor(wide ? beside : under);
}

function resize(to) {
  width = Math.min(Math.max(to, fitting), WIDEST);
  stage.style.setProperty("--board", `${width}px`);
}

function shortSide(element) {
  const box = element.getBoundingClientRect();
  return Math.min(box.width, box.height);
}

function around(elements) {
  const boxes = elements.map((each) => each.getBoundingClientRect());
  const [x, y] = ["left", "top"].map((edge) => Math.min(...boxes.map((box) => box[edge])));
  const [right, low] = ["right", "bottom"].map((edge) => Math.max(...boxes.map((b) => b[edge])));
  return new DOMRect(x, y, right - x, low - y);
}

function centre(box) {
  const view = stage.getBoundingClientRect();
  stage.scrollBy(
    box.x + box.width / 2 - view.x - view.width / 2,
    box.y + box.height / 2 - view.y - view.height / 2,
  );
}

function inSight(element) {
  const [box, view] = [element, stage].map((each) => each.getBoundingClientRect());
  return box.x >= view.x && box.right <= view.right && box.y >= view.y && box.bottom <= view.bottom;
}

function wheel(event) {
  if (!event.ctrlKey) return; // a pinch on a touchpad has it too
  event.preventDefault();
  zoom(Math.exp(-Math.max(-30, Math.min(event.deltaY, 30)) / 100), event.clientX, event.clientY);
}

function pinch(start) {
  if (start.touches.length !== 2) return;
  const grip = ([a, b]) => ({
    x: (a.clientX + b.clientX) / 2,
    y: (a.clientY + b.clientY) / 2,
    span: Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY),
  });
  let last = grip(start.touches);
  const move = (event) => {
    if (event.cancelable) event.preventDefault();
    const now = grip(event.touches);
    zoom(now.span / last.span, last.x, last.y);
    stage.scrollBy(last.x - now.x, last.y - now.y);
    last = now;
  };
  during("touchmove", move, "touchend", "touchcancel");
}

function drag(start) {
  if (start.pointerType !== "mouse" || start.button) return;
  const { scrollLeft, scrollTop } = stage;
  const move = (event) => {
    const [across, down] = [event.clientX - start.clientX, event.clientY - start.clientY];
    if (Math.hypot(across, down) < DRAG) return;
    stage.setPointerCapture(event.pointerId); // so that the click is the stage's, and no region's
    stage.scrollTo(scrollLeft - across, scrollTop - down);
  };
  during("pointermove", move, "pointerup", "pointercancel");
}

function during(name, listener, ...endings) {
  const gesture = new AbortController();
  const { signal } = gesture;
  stage.addEventListener(name, listener, { signal, passive: false });
  for (const ending of endings) addEventListener(ending, () => gesture.abort(), { signal });
}
