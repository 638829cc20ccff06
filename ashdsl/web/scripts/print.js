// Print and play: the cards at 63 × 88 mm, nine to a sheet. They come from a fresh start, not from the run.

import { byId, el, fill } from "./dom.js";
import { kernel, spec, tunablesWith } from "./given.js";
import { speaking } from "./language.js";
import { pieceElement } from "./pieces.js";
import { lookOf, partOf } from "./readings.js";
import { unlessFault } from "./session.js";
import { say } from "./words.js";

/** @import { App, Piece, Play } from "./page.d.ts" */

const PER_SHEET = 9;
const MOST_SHEETS = 120;
const SMALLEST_TYPE = 0.55;

/** @returns {string[][]} */
function printedDesigns() {
  return spec.designs.filter((/** @type {string[]} */ [kind]) => {
    const { shape, parts } = lookOf({ kind });
    return shape === "card" || parts.copies;
  });
}

export function canPrint() {
  return spec.entries.length > 0 && printedDesigns().length > 0;
}

/** As many as the `table` says, or else those that the game starts with, or else one.
 * @param {Play} play @param {string[]} design @returns {{ piece: Piece, count: number }[]} */
function cardsOf(play, [kind, design, title]) {
  const bare = { id: null, kind, design, title: title ?? design, text: "", stats: {}, fields: {} };
  const own = unlessFault(() => play.design(design));
  const { copies } = lookOf({ kind }).parts;
  if (own && copies) return [{ piece: own, count: Number(partOf(own, copies)) }];
  /** @type {Map<string, { piece: Piece, count: number }>} */
  const alike = new Map();
  for (const piece of unlessFault(() => play.copies(design)) ?? []) {
    const key = JSON.stringify([piece.fields, piece.title]);
    alike.set(key, { piece, count: 1 + (alike.get(key)?.count ?? 0) });
  }
  const sorted = [...alike].sort(([a], [b]) => a.localeCompare(b, "en", { numeric: true }));
  return sorted.length ? sorted.map(([, card]) => card) : [{ piece: own ?? bare, count: 1 }];
}

/** @param {HTMLElement[]} cards @param {string} caption */
function sheetElement(cards, caption) {
  const marks = [0, 1, 2, 3].flatMap((at) =>
    ["down", "across"].map((way) => el(`i.cut.${way}`, { style: `--at:${at}` })),
  );
  return el(".leaf", el(".cards", marks, cards), el("small", caption));
}

/** Long text is set smaller, since a printed card cannot grow. @param {HTMLElement[]} cards */
function shrinkToFit(cards) {
  let crowded = cards;
  for (let size = 0.95; size >= SMALLEST_TYPE && crowded.length; size -= 0.05) {
    crowded = crowded.filter((card) => card.scrollHeight > card.clientHeight + 1);
    for (const card of crowded) card.style.setProperty("--type", size.toFixed(2));
  }
}

/** @param {App} app @param {string} title */
function layOutSheets({ place }, title) {
  if (!canPrint()) return;
  const start = () => kernel.start(spec.defaultEntry ?? spec.entries[0].name, 1, tunablesWith(place.changes));
  const play = unlessFault(start, (fault) => fault.play);
  const deck = play
    ? printedDesigns()
        .flatMap((design) => cardsOf(speaking(play), design))
        .filter(({ count }) => count > 0)
    : [];
  const total = deck.reduce((sum, { count }) => sum + count, 0);
  const isTooMany = total > PER_SHEET * MOST_SHEETS;
  const cards = deck.flatMap(({ piece, count }) =>
    Array.from({ length: isTooMany ? 1 : count }, (_, at) => {
      const card = pieceElement(piece, null, null, "card");
      if (count > 1) card.append(el("small.copy", isTooMany ? `×${count}` : `${at + 1} / ${count}`));
      return card;
    }),
  );
  const count = Math.ceil(cards.length / PER_SHEET);
  const sheets = Array.from({ length: count }, (_, at) =>
    sheetElement(cards.slice(at * PER_SHEET, (at + 1) * PER_SHEET), say("sheetOf", title, at + 1, count)),
  );
  fill(byId("print"), sheets);
  shrinkToFit(cards);
}

/** @param {App} app @param {() => string} title */
export function listenForPrinting(app, title) {
  addEventListener("beforeprint", () => layOutSheets(app, title()));
  addEventListener("afterprint", () => fill(byId("print")));
}
