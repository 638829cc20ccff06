// What a move changed, worked out from the viewer's views before and after it.

import { backsOf } from "./backs.js";
import { UNKNOWN, fieldsOf, placesOf } from "./shown.js";
import { pieceTitle, say, valueText, worded } from "./words.js";

/** @import { Moment, Piece, ShownArray, Value, View, Viewer, Zone } from "./page.d.ts" */

const MOST_NAMED = 5;

/** Compares the items that are in both lists. @template {{ name: string }} T
 * @param {T[]} earlier @param {T[]} later @param {(was: T, is: T) => string[]} compare */
function paired(earlier, later, compare) {
  const byName = new Map(earlier.map((item) => [item.name, item]));
  return later.flatMap((item) => {
    const was = byName.get(item.name);
    return was ? compare(was, item) : [];
  });
}

/** A screen reader passes over a question mark. @param {Value} value @returns {string} */
function spelled(value) {
  return value === UNKNOWN ? say("unknown") : valueText(value);
}

/** @param {string} label @param {string} from @param {string} to */
function change(label, from, to) {
  return from === to ? [] : [`${label} ${from} → ${to}`];
}

/** @param {Piece} was @param {Piece} is */
function inFields(was, is) {
  const earlier = fieldsOf(was);
  return Object.entries(fieldsOf(is)).flatMap(([name, value]) =>
    change(`${pieceTitle(is)}: ${worded(name)}`, spelled(earlier[name]), spelled(value)),
  );
}

/** @param {ShownArray} was @param {ShownArray} is */
function inArray(was, { name, axes, elements }) {
  const changed = placesOf(axes).flatMap((place, at) =>
    change(worded(`${name}[${place}]`), spelled(was.elements[at]), spelled(elements[at])),
  );
  return changed.length > MOST_NAMED ? [say("manyChanged", worded(name), changed.length)] : changed;
}

/** The titles in `pieces` beyond those in `others`. @param {Piece[]} pieces @param {Piece[]} others */
function surplus(pieces, others) {
  /** @type {Map<string, number>} */
  const left = new Map();
  for (const title of others.map(pieceTitle)) left.set(title, (left.get(title) ?? 0) + 1);
  return pieces.map(pieceTitle).filter((title) => {
    const count = left.get(title) ?? 0;
    left.set(title, count - 1);
    return count < 1;
  });
}

/** @param {Zone} was @param {Zone} is */
function inZone(was, is) {
  const [label, earlier, later] = [worded(is.name), was.pieces, is.pieces];
  const inSize = change(label, String(was.size), String(is.size));
  if (!earlier || !later) {
    const known = (/** @type {Zone} */ zone) => (zone.known ?? []).map(({ piece }) => piece);
    const seen = surplus(known(is), known(was));
    const titles = seen.length > MOST_NAMED ? seen.length : seen.join(", ");
    return seen.length ? [...inSize, `${say("seenIn", label)}: ${titles}`] : inSize;
  }
  const moved = [
    ...surplus(later, earlier).map((title) => `+${title}`),
    ...surplus(earlier, later).map((title) => `−${title}`),
  ];
  if (moved.length) return moved.length > MOST_NAMED ? inSize : [`${label} ${moved.join(" ")}`];
  return later.flatMap((piece, at) =>
    piece.design === earlier[at].design ? inFields(earlier[at], piece) : [],
  );
}

/** A named piece is among the values while it is unknown. @param {View} view */
function readings({ values, pieces }) {
  return [
    ...values.map(({ name, value }) => ({ name, text: spelled(value), piece: null })),
    ...pieces.map(({ name, piece }) => ({ name, text: piece ? pieceTitle(piece) : spelled(null), piece })),
  ];
}

/** @param {Moment} moment @param {Viewer} viewer @returns {string[]} */
export function changesOf(moment, viewer) {
  const before = moment.before ?? moment;
  const [was, is] = [before.view(viewer), moment.view(viewer)];
  const zones = (/** @type {Moment} */ at) => [...at.view(viewer).zones, ...backsOf(at, viewer)];
  const inReadings = paired(readings(was), readings(is), (from, to) =>
    from.piece && to.piece && from.text === to.text
      ? inFields(from.piece, to.piece)
      : change(worded(to.name), from.text, to.text),
  );
  return [
    ...inReadings,
    ...paired(was.arrays, is.arrays, inArray),
    // A piece may be shown both by a name and in its zone.
    ...paired(zones(before), zones(moment), inZone).filter((text) => !inReadings.includes(text)),
    ...paired(was.channels, is.channels, (from, to) =>
      change(worded(to.name), spelled(from.value), spelled(to.value)),
    ),
  ];
}
