// What of a move every seat may know.

import { TITLES, spec, zoneLook } from "./given.js";
import { identity, savedTitle, surplus } from "./saved.js";

/** @import { Argument, Moment, SavedPiece } from "./page.d.ts" */

/** The pieces that a move named. Null stands for one that left a hidden zone and came to no open one.
 * @param {Moment} moment */
export function openPieces({ before, unsealed, option }) {
  if (!before || !unsealed || !option) return [];
  const isOpen = (/** @type {Argument} */ { zone, piece }) => {
    if (!spec.seats.length || !zoneLook(zone).hidden) return true;
    const key = piece && identity([piece.design, piece.fields]);
    const reached = Object.entries(unsealed.saved.zones).filter(
      ([name, pieces]) =>
        name !== zone && surplus(pieces, before.saved.zones[name]).some((each) => identity(each) === key),
    );
    // If one such piece came into the open and another into hiding, there is no telling which this was.
    return reached.length > 0 && reached.every(([name]) => !zoneLook(name).hidden);
  };
  return option.args.map((arg) => (isOpen(arg) ? arg.piece : null));
}

/** Whether the move's label may name a hidden piece that is none of its arguments. @param {Moment} moment */
export function hasPrivateLabel({ before, option }) {
  return spec.privateLabels.some(
    (/** @type {string[]} */ [asking, name]) =>
      asking === (before?.status.asking ?? null) && name === option?.name,
  );
}

/** The move's lines, less any that names a design of which every piece was hidden and still is.
 * @param {Moment} moment */
export function openLines(moment) {
  if (!moment.status.lines.length) return [];
  const piecesOf = (/** @type {Moment} */ { saved }, /** @type {boolean} */ isHidden) =>
    Object.entries(saved.zones).flatMap(([name, pieces]) =>
      zoneLook(name).hidden === isHidden ? pieces : [],
    );
  const before = moment.before ?? moment;
  const titlesOf = (/** @type {SavedPiece} */ piece) => [
    TITLES.get(piece[0]) || piece[0],
    savedTitle(moment, piece),
  ];
  const hidden = piecesOf(moment, true);
  const open = [...piecesOf(before, false), ...piecesOf(moment, false)];
  const known = new Set([...open, ...surplus(piecesOf(before, true), hidden)].flatMap(titlesOf));
  const secret = new Set(hidden.flatMap(titlesOf).filter((title) => !known.has(title)));
  // One title may be part of another, so the longest are looked for first.
  const titles = [...known, ...secret].toSorted((a, b) => b.length - a.length);
  return moment.status.lines.filter(({ text }) =>
    titles.every((title) => {
      const isNamed = text.includes(title);
      text = text.replaceAll(title, "\n");
      return !(isNamed && secret.has(title));
    }),
  );
}
