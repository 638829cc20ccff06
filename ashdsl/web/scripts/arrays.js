// Arrays, of values or of zones: one size makes a row, and two make a grid.

import { el } from "./dom.js";
import { hueAt } from "./emblems.js";
import { spec } from "./given.js";
import { axesOf, placesOf } from "./shown.js";
import { valueText, worded } from "./words.js";

/** @import { Axis, ShownArray, View, Zone } from "./page.d.ts" */
/** @typedef {{ name: string, axes: Axis[], zones: Zone[] }} ZoneArray */

/** As on graph paper, the first index runs across and the second up. An enum's members read downwards.
 * @param {Axis[]} axes @param {(at: number) => Node} cell */
function laidOut([across, up], cell) {
  if (!up)
    return el(
      ".row",
      across.map((index, at) => el("div", cell(at), el("small", valueText(index)))),
    );
  const rows = up.map((index, y) =>
    el(
      "tr",
      el("th", { scope: "row" }, valueText(index)),
      across.map((_, x) => el("td", cell(x * up.length + y))),
    ),
  );
  const heads = across.map((index) => el("th", { scope: "col" }, valueText(index)));
  return el(
    ".grid",
    el(
      "table",
      el("tbody", typeof up[0] === "number" ? rows.toReversed() : rows),
      el("tfoot", el("tr", el("td"), heads)),
    ),
  );
}

/** @param {ShownArray} array @param {View | null | undefined} earlier */
export function arrayElement({ name, axes, elements }, earlier, label = worded(name)) {
  const before = earlier?.arrays.find((other) => other.name === name)?.elements ?? elements;
  const cell = (/** @type {number} */ at) => {
    const value = elements[at];
    const seat = spec.seats.indexOf(value);
    const isBlank = value === null || value === false;
    return el(
      `span.cell${seat < 0 ? "" : ".seat"}${value === before[at] ? "" : ".changed"}`,
      { style: seat >= 0 && `--hue:${hueAt(seat)}` },
      !isBlank && (value === true ? "✓" : valueText(value)),
    );
  };
  return el("section.zone.array", { "data-array": name }, el("h2", label), laidOut(axes, cell));
}

/** The arrays that are there whole, and the other zones. @param {Zone[]} zones @returns {[ZoneArray[], Zone[]]} */
export function zoneArrays(zones) {
  const byName = new Map(zones.map((zone) => [zone.name, zone]));
  const arrays = [...new Set(zones.map(({ name }) => name.split("[")[0]))].flatMap((name) => {
    const axes = axesOf(name);
    const places = axes ? placesOf(axes) : [];
    const elements = places.flatMap((place) => byName.get(`${name}[${place}]`) ?? []);
    return axes && elements.length === places.length ? [{ name, axes, zones: elements }] : [];
  });
  const taken = new Set(arrays.flatMap((array) => array.zones));
  return [arrays, zones.filter((zone) => !taken.has(zone))];
}

/** @param {ZoneArray} array @param {(zone: Zone) => Node} draw */
export function zoneArrayElement({ name, axes, zones }, draw, label = worded(name)) {
  const cell = (/** @type {number} */ at) => (zones[at].size ? draw(zones[at]) : el(".slot"));
  return el("section.zone.array", { "data-array": name }, el("h2", label), laidOut(axes, cell));
}
