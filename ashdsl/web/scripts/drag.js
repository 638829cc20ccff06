// A piece can be dragged to its target, or out of its zone to play it.

import { byId } from "./dom.js";
import { endPress, notePointer, swallowClick } from "./gestures.js";
import { hideTip, showTip } from "./tips.js";

/** @import { App } from "./page.d.ts" */

const SLACK_PIXELS = 8;

/** @param {PointerEvent} event */
function targetUnder({ clientX, clientY }) {
  const found = document.elementsFromPoint(clientX, clientY).find((node) => node.matches("#stage .target"));
  return found instanceof HTMLElement ? found : null;
}

/** @param {DOMRect} box @param {PointerEvent} event */
function holds({ left, right, top, bottom }, { clientX, clientY }) {
  return clientX >= left && clientX <= right && clientY >= top && clientY <= bottom;
}

/** Where the style lets a finger scroll, it does not drag.
 * @param {HTMLElement} piece @param {PointerEvent} start @param {boolean} isSideways */
function isScroll(piece, { pointerType }, isSideways) {
  const { touchAction } = getComputedStyle(piece);
  return pointerType !== "mouse" && touchAction !== "none" && (touchAction !== "pan-x" || isSideways);
}

/** The piece's likeness, which follows the pointer. @param {HTMLElement} piece */
function likenessOf(piece) {
  const { left, top, width } = piece.getBoundingClientRect();
  const likeness = /** @type {HTMLElement} */ (piece.cloneNode(true));
  for (const name of likeness.getAttributeNames())
    if (name !== "class" && name !== "style") likeness.removeAttribute(name);
  likeness.classList.add("dragged");
  likeness.style.cssText += `;--card:${piece.offsetWidth}px;width:${width}px;left:${left}px;top:${top}px`;
  return likeness;
}

/** @param {App} app @param {PointerEvent} event @param {DOMRect} home */
function drop(app, event, home) {
  const { picker } = app;
  const target = targetUnder(event);
  notePointer(event);
  if (target) return target.click();
  const hasTargets = document.querySelector("#stage .target") !== null;
  if (holds(home, event) || hasTargets) return app.cancel();
  // With several uses, the page goes on asking which.
  if (picker.options.length === 1) app.send(picker.options[0].command);
}

/** @param {HTMLElement} piece @param {App} app @param {string} key @param {string | null} name */
export function draggable(piece, app, key, name) {
  piece.addEventListener("pointerdown", (start) => {
    if (start.button || !start.isPrimary) return;
    const ended = new AbortController();
    const home = (piece.closest(".spread") ?? piece).getBoundingClientRect();
    /** @type {HTMLElement | null} */
    let likeness = null;
    /** @param {PointerEvent} event */
    const move = (event) => {
      const [right, down] = [event.clientX - start.clientX, event.clientY - start.clientY];
      if (!likeness && Math.hypot(right, down) < SLACK_PIXELS) return;
      if (!likeness && (!piece.isConnected || isScroll(piece, start, Math.abs(right) > Math.abs(down))))
        return ended.abort();
      if (!likeness) {
        likeness = likenessOf(piece);
        // The piece is about to be drawn again, and a finger's events would go with the old one.
        document.body.setPointerCapture(event.pointerId);
        endPress();
        app.hold(key, name);
        byId("flights")?.append(likeness);
        document.querySelector("#stage .picked")?.classList.add("lifted");
      }
      likeness.style.translate = `${right}px ${down}px`;
      const target = targetUnder(event);
      if (target) showTip(target);
      else hideTip();
    };
    /** @param {PointerEvent} event */
    const end = (event) => {
      ended.abort();
      // Any redraw, as after Esc, takes the likeness away.
      const isHeld = likeness?.isConnected;
      if (!likeness) return;
      swallowClick();
      if (isHeld && event.type === "pointerup") drop(app, event, home);
      else if (isHeld) app.cancel();
      likeness.remove();
      document.querySelector("#stage .lifted")?.classList.remove("lifted");
    };
    addEventListener("pointermove", move, { signal: ended.signal });
    addEventListener("pointerup", end, { signal: ended.signal });
    addEventListener("pointercancel", end, { signal: ended.signal });
  });
}
