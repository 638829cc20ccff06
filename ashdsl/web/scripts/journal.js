// The log: each move, and what it did, as the viewer may know it.

import { el } from "./dom.js";
import { hueOfName } from "./emblems.js";
import { moveText, refusalOf } from "./moves.js";
import { movesSince } from "./news.js";
import { happeningsOf, lineText, sentenceOf } from "./telling.js";
import { isolated, pieceTitle, say, valueText, worded } from "./words.js";

/** @import { Moment, Past, Viewer } from "./page.d.ts" */
/** @typedef {{ heading: string, sentences: { sort: string, text: string }[] }} Entry */

const MOST_LOGGED = 40;
const MOST_SENTENCES = 30;
const MOST_RECALLED = 12;

/** @type {WeakMap<Moment, Map<Viewer, Entry>>} */
const KNOWN = new WeakMap();

/** Events leave channels to the status. @param {Moment} moment @param {Moment} before */
function charges({ status }, before) {
  return status.channels.flatMap(({ name, value }, at) => {
    const was = before.status.channels[at].value;
    return was === value
      ? []
      : [{ sort: "change", text: `${isolated(worded(name))} ${valueText(was)} → ${valueText(value)}` }];
  });
}

/** Whether all that happened is that the card in the heading was played.
 * @param {import("./telling.js").Happening[]} happenings @param {string} heading */
function onlyRepeats([first, ...others], heading) {
  const piece = first?.sort === "move" && first.pieces.length === 1 && first.from && first.pieces[0];
  return piece && !others.length && heading.includes(pieceTitle(piece));
}

/** @param {Moment} moment @param {Viewer} viewer @returns {Entry} */
function written(moment, viewer) {
  const { before } = moment;
  const heading = moveText(moment, viewer);
  if (!before || moment.keepsSeal) return { heading, sentences: [] };
  const refusal = refusalOf(moment, viewer);
  // An event does not say whether its line is for the viewer alone.
  const own = new Map(moment.saidTo(viewer).map((line) => [lineText({ ...line, to: null }), lineText(line)]));
  const happenings = happeningsOf(moment.events(viewer), before.view(viewer), viewer);
  const all = (onlyRepeats(happenings, heading) ? [] : happenings).map((happening) => {
    const text = sentenceOf(happening);
    return { sort: happening.sort, text: own.get(text) ?? text };
  });
  const rest = all.length - MOST_SENTENCES;
  const sentences = [
    ...(refusal ? [{ sort: "refusal", text: refusal }] : []),
    ...all.slice(0, MOST_SENTENCES),
    ...(rest > 0 ? [{ sort: "note", text: say("andMore", rest) }] : []),
    ...charges(moment, before),
  ];
  return { heading, sentences };
}

/** @param {Moment} moment @param {Viewer} viewer @returns {Entry} */
export function entryOf(moment, viewer) {
  const entries = KNOWN.get(moment) ?? new Map();
  KNOWN.set(moment, entries);
  // A sealed answer is told once the last is in, and no longer if that is undone.
  if (!entries.has(viewer) || moment.keepsSeal) entries.set(viewer, written(moment, viewer));
  return entries.get(viewer);
}

/** @param {Moment} moment @param {Viewer} viewer @param {boolean} hasLines whether to tell what was said */
function entryElement(moment, viewer, hasLines) {
  const { heading, sentences } = entryOf(moment, viewer);
  const told = sentences.filter(({ sort }) => hasLines || sort !== "said");
  return el(
    "li",
    { style: moment.mover && `--hue:${hueOfName(moment.mover)}` },
    el("p.move", moment.mover && el("b", worded(moment.mover)), el("span", heading)),
    told.map(({ sort, text }) => el(`p.told.is-${sort}`, text)),
  );
}

/** A scene's own lines are in "The story so far". @param {Past} past @param {Viewer} viewer */
export function journalElement({ moments, place }, viewer) {
  const moves = moments.slice(Math.max(1, moments.length - MOST_LOGGED));
  const entries = moves.map((moment) => entryElement(moment, viewer, moment.status.phase !== "scene"));
  return el(
    "section.logged",
    el("h2", say("log")),
    entries.length
      ? el("ol.journal", { tabindex: "0", "aria-label": say("log") }, entries)
      : el("p.quiet", say("noLog")),
    place.peeks > 0 && el("p.peeks", say("peeks", place.peeks)),
  );
}

/** What has happened since the viewer's last move, for where the log is out of sight.
 * @param {Past} past @param {Viewer} viewer */
export function recapElement(past, viewer) {
  const moves = viewer
    ? movesSince(past, viewer)
    : past.moments
        .slice(1)
        .filter(({ reason }) => !reason)
        .slice(-1);
  const entries = moves.slice(-MOST_RECALLED).map((moment) => entryElement(moment, viewer, false));
  return entries.length > 0 && el("ol.recap", { tabindex: "0", "aria-label": say("latest") }, entries);
}
