// Starts the page, or the worker that measures its studies.

import { App } from "./app.js";
import { byId } from "./dom.js";
import { spec } from "./given.js";
import { makeHook } from "./hook.js";
import { listenToKeys } from "./keys.js";
import { serveStudies } from "./measure.js";
import { LANGUAGE, worded } from "./words.js";

function openPage() {
  const app = new App(document.currentScript.textContent);
  // They name every design, and the document should hold only what the player may see.
  document.currentScript.remove();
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

if (globalThis.document) openPage();
else serveStudies();
