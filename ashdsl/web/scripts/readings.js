// What a piece shows of its stats and fields, by the spec's `table` or else by guess.

import { KINDS } from "./given.js";
import { UNKNOWN, fieldsOf } from "./shown.js";

/** @import { Look, Piece, Value } from "./page.d.ts" */

export const CORNERS = ["topLeft", "topRight", "bottomLeft", "bottomRight"];

/** @type {Look} */
const SEAT_LOOK = {
  name: "seat",
  shape: "figure",
  parts: {},
  marks: [],
  placed: [],
  tint: null,
  gauge: null,
  face: [],
  untold: [],
  told: [],
  fields: [],
};

/** @param {Pick<Piece, "kind">} piece @returns {Look} */
export function lookOf({ kind }) {
  return KINDS.get(kind) ?? SEAT_LOOK;
}

/** A kernel gives what a `table` computes as text. @param {Piece} piece @param {string} name @returns {Value} */
export function partOf(piece, name) {
  const text = piece.face?.[name];
  if (text === undefined) return fieldsOf(piece)[name] ?? piece.stats[name] ?? null;
  if (/^-?\d+$/.test(text)) return Number(text);
  return text === "true" ? true : text === "false" ? false : text === "none" ? null : text || null;
}

/** The `value` and `maximum` of a piece's bar; null if it has none. @param {Piece | null | undefined} piece */
export function gaugeOf(piece) {
  const names = piece && lookOf(piece).gauge;
  if (!piece || !names) return null;
  const members = { ...piece.stats, ...piece.fields };
  return { value: Number(members[names[0]]), maximum: Number(members[names[1]]) };
}

/** The fields that no other part of the piece tells. @param {Piece} piece */
function untoldFields(piece) {
  const { placed, gauge, titled, told } = lookOf(piece);
  const elsewhere = [...placed, ...(gauge ?? []), ...(titled ?? []), ...(piece.text ? told : [])];
  return Object.keys(piece.fields).filter((name) => !elsewhere.includes(name));
}

/** The declared marks that are set, and what else has left its default. @param {Piece} piece */
export function marksOf(piece) {
  const look = lookOf(piece);
  const usual = new Map(look.fields.map(([name, , value]) => [name, value]));
  const stats = look.untold.filter((name) => piece.text && !look.placed.includes(name) && piece.stats[name]);
  // An unknown field cannot be told from one that still points at nothing.
  const isUsual = (/** @type {string} */ name) =>
    (partOf(piece, name) === UNKNOWN ? null : partOf(piece, name)) === usual.get(name);
  return [
    ...look.marks.filter((name) => partOf(piece, name)),
    ...[...stats, ...untoldFields(piece)].filter((name) => !isUsual(name)),
  ];
}

/** The names of all that can change on a piece's face. @param {Piece} piece */
export function changingParts(piece) {
  const { gauge, parts, marks, titled } = lookOf(piece);
  const corners = CORNERS.flatMap((corner) => parts[corner] ?? []);
  return [...new Set([...(gauge ?? []), ...corners, ...marks, ...(titled ?? []), ...untoldFields(piece)])];
}
