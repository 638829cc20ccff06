// Keys: digits press the stage's controls in order, and the arrows move among them.

import { openHelp } from "./help.js";
import { hideTip } from "./tips.js";

/** @import { App } from "./page.d.ts" */

const STEPS = new Map([
  ["ArrowLeft", -1],
  ["ArrowRight", 1],
]);

/** @param {string} selector */
function controls(selector) {
  const found = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(`#stage :is(${selector})`));
  return [...found].filter((control) => !control.closest("details:not([open])"));
}

/** False if the key means nothing here. @param {App} app @param {KeyboardEvent} event @param {HTMLElement} target */
function press(app, { key, ctrlKey, metaKey, repeat }, target) {
  const moves = "[data-legal], [data-refused]";
  const step = STEPS.get(key);
  if (ctrlKey || metaKey) {
    if (key.toLowerCase() !== "z") return false;
    app.undo();
  } else if (key === "Escape") {
    if (app.picked || app.playback.behind) app.cancel();
    hideTip();
  } else if (key === "?") {
    openHelp();
  } else if (key.toLowerCase() === "h") {
    app.hint();
  } else if (step && !target.closest("#panel")) {
    const all = controls(`${moves}, .outcome button`);
    all.at(all.includes(target) ? (all.indexOf(target) + step) % all.length : 0)?.focus();
  } else if (/^[1-9]$/.test(key)) {
    if (!repeat && !app.isCurtained) controls(moves)[Number(key) - 1]?.click();
  } else {
    // A key that is held down would press whichever button gets the focus next.
    return repeat && key === "Enter";
  }
  return true;
}

/** @param {App} app */
export function listenToKeys(app) {
  addEventListener("keydown", (event) => {
    const target = event.target instanceof HTMLElement ? event.target : document.body;
    const isElsewhere = target.closest("input, select, textarea") || document.querySelector("dialog[open]");
    if (!isElsewhere && !event.altKey && !event.isComposing && press(app, event, target))
      event.preventDefault();
  });
}
