// The note that opens on hover, on focus or under a long press.

import { byId, fill } from "./dom.js";
import { swallowClick } from "./gestures.js";

const HOVER_MILLISECONDS = 200;
const HOLD_MILLISECONDS = 450;
const HOLD_PIXELS = 8;
const GAP_PIXELS = 10;

/** @type {WeakMap<Element, (() => unknown)[]>} */
const WRITERS = new WeakMap();
/** @type {Element | null} */
let anchor = null;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;

/** Adds to the node's tip. @template {Element} T @param {T} node @param {() => unknown} write */
export function withTip(node, write) {
  WRITERS.set(node, [...(WRITERS.get(node) ?? []), write]);
  return node;
}

/** @param {EventTarget | null} target */
function tipped(target) {
  let node = target instanceof Element ? target : null;
  while (node && !WRITERS.has(node)) node = node.parentElement;
  return node;
}

function tipElement() {
  return /** @type {HTMLElement} */ (byId("tip"));
}

export function hideTip() {
  clearTimeout(timer);
  if (!anchor) return;
  if (anchor.getAttribute("aria-describedby") === "tip") anchor.removeAttribute("aria-describedby");
  for (const badge of document.querySelectorAll(".forecast.passing")) badge.remove();
  fill(tipElement()).hidePopover();
  anchor = null;
}

/** Above it, or else below, or else beside. @param {HTMLElement} tip @param {DOMRect} box */
function place(tip, box) {
  const { offsetWidth: width, offsetHeight: height } = tip;
  const { clientWidth, clientHeight } = document.documentElement;
  const within = (/** @type {number} */ start, /** @type {number} */ most) =>
    Math.max(4, Math.min(start, most - 4));
  const tops = [box.top - height - GAP_PIXELS, box.bottom + GAP_PIXELS];
  const top = tops.find((each) => each >= 0 && each + height <= clientHeight);
  const beside = box.right + width < clientWidth ? box.right + GAP_PIXELS : box.left - width - GAP_PIXELS;
  tip.style.left = `${within(top === undefined ? beside : box.left + (box.width - width) / 2, clientWidth - width)}px`;
  tip.style.top = `${within(top ?? box.top, clientHeight - height)}px`;
}

/** False if there is nothing to say. @param {Element} node */
export function showTip(node) {
  if (node === anchor) return true;
  hideTip();
  const tip = fill(
    tipElement(),
    WRITERS.get(node)?.map((write) => write()),
  );
  if (!tip.hasChildNodes()) return false;
  anchor = node;
  if (!node.hasAttribute("aria-describedby")) node.setAttribute("aria-describedby", "tip");
  tip.showPopover();
  place(tip, node.getBoundingClientRect());
  return true;
}

/** @param {PointerEvent} start */
function watchHold(start) {
  hideTip();
  const node = tipped(start.target);
  if (!node || start.pointerType === "mouse") return;
  const ended = new AbortController();
  const stop = () => (clearTimeout(timer), ended.abort());
  // The press is a question even if there is no answer, so it never makes the move.
  timer = setTimeout(() => (swallowClick(), showTip(node)), HOLD_MILLISECONDS);
  const move = (/** @type {PointerEvent} */ { clientX, clientY }) =>
    Math.hypot(clientX - start.clientX, clientY - start.clientY) > HOLD_PIXELS && stop();
  addEventListener("pointermove", move, { signal: ended.signal });
  for (const type of ["pointerup", "pointercancel"]) addEventListener(type, stop, { signal: ended.signal });
  addEventListener("contextmenu", (event) => event.preventDefault(), { signal: ended.signal });
}

export function listenForTips() {
  /** @type {Element | null} */
  let hovered = null;
  addEventListener("pointermove", ({ pointerType, buttons, target }) => {
    if (pointerType !== "mouse" || buttons || hovered === tipped(target)) return;
    const node = (hovered = tipped(target));
    hideTip();
    if (node) timer = setTimeout(() => showTip(node), HOVER_MILLISECONDS);
  });
  addEventListener("pointerdown", watchHold);
  addEventListener("focusin", ({ target }) => {
    if (target instanceof Element && WRITERS.has(target) && target.matches(":focus-visible")) showTip(target);
  });
  addEventListener("focusout", ({ target }) => target === anchor && hideTip());
  addEventListener("scroll", () => anchor && place(tipElement(), anchor.getBoundingClientRect()), {
    capture: true,
    passive: true,
  });
}
