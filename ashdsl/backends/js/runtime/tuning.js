// Tunables, which are checked here and then never change.

import { CLASSES, DESIGNS, KINDS, MAX_INT, MEMBERS, PARAMS, Params, State, TUNABLES, derive } from "./generated.js";
import { FIXED } from "./pieces.js";
import { describe, numberOf } from "./values.js";

/** For each kind, its pieces' own fields: name, attribute, coding. */
export const FIELDS = new Map(
  KINDS.map(([kind]) => [kind, MEMBERS.filter((row) => row[0] === kind && !row[1]).map((row) => row.slice(2, 5))]),
);

export function isObject(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function decodePlain(coding, value, what) {
  if (coding === "int") {
    if (Number.isInteger(value) && Math.abs(value) <= MAX_INT) return value + 0;
    throw new RangeError(`${what} must be a whole number within ±10^12, not ${describe(value)}`);
  }
  if (coding !== "bool") return numberOf(coding, value, what);
  if (typeof value === "boolean") return value;
  throw new RangeError(`${what} must be true or false, not ${describe(value)}`);
}

export function ownPiece(s, kind, design, what) {
  const [, every] = KINDS.find(([name]) => name === kind);
  return s[every].items[numberOf(kind === "seat" ? kind : `kind ${kind}`, design, what)];
}

export function pieceKind(coding) {
  return coding.startsWith("piece ") ? coding.slice("piece ".length) : null;
}

function decodeTunable(s, coding, value, what) {
  if (pieceKind(coding) === null) return decodePlain(coding, value, what);
  return value === null ? null : ownPiece(s, pieceKind(coding), value, what);
}

function makeDesigns(s) {
  KINDS.forEach(([kind, every], number) => {
    const [Design, Piece] = CLASSES[number];
    for (const [, name, title] of DESIGNS.filter((row) => row[0] === kind)) {
      const design = Object.assign(new Design(), { index: s[every].size, name, title: title ?? name });
      s[every].add(new Piece(design, FIXED), false);
    }
  });
}

export function tunedState(tunables) {
  if (!isObject(tunables ?? {})) throw new RangeError("tunables must map names to values");
  const s = new State();
  s.params = new Params();
  s.params.pinned = new Map(Object.entries(tunables ?? {}));
  makeDesigns(s);
  const values = new Map([...Object.entries(TUNABLES), ...s.params.pinned]);
  const assign = (holder, attribute, coding, name) => {
    if (values.has(name)) holder[attribute] = decodeTunable(s, coding, values.get(name), name);
    values.delete(name);
  };
  for (const [name, attribute, coding] of PARAMS) assign(s.params, attribute, coding, name);
  for (const [kind, isStat, name, attribute, coding, written] of MEMBERS) {
    const [, every, tunable] = KINDS.find((row) => row[0] === kind);
    for (const piece of s[every].list()) {
      const holder = isStat ? piece.design : piece;
      if (written !== null) holder[attribute] = decodeTunable(s, coding, written, name);
      if (tunable) assign(holder, attribute, coding, `${piece.design.name}.${name}`);
    }
  }
  for (const name of values.keys()) {
    throw new RangeError(`there is no tunable '${name}'; write params.NAME or DESIGN.STAT`);
  }
  derive(s);
  return s;
}
