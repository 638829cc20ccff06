// What has happened since a seat last looked.

import { EVERYONE } from "./shown.js";

/** @import { Moment, Past, Viewer } from "./page.d.ts" */

/** From the start, or the seat's own last move, since that and its answer may leave nothing on the table.
 * @param {Past} past @param {Viewer} viewer */
export function momentsSince({ moments, now }, viewer) {
  const seat = viewer === EVERYONE ? now.status.active : viewer;
  const own = moments.findLastIndex((moment) => moment.before && !moment.reason && moment.mover === seat);
  // The answers that were sealed with the seat's own are news to it too.
  return moments.slice(moments.findLastIndex((moment, at) => at < own && !moment.keepsSeal) + 1);
}

/** @param {Past} past @param {Viewer} viewer */
export function movesSince(past, viewer) {
  return momentsSince(past, viewer).filter((moment) => moment.before && !moment.reason);
}

/** The lines that were for the viewer alone. @param {Moment[]} moments @param {Viewer} viewer */
export function privateLines(moments, viewer) {
  return moments.flatMap((moment) => moment.saidTo(viewer)).filter((line) => line.to);
}

/** What the last move said, after what the viewer has had no chance to read: the lines for it alone, and
 * against bots all that their moves said. @param {Past} past @param {Viewer} viewer */
export function linesFor(past, viewer) {
  const { moments, place } = past;
  const latest = moments.slice(moments.findLastIndex((moment) => !moment.reason && !moment.keepsSeal));
  const missed = momentsSince(past, viewer).filter((moment) => !latest.includes(moment));
  const said = (/** @type {Moment[]} */ some) => some.flatMap((moment) => moment.saidTo(viewer));
  return [...(place.rival ? said(missed) : privateLines(missed, viewer)), ...said(latest)];
}
