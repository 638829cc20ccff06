// Copies of a state, and the checkpoint that a policy looks ahead from.

import { ARRAYS, KINDS, State, VARIABLES, ZONES } from "./generated.js";
import { FIELDS } from "./tuning.js";

/** All but the zones and the tunables. References still lead to the source's pieces. */
function copyValues(source, target) {
  for (const [attribute, coding] of VARIABLES) {
    target[attribute] = coding === "data" ? source[attribute].slice() : source[attribute];
  }
  for (const [attribute] of ARRAYS) {
    target[attribute].items = source[attribute].list();
    target[attribute].size = source[attribute].size;
  }
  target.dice.forEach((dice, stream) => dice.follow(source.dice[stream]));
}

export function copyState(source) {
  const s = new State();
  copyValues(source, s);
  s.params = source.params;
  s.fault = source.fault;
  for (const [, every] of KINDS) s[every] = source[every];
  const twins = new Map();
  for (const [attribute] of ZONES) {
    for (const piece of source[attribute].list()) {
      twins.set(piece, piece.clone(s[attribute]));
      s[attribute].add(twins.get(piece), false);
    }
  }
  const relink = (holder, attribute, coding) => {
    if (coding.startsWith("piece ")) holder[attribute] = twins.get(holder[attribute]) ?? holder[attribute];
  };
  for (const [attribute, coding] of VARIABLES) relink(s, attribute, coding);
  for (const [zone, kind] of ZONES) {
    for (const [, attribute, coding] of FIELDS.get(kind)) {
      for (const piece of s[zone].list()) relink(piece, attribute, coding);
    }
  }
  return s;
}

// A checkpoint is used up before the next is taken, so one spare state serves them all.
let spareState = null;

export function checkpoint(s) {
  spareState ??= new State();
  copyValues(s, spareState);
  s.kept = ZONES.map(([attribute, kind]) => {
    const pieces = s[attribute].list();
    return { pieces, were: FIELDS.get(kind).length ? pieces.map((piece) => piece.clone(null)) : null };
  });
}

export function rollback(s) {
  copyValues(spareState, s);
  ZONES.forEach(([attribute, kind], number) => {
    const { pieces, were } = s.kept[number];
    const zone = s[attribute];
    zone.size = 0;
    for (const piece of pieces) {
      piece.zone = zone;
      zone.add(piece, false);
    }
    for (const [, field] of FIELDS.get(kind)) pieces.forEach((piece, at) => (piece[field] = were[at][field]));
  });
  s.kept = null;
}
