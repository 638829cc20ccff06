// Keys: digits press the stage's controls in order, and the arrows move among them.

import { byId } from "./dom.js";

const STEPS = new Map([
  ["ArrowLeft", -1],
  ["ArrowRight", 1],
]);

export function listenToKeys(app) {
  addEventListener("keydown", (event) => {
    const { key, target, ctrlKey, metaKey, altKey } = event;
    if (target.closest?.("input, select, textarea") || byId("sheet").open || altKey || event.isComposing)
      return;
    const controls = [...byId("stage").querySelectorAll("[data-legal], [data-refused]")].filter(
      (control) => !control.closest("details:not([open])"),
    );
    if (ctrlKey || metaKey) {
      if (key.toLowerCase() !== "z") return;
      app.undo();
    } else if (key === "Escape") {
      app.cancel();
    } else if (key.toLowerCase() === "h") {
      app.hint();
    } else if (STEPS.has(key) && controls.length && !target.closest?.("#panel")) {
      const at = controls.indexOf(target);
      controls.at(at < 0 ? 0 : (at + STEPS.get(key)) % controls.length).focus();
    } else if (/^[1-9]$/.test(key) && !event.repeat) {
      controls[key - 1]?.click();
    } else {
      return;
    }
    event.preventDefault();
  });
}
