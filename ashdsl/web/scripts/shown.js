// A kernel's view, arranged for drawing: only the seats that play, each thing once, and arrays apart.

import { ENUMS, spec } from "./given.js";

/** @import { Axis, KernelView, Piece, Value, View, Viewer } from "./page.d.ts" */

/** The viewer who knows only what every seat does. */
export const EVERYONE = "*";
/** Stands for a value that the viewer may not know. No name in a spec can be this. */
export const UNKNOWN = "?";

/** @type {Map<string, (string | number)[]>} */
const SIZES = new Map(spec?.arrays);

/** The seat in a name such as `north.hand`. @param {{ name: string }} item @returns {string | null} */
export function seatOf({ name }) {
  return spec.seats.find((/** @type {string} */ seat) => name.startsWith(`${seat}.`)) ?? null;
}

/** Undefined unless that is an array's name. @param {string} name @returns {Axis[] | undefined} */
export function axesOf(name) {
  const sizes = SIZES.get(seatOf({ name }) ? `seat${name.slice(name.indexOf("."))}` : name);
  return sizes?.map((size) => (typeof size === "string" ? ENUMS.get(size) : [...Array(size).keys()]));
}

/** The indices of each element, the last counting up first. @param {Axis[]} axes */
export function placesOf([first, second]) {
  return first.flatMap((a) => (second ? second.map((b) => [a, b]) : [[a]]));
}

/** A view has null for a field that the viewer may not know.
 * @param {Piece} piece @returns {Record<string, Value>} */
export function fieldsOf({ kind, fields }) {
  const isMasked = (/** @type {string} */ name) => spec.maskedFields.includes(`${kind}.${name}`);
  return Object.fromEntries(
    Object.entries(fields).map(([name, value]) => [name, value === null && isMasked(name) ? UNKNOWN : value]),
  );
}

/** Whatever is masked, a piece or an array too, becomes a plain value that is `UNKNOWN`.
 * @param {KernelView} view @param {Viewer} viewer @returns {View} */
export function arranged(view, viewer) {
  /** @type {string[]} */
  const playing = view.playing ?? spec.seats;
  /** @template {{ name: string }} T @param {T[]} items */
  const kept = (items) => {
    const named = items.map((item) => ({ ...item, name: item.name.replace(/^me\./, () => `${viewer}.`) }));
    const present = named.filter((item) => !seatOf(item) || playing.includes(seatOf(item) ?? ""));
    return [...new Map(present.map((item) => [item.name, item])).values()];
  };
  const unknown = (/** @type {string} */ name) => [{ name, value: UNKNOWN, maximum: null }];
  const values = view.values.flatMap(({ name, value, maximum, hidden }) =>
    hidden ? unknown(name) : Array.isArray(value) ? [] : [{ name, value, maximum }],
  );
  const bare = view.pieces.flatMap(({ name, piece, hidden }) =>
    hidden ? unknown(name) : piece?.kind === "seat" ? [{ name, value: piece.design, maximum: null }] : [],
  );
  const arrays = view.values.flatMap(({ name, value }) =>
    Array.isArray(value)
      ? [{ name, axes: axesOf(`show ${name}`) ?? axesOf(name) ?? [], elements: value.flat() }]
      : [],
  );
  return {
    ...view,
    playing,
    values: kept([...values, ...bare]),
    arrays: kept(arrays),
    pieces: kept(view.pieces.filter(({ piece, hidden }) => !hidden && piece?.kind !== "seat")),
    zones: kept(view.zones),
  };
}
