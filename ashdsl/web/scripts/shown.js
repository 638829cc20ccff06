// A kernel's view, arranged for drawing: only the seats that play, each thing once, and arrays apart.

import { ENUMS, spec } from "./given.js";

/** @import { Axis, KernelView, View } from "./page.d.ts" */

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

/** With `isPublic`, it leaves out what `show` computes from `me`.
 * @param {KernelView} view @param {string | null} viewer @returns {View} */
export function arranged(view, viewer, isPublic = false) {
  /** @type {string[]} */
  const playing = view.playing ?? spec.seats;
  /** @template {{ name: string }} T @param {T[]} items */
  const kept = (items) => {
    const open = items.filter(({ name }) => !(isPublic && spec.personal.includes(name)));
    const named = open.map((item) =>
      spec.personal.includes(item.name)
        ? { ...item, name: item.name.replace(/^me\./, () => `${viewer}.`) }
        : item,
    );
    const present = named.filter((item) => !seatOf(item) || playing.includes(seatOf(item) ?? ""));
    return [...new Map(present.map((item) => [item.name, item])).values()];
  };
  const seats = view.pieces.flatMap(({ name, piece }) =>
    piece?.kind === "seat" ? [{ name, value: piece.design, maximum: null }] : [],
  );
  const arrays = view.values.flatMap(({ name, value }) =>
    Array.isArray(value)
      ? [{ name, axes: axesOf(`show ${name}`) ?? axesOf(name) ?? [], elements: value.flat() }]
      : [],
  );
  return {
    ...view,
    playing,
    values: kept([...view.values.filter(({ value }) => !Array.isArray(value)), ...seats]),
    arrays: kept(arrays),
    pieces: kept(view.pieces.filter(({ piece }) => piece?.kind !== "seat")),
    zones: kept(view.zones),
  };
}
