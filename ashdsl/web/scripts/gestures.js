// One gesture makes one move: a double click counts once, and a click is not lost to a redraw.

const DOUBLE_CLICK_MILLISECONDS = 600;
const DOUBLE_TAP_MILLISECONDS = 350;
const FINGER_PIXELS = 20;
const CLEARANCE_PIXELS = 28;

/** The last click that counted, unless a key has been pressed since. @type {{ x: number, y: number, time: number } | null} */
let last = null;
let isTouch = false;
let isPressed = false;
let swallowsClick = false;
/** @type {(() => void) | null} */
let postponed = null;

/** A browser counts a mouse's clicks, but not every browser counts taps. @param {MouseEvent} click */
function isEcho({ detail, clientX, clientY }) {
  if (!last) return false;
  const age = performance.now() - last.time;
  if (!isTouch) return detail > 1 && age < DOUBLE_CLICK_MILLISECONDS;
  return age < DOUBLE_TAP_MILLISECONDS && Math.hypot(clientX - last.x, clientY - last.y) < FINGER_PIXELS;
}

export function endPress() {
  const draw = postponed;
  [isPressed, postponed] = [false, null];
  draw?.();
}

/** A control that is replaced between the press and the release would never be clicked.
 * @param {() => void} draw */
export function afterPress(draw) {
  postponed = isPressed ? draw : null;
  if (!isPressed) draw();
}

/** The gesture was a drag or a long press, so its release is no click. */
export function swallowClick() {
  swallowsClick = true;
}

/** @param {{ clientX: number, clientY: number }} event one that has made a move */
export function notePointer({ clientX, clientY }) {
  last = { x: clientX, y: clientY, time: performance.now() };
}

/** Moves buttons that would appear where the last click was. @param {HTMLElement | null} buttons */
export function keepClearOfPointer(buttons) {
  if (!buttons || !last) return;
  const { top, bottom } = buttons.getBoundingClientRect();
  if (last.y < top - CLEARANCE_PIXELS || last.y > bottom + CLEARANCE_PIXELS) return;
  // A box that is centred rises as it grows.
  for (
    let room = 0;
    room < 400 && buttons.getBoundingClientRect().top < last.y + CLEARANCE_PIXELS;
    room += 20
  )
    buttons.style.marginTop = `${room + 20}px`;
}

/** @param {MouseEvent} event */
function filterClick(event) {
  isPressed = false;
  if (!event.detail) return;
  const isOnStage = event.target instanceof Element && event.target.closest("#stage");
  if (swallowsClick || (isOnStage && isEcho(event))) {
    event.stopPropagation();
    event.preventDefault();
  } else {
    notePointer(event);
  }
  swallowsClick = false;
}

export function listenToGestures() {
  const early = { capture: true };
  addEventListener("click", filterClick, early);
  addEventListener(
    "pointerdown",
    ({ pointerType }) => ([isTouch, swallowsClick] = [pointerType !== "mouse", false]),
    early,
  );
  addEventListener(
    "mousedown",
    ({ target, button }) => (isPressed = !button && target instanceof Element && !target.closest("select")),
    early,
  );
  for (const type of ["mouseup", "dragend", "contextmenu"])
    addEventListener(type, () => setTimeout(endPress));
  addEventListener("blur", endPress);
  addEventListener("keydown", () => ((last = null), endPress()), early);
}
