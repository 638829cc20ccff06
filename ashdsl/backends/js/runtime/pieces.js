// Pieces and zones. A piece's `zone` is the one that holds it, FIXED, or null once it is removed.

import { MAX_PIECES } from "./generated.js";
import { Fault } from "./values.js";

/** Its pieces are the first `size` items. The array never shrinks, so a reused state allocates little. */
export class Zone {
  items = [];
  size = 0;

  list() {
    return this.items.slice(0, this.size);
  }

  add(piece, top) {
    const items = this.items;
    let at = this.size++;
    items[at] = piece;
    if (!top) return;
    for (; at > 0; at--) items[at] = items[at - 1];
    items[0] = piece;
  }

  addAll(other) {
    for (let at = 0; at < other.size; at++) this.items[this.size + at] = other.items[at];
    this.size += other.size;
  }

  take(at) {
    const items = this.items;
    const piece = items[at];
    for (const size = --this.size; at < size; at++) items[at] = items[at + 1];
    return piece;
  }

  /** Turns the last `count` pieces into the first. */
  raise(count) {
    const pieces = this.list();
    for (let at = 0; at < this.size; at++) this.items[(at + count) % this.size] = pieces[at];
  }
}

export const FIXED = new Zone();

export function present(piece, site) {
  if (piece === null) throw new Fault("nonePiece", site);
  return piece;
}

export function changeable(piece, site) {
  if (present(piece, site).zone === FIXED) throw new Fault("fixedPiece", site);
  return piece;
}

export function sameDesign(a, b) {
  return a !== null && b !== null && a.design === b.design;
}

export function liesIn(piece, zone) {
  return piece !== null && piece.zone === zone;
}

export function pieceAt(zone, index, site) {
  if (index < 0 || index >= zone.size) throw new Fault("badIndex", site);
  return zone.items[index];
}

function countPieces(s, more, site) {
  if (s.pieces + more > MAX_PIECES) throw new Fault("limit", site);
  s.pieces += more;
}

export function copyPiece(s, piece, zone, top, site) {
  const made = present(piece, site).clone(zone);
  countPieces(s, 1, site);
  zone.add(made, top);
  return made;
}

export function copyZone(s, source, zone, top, site) {
  const count = source.size;
  countPieces(s, count, site);
  for (let at = 0; at < count; at++) zone.add(source.items[at].clone(zone), false);
  if (top) zone.raise(count);
}

function liftPiece(piece, site) {
  if (piece === null || piece.zone === null) throw new Fault("nonePiece", site);
  if (piece.zone === FIXED) throw new Fault("fixedPiece", site);
  const items = piece.zone.items;
  const size = --piece.zone.size;
  let at = 0;
  while (items[at] !== piece) at++;
  for (; at < size; at++) items[at] = items[at + 1];
}

export function movePiece(piece, zone, top, site) {
  liftPiece(piece, site);
  zone.add(piece, top);
  piece.zone = zone;
}

export function moveZone(source, zone, top) {
  if (source === zone) return;
  for (let at = 0; at < source.size; at++) {
    source.items[at].zone = zone;
    zone.add(source.items[at], false);
  }
  if (top) zone.raise(source.size);
  source.size = 0;
}

export function removePiece(s, piece, site) {
  liftPiece(piece, site);
  piece.zone = null;
  s.pieces -= 1;
}

export function retireZone(s, zone) {
  for (let at = 0; at < zone.size; at++) zone.items[at].zone = null;
  s.pieces -= zone.size;
  zone.size = 0;
}

export function titleOf(piece) {
  return piece === null ? "none" : piece.design.title;
}

export function designName(piece) {
  return piece === null ? null : piece.design.name;
}

export function designNames(zone) {
  return zone.list().map(designName);
}
