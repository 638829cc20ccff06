// Dice, with pips up to six.

import { el } from "./dom.js";
import { say, valueText } from "./words.js";

/** @import { GameEvent, Value } from "./page.d.ts" */

/** The places of each face's pips on a grid of three by three. */
const FACES = ["", "4", "26", "246", "0268", "02468", "023568"];
const MOST_DICE = 12;

/** A roll from 1 is a die's. Any other is only a way to vary a number. @param {GameEvent[]} events */
export function diceIn(events) {
  return events.flatMap((event) =>
    event.type === "rolled" && event.low === 1 && event.high > 1 ? [event] : [],
  );
}

/** @param {Value} value */
export function dieElement(value, hasPips = true) {
  const face = hasPips && typeof value === "number" ? FACES[value] : undefined;
  const pip = (/** @type {string} */ at) =>
    el("i", { style: `grid-area:${1 + Math.floor(+at / 3)}/${1 + (+at % 3)}` });
  return el(
    "span.die",
    { role: "img", "aria-label": valueText(value) },
    face === undefined ? el("b", valueText(value)) : [...face].map(pip),
  );
}

/** Those that the move rolled. @param {GameEvent[]} events */
export function rollElement(events) {
  const dice = diceIn(events).slice(-MOST_DICE);
  const drawn = dice.map(({ value, high }) => dieElement(value, high <= 6));
  return dice.length > 0 && el(".dice", { role: "group", "aria-label": say("dice") }, drawn);
}
