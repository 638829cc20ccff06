// Starts the page.

import { App } from "./app.js";
import { byId } from "./dom.js";
import { listenToGestures } from "./gestures.js";
import { gameTitle } from "./help.js";
import { makeHook } from "./hook.js";
import { listenToKeys } from "./keys.js";
import { IS_RIGHT_TO_LEFT, LANGUAGE } from "./language.js";
import { listenForPrinting } from "./print.js";
import { listenForTips } from "./tips.js";

export function openPage(workerScript) {
  const app = new App(workerScript);
  // They name every design, and the document should hold only what the player may see.
  byId("facts").remove();
  document.documentElement.lang = LANGUAGE === "zh" ? "zh-Hans" : LANGUAGE;
  document.documentElement.toggleAttribute("data-rtl", IS_RIGHT_TO_LEFT);
  document.title = gameTitle();
  const hook = (globalThis.__ashdeck = makeHook(app));
  app.openAddress(true);
  listenToGestures();
  listenForTips();
  listenToKeys(app);
  listenForPrinting(app, gameTitle);
  addEventListener("hashchange", () => app.openAddress(false));
  requestAnimationFrame(() => requestAnimationFrame(() => (hook.canvasDrawn = true)));
}
