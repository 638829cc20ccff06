// The pieces in a save, which has their designs and fields but not their titles.

import { KINDS, spec } from "./given.js";
import { designTitle, pieceTitle, valueText, worded } from "./words.js";

/** @import { Moment, SavedPiece } from "./page.d.ts" */

/** For each design whose title may be computed, the fields that it reads. @type {Map<string, string[] | null>} */
const TITLED = new Map(
  spec?.designs.map((/** @type {string[]} */ [kind, name]) => [name, KINDS.get(kind).titled]),
);

/** @type {WeakMap<Moment, Map<string, string>>} */
const titlesSeen = new WeakMap();

/** The same for two pieces that go by the same title. @param {SavedPiece} piece */
export function identity([design, fields]) {
  return [design, ...(TITLED.get(design) ?? []).map((name) => fields?.[name])].join(" ");
}

/** The pieces that `zone` holds beyond those of `other`. @param {SavedPiece[]} zone @param {SavedPiece[]} other */
export function surplus(zone, other) {
  const left = new Map();
  for (const key of other.map(identity)) left.set(key, (left.get(key) ?? 0) + 1);
  return zone.filter((piece) => {
    const key = identity(piece);
    return left.set(key, (left.get(key) ?? 0) - 1).get(key) < 0;
  });
}

/** Those in any seat's view. @param {Moment} moment */
function titlesAt(moment) {
  let titles = titlesSeen.get(moment);
  if (!titles) {
    const views = [moment.view(), ...moment.view().playing.map((seat) => moment.view(seat))];
    const pieces = views.flatMap(({ zones, options }) => [
      ...zones.flatMap((zone) => zone.pieces ?? []),
      ...options.flatMap(({ args }) => args.flatMap(({ piece }) => piece ?? [])),
    ]);
    titles = new Map(pieces.map((piece) => [identity([piece.design, piece.fields]), pieceTitle(piece)]));
    titlesSeen.set(moment, titles);
  }
  return titles;
}

/** A computed title that no view holds, before or after the move, is told by its fields.
 * @param {Moment} moment @param {SavedPiece} piece @returns {string} */
export function savedTitle(moment, piece) {
  const [design, fields] = piece;
  const titled = TITLED.get(design);
  if (!titled) return designTitle(design);
  const seen =
    titlesAt(moment).get(identity(piece)) ?? titlesAt(moment.before ?? moment).get(identity(piece));
  const told = titled.map((name) => `${worded(name)} ${valueText(fields?.[name])}`).join(", ");
  return seen ?? (told ? `${designTitle(design)} (${told})` : designTitle(design));
}
