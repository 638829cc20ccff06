// Starts the page.

import { App } from "./app.js";
import { byId } from "./dom.js";
import { spec } from "./given.js";
import { makeHook } from "./hook.js";
import { listenToKeys } from "./keys.js";
import { LANGUAGE, worded } from "./words.js";

export function openPage(workerScript) {
  const app = new App(workerScript);
  // They name every design, and the document should hold only what the player may see.
  byId("facts").remove();
  document.documentElement.lang = LANGUAGE === "zh" ? "zh-Hans" : "en";
  document.title = worded(spec.name);
  const hook = (globalThis.__ashdeck = makeHook(app));
  app.openAddress();
  listenToKeys(app);
  addEventListener("hashchange", () => {
    app.forgetSeat();
    app.openAddress();
  });
  requestAnimationFrame(() => requestAnimationFrame(() => (hook.canvasDrawn = true)));
}
