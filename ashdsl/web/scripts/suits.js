// Playing cards: an index in two corners, and pips or a court figure between them.

import { el } from "./dom.js";
import { lookOf, partOf } from "./readings.js";
import { valueText } from "./words.js";

/** @import { Piece } from "./page.d.ts" */

const LETTERS = new Map([
  [1, "A"],
  [11, "J"],
  [12, "Q"],
  [13, "K"],
  [14, "A"],
]);
const COURT = new Map([
  ["J", "♞"],
  ["Q", "♛"],
  ["K", "♚"],
]);
/** For 2 to 10, how far down the pips of the two side files stand, and those of the middle one, in sixths. */
const PIPS = [
  [[], [0, 6]],
  [[], [0, 3, 6]],
  [[0, 6], []],
  [[0, 6], [3]],
  [[0, 3, 6], []],
  [[0, 3, 6], [1.5]],
  [
    [0, 3, 6],
    [1.5, 4.5],
  ],
  [[0, 2, 4, 6], [3]],
  [
    [0, 2, 4, 6],
    [1, 5],
  ],
];
/** Keeps a phone from drawing the sign as an emoji. */
const AS_TEXT = "\ufe0e";

/** From the `table`, or else from a title such as "10♥". Null for any other piece. @param {Piece} piece */
export function playingIndex(piece) {
  const { suit, rank } = lookOf(piece).parts;
  if (!suit || !rank) {
    const [, first, second, third] =
      piece.title.match(/^(?:(10|[2-9AJQK]) ?([♠♥♦♣])|([♠♥♦♣]) ?(?:10|[2-9AJQK]))$/u) ?? [];
    const sign = second ?? third;
    return sign && (!piece.text || piece.text === piece.title)
      ? { suit: sign, rank: first ?? piece.title.slice(1).trim(), height: null }
      : null;
  }
  const [sign, height] = [partOf(piece, suit), partOf(piece, rank)];
  if (sign === null || height === null) return null;
  return {
    suit: String(valueText(sign)),
    rank: LETTERS.get(Number(height)) ?? String(valueText(height)),
    height,
  };
}

/** By suit, the colours in turn, and then by rank. Other pieces keep their order.
 * @param {Piece | null} a @param {Piece | null} b */
export function inHandOrder(a, b) {
  const [first, second] = [a && playingIndex(a), b && playingIndex(b)];
  if (!first || !second) return 0;
  const key = (/** @type {typeof first} */ { suit, rank, height }) =>
    `${"♣♦♠♥".indexOf(suit) + 1}${suit} ${height ?? [...LETTERS].findLast(([, letter]) => letter === rank)?.[0] ?? rank}`;
  return key(first).localeCompare(key(second), "en", { numeric: true });
}

/** @param {string} sign @param {number} count */
function pipsOf(sign, count) {
  const [sides, middle] = PIPS[count - 2];
  const pip = (/** @type {number} */ across, /** @type {number} */ down) =>
    el(down > 3 ? "i.turned" : "i", { style: `left:${across}%;top:${(100 * down) / 6}%` }, sign);
  return [sides.map((down) => [pip(0, down), pip(100, down)]), middle.map((down) => pip(50, down))];
}

/** @param {{ suit: string, rank: string }} index @param {HTMLElement | null} picture */
export function playingFace({ suit, rank }, picture) {
  const isSign = [...suit].length === 1;
  const sign = /[♠♥♦♣]/u.test(suit) && isSign ? suit + AS_TEXT : suit;
  const hasPips = isSign && !picture && Number(rank) >= 2 && Number(rank) <= 10;
  const court = COURT.get(rank);
  const hidden = { "aria-hidden": "true" };
  const index = (/** @type {string} */ selector) =>
    el(selector, hidden, el("b", rank), isSign && el("i", sign));
  return [
    index("span.index"),
    index("span.index.turned"),
    hasPips && el("span.pips", hidden, pipsOf(sign, Number(rank))),
    el(
      `span.centre${picture || court ? ".court" : ""}${isSign ? "" : ".word"}`,
      hidden,
      picture ?? [court && el("b", court + AS_TEXT), el("i", sign)],
    ),
  ];
}
