// The lines that a `table` is taken to have for what it does not place. See looks.py for each zone's role.

import { isRing } from "./gauges.js";
import { zoneLook } from "./given.js";
import { lookOf } from "./readings.js";
import { axesOf, seatOf } from "./shown.js";

/** @import { Placing, View, Zone } from "./page.d.ts" */

const MOST_IN_A_ROW = 8;
const FEWEST_COLUMNS = 4;

/** @param {View} view @param {Zone} zone */
function isPickable({ options }, { name }) {
  return options.some((option) => option.args.some((arg) => arg.zone === name));
}

/** @param {View} view @param {Zone} zone */
export function guessedShape(view, zone) {
  const { role, kind } = zoneLook(zone.name);
  if (role === "hand" && (zone.pieces || zone.seat || isPickable(view, zone))) return "fan";
  const hasFigures = zone.pieces?.length && lookOf({ kind }).shape === "figure";
  if (role === "targets" || hasFigures || isPickable(view, zone)) return "row";
  return role === "row" && zone.pieces && zone.size <= MOST_IN_A_ROW ? "row" : "pile";
}

/** @param {string} area @param {string[]} names @param {string | null} shape @returns {Placing} */
function placing(area, names, shape = null) {
  return { area: seatOf({ name: names[0] }) ? "seat" : area, names, shape, clicks: [] };
}

/** Many zones to play from are columns. Each lies on the hidden zone with its index, or the one listed before.
 * @param {View} view @returns {Placing[]} */
function tableau(view) {
  const zones = view.zones.filter(({ name, seat }) => !seat && !name.includes(","));
  const columns = zones.filter((zone) => guessedShape(view, zone) === "fan");
  if (columns.length < FEWEST_COLUMNS) return [];
  const piles = new Set(zones.filter((zone) => guessedShape(view, zone) === "pile"));
  const indexOf = (/** @type {Zone} */ { name }) => name.split("[")[1];
  const laid = columns.map((zone) => {
    const twin = indexOf(zone) && [...piles].find((pile) => !pile.pieces && indexOf(pile) === indexOf(zone));
    const below = twin || zones[zones.indexOf(zone) - 1];
    const isOnIt = below && !below.pieces && piles.delete(below);
    return placing("middle", isOnIt ? [below.name, zone.name] : [zone.name], "column");
  });
  return [...[...piles].map(({ name }) => placing("top", [name], "pile")), ...laid];
}

/** @param {View} view @param {Zone} zone */
function zonePlacing(view, zone) {
  const [array] = zone.name.split("[");
  if (axesOf(array)) return placing("middle", [array]);
  const { role, kind } = zoneLook(zone.name);
  const isOwnRow = role === "row" && lookOf({ kind }).shape === "token" && !isPickable(view, zone);
  return placing(guessedShape(view, zone) === "row" && !isOwnRow ? "middle" : "bottom", [zone.name]);
}

/** @param {View} view with only what is still to be placed @returns {Placing[]} */
export function guessedPlacings(view) {
  const columns = tableau(view);
  const isLarge = (/** @type {View["values"][number]} */ item) => isRing(item) && !columns.length;
  return [
    ...columns,
    ...view.pieces.map(({ name }) => placing("middle", [name])),
    ...view.values.map((item) => placing(isLarge(item) ? "middle" : "bottom", [item.name])),
    ...view.arrays.map(({ name }) => placing("middle", [name])),
    ...view.zones.map((zone) => zonePlacing(view, zone)),
  ];
}
