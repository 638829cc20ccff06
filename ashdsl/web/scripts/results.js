// How a fight between seats came out: the winner or a draw, and the ranks.

import { el } from "./dom.js";
import { hueOfName } from "./emblems.js";
import { listed, say, worded } from "./words.js";

/** @import { Moment, View } from "./page.d.ts" */

/** The seats in first place. Empty where the rules say only that the first of several lost.
 * @param {View} view @param {string | null} quitter */
function leadersOf({ ranks, playing, won }, quitter) {
  if (ranks && playing.length > 1) return playing.filter((seat) => ranks[seat] === 1);
  if (quitter) return playing.filter((seat) => seat !== quitter);
  return won ? playing.slice(0, 1) : playing.length === 2 ? playing.slice(1) : [];
}

/** @param {string[]} leaders @param {string[]} playing @returns {string} */
function resultText(leaders, playing) {
  if (!leaders.length) return say("seatLoses", worded(playing[0]));
  return leaders.length === 1 ? say("seatWins", worded(leaders[0])) : say("draw");
}

/** A mood, a heading, and a sentence or null. `own` is the seat of a person who plays against bots.
 * @param {Moment} moment @param {View} view @param {string | null} own */
export function seatsVerdict(moment, view, own) {
  const quitter = moment.command === "concede" ? moment.mover : null;
  const leaders = leadersOf(view, quitter);
  const result = resultText(leaders, view.playing);
  const isShared = leaders.length > 1 && leaders.length < view.playing.length;
  const sharing = isShared ? say("shareFirst", listed(leaders.map(worded))) : null;
  const conceded = quitter && say("seatConcedes", worded(quitter));
  if (!own) return conceded ? ["ended", conceded, sharing ?? result] : ["ended", result, sharing];
  const detail = conceded ?? sharing ?? (leaders.length > 1 ? null : result);
  if (!leaders.length && own !== view.playing[0]) return ["ended", result, null];
  if (!leaders.includes(own)) return ["lost", say("defeat"), detail];
  return leaders.length > 1 ? ["ended", say("draw"), detail] : ["won", say("victory"), detail];
}

/** One of several fights. Its ranks are gone once the next has begun. @param {View} view @param {boolean} won */
export function fightResult(view, won) {
  if (view.ranks === null && !won) return say("seatDoesNotWin", worded(view.playing[0]));
  return resultText(leadersOf({ ...view, won }, null), view.playing);
}

/** Of two seats, the verdict says it all. @param {View} view */
export function ranksElement({ ranks, playing }) {
  if (!ranks || playing.length < 3) return null;
  const row = (/** @type {string} */ seat) =>
    el("li", { style: `--hue:${hueOfName(seat)}` }, el("b", ranks[seat]), " ", worded(seat));
  return el(
    "ol.ranks",
    { "aria-label": say("ranks") },
    playing.toSorted((a, b) => ranks[a] - ranks[b]).map(row),
  );
}
