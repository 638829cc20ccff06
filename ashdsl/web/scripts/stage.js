// Draws the page from the app's state, and keeps what is new in sight.

import { chartCanvas, drawCourse, drawNothing } from "./chart.js";
import { curtainElement } from "./curtain.js";
import { button, byId, el, fill } from "./dom.js";
import { keepingFocus } from "./focus.js";
import { barParts, sideParts } from "./frame.js";
import { keepClearOfPointer } from "./gestures.js";
import { introElement } from "./help.js";
import { loopElement } from "./loop.js";
import { useChanges } from "./meanings.js";
import { animate, stopMotion, takeStock } from "./motion.js";
import { noticeElements } from "./notices.js";
import { Picker } from "./picker.js";
import { unlessFault } from "./session.js";
import { closeSheet } from "./sheet.js";
import { sceneElement } from "./story.js";
import { tableElement } from "./table.js";
import { hideTip } from "./tips.js";
import { faultText, say } from "./words.js";

/** @import { App, Moment, Session, View, Viewer } from "./page.d.ts" */

/** @type {{ moment?: Moment, viewer?: Viewer, isScene?: boolean }} */
let drawn = {};

/** The view before the last move that took effect. A new fight's numbers are no change from the last one's.
 * @param {Moment[]} moments @param {Viewer} viewer @param {View} view */
function earlierView(moments, viewer, view) {
  const before = moments.findLast((moment) => !moment.reason && !moment.keepsSeal)?.before?.view(viewer);
  if (!before) return null;
  const isSameFight =
    before.encounter === view.encounter && (before.phase === "fight" || view.phase !== "fight");
  return isSameFight ? before : { ...before, values: [], arrays: [], pieces: [], zones: [] };
}

/** @param {App} app @param {Session} session */
function look(app, session) {
  const now = app.playback.behind ?? session.now;
  const moments = session.moments.slice(0, session.moments.lastIndexOf(now) + 1);
  app.past = { moments, now, place: session.place };
  app.view = app.viewOf(now);
  app.earlier = earlierView(moments, app.viewer, app.view);
  app.picker = new Picker(app.view.options, app.picked);
  return app.view.phase === "scene" || (session.sort === "story" && app.view.phase !== "fight");
}

/** @param {App} app */
function notPlaying(app) {
  const noteFault = (/** @type {object} */ fault) => void (app.fault = fault);
  const loop = app.place.loop && unlessFault(() => loopElement(app.place), noteFault);
  if (loop) return [introElement(app), noticeElements(app), loop];
  drawNothing();
  const reset = button(
    ".primary",
    "reset all",
    () => app.open({ ...app.place, changes: new Map() }),
    say("reset"),
  );
  const trouble = app.fault
    ? [el("h2", say("fault")), el("p", faultText(/** @type {any} */ (app.fault))), reset]
    : el("p", say("nothing"));
  return el("article.loop", el("section.outcome.trouble", { role: "alert" }, trouble), chartCanvas());
}

/** @param {App} app @param {Session} session @param {boolean} isScene */
function playing(app, session, isScene) {
  drawCourse(app.past, app.viewer);
  if (!app.isCurtained) return [introElement(app), (isScene ? sceneElement : tableElement)(app)];
  return [
    introElement(app),
    (app.notice || app.bots.thought) && noticeElements(app),
    curtainElement(app, session),
  ];
}

/** @param {boolean} isScene @param {boolean} isNewPage */
function bringIntoSight(isScene, isNewPage) {
  const find = (/** @type {string} */ selector) => document.querySelector(`#stage ${selector}`);
  const refusal = find(".notice:not(.calm)");
  if (isNewPage && !(isScene && find(".past[open]"))) scrollTo(0, 0);
  if (isScene && isNewPage) find(".fresh-lines")?.scrollIntoView({ block: "nearest" });
  (refusal ?? (isScene ? null : find(".outcome")))?.scrollIntoView({ block: "nearest" });
}

/** @param {App} app @param {boolean} hasMoved */
export function drawPage(app, hasMoved) {
  const { session, viewer } = app;
  useChanges(app.place.changes);
  const isScene = session ? look(app, session) : false;
  const moment = session ? app.past.now : undefined;
  const isSameViewer = viewer === drawn.viewer;
  const isNextMove =
    moment && moment !== drawn.moment && drawn.moment && app.past.moments.includes(drawn.moment);
  const stock = takeStock(isSameViewer);
  hideTip();
  stopMotion();
  if (!isSameViewer) closeSheet();
  keepingFocus(() => {
    byId("room")?.classList.toggle("fresh", hasMoved && (moment !== drawn.moment || !isSameViewer));
    fill(byId("bar"), barParts(app));
    fill(byId("stage"), session ? playing(app, session, isScene) : notPlaying(app));
    fill(byId("side"), session && sideParts(app, isScene));
  });
  for (const log of document.querySelectorAll("#side .journal, .table .recap"))
    log.scrollTop = log.scrollHeight;
  if (moment && (isNextMove || !isSameViewer)) {
    const isTurned = isScene ? !moment.reason : drawn.isScene || (app.isCurtained && !isSameViewer);
    bringIntoSight(isScene, Boolean(isTurned));
    const isOneMove = moment.before === drawn.moment || (moment === drawn.moment && moment.before);
    app.playback.noteMove(isOneMove && !app.isCurtained ? animate(stock, moment.events(viewer)) : 0);
  }
  keepClearOfPointer(document.querySelector("#stage :is(.curtain, .outcome) .buttons"));
  if (session) app.playback.goOn(session);
  drawn = { moment, viewer, isScene };
}
