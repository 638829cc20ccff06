// Where each thing of a view lies: as the spec's `table` says, and else where the rules suggest.

import { spec } from "./given.js";
import { guessedPlacings, guessedShape } from "./guesses.js";
import { axesOf, placesOf, seatOf } from "./shown.js";
import { worded } from "./words.js";

/** @import { Placing, Spot, View, Zone, ZoneSpot } from "./page.d.ts" */

class Layer {
  /** @param {View} view @param {Zone[]} zones */
  constructor(view, zones) {
    this.view = view;
    /** @template {{ name: string }} T @param {T[]} items */
    const byName = (items) => new Map(items.map((item) => [item.name, item]));
    this.zones = byName(zones);
    // The plates say whose turn it is.
    this.values = byName(
      view.values.filter(({ name, value }) => name !== "active" || !spec.seats.includes(value)),
    );
    this.arrays = byName(view.arrays);
    this.pieces = byName(view.pieces);
  }

  /** Takes what the placing names from what is still to be laid. Null if none of it is there.
   * @param {Placing} placing @param {boolean} isDeclared @returns {Spot | null} */
  lay({ area, names, shape, clicks }, isDeclared) {
    const name = names[names.length - 1];
    const seat = area === "seat" ? seatOf({ name }) : null;
    const label = worded(seat ? name.slice(seat.length + 1) : name);
    // Each seat has such a zone, and a command acts on the mover's.
    const isMovers = !seat || seat === this.view.active;
    const placed = { name, label, area, seat, shape, clicks: isMovers ? clicks : [], isDeclared };
    /** @template T @param {Map<string, T>} items */
    const take = (items, key = name) => {
      const item = items.get(key);
      items.delete(key);
      return item;
    };
    /** @param {string} suffix @param {number[]} indices @returns {ZoneSpot | null} */
    const zoneSpot = (suffix, indices) => {
      const zones = names.flatMap((each) => take(this.zones, each + suffix) ?? []);
      const open = zones.at(-1);
      if (!open) return null;
      const own = shape && shape !== "grid" ? shape : guessedShape(this.view, open);
      return { ...placed, sort: "zone", name: open.name, shape: own, zones, indices };
    };
    const [item, array, piece] = [take(this.values), take(this.arrays), take(this.pieces)?.piece];
    if (item) return { ...placed, sort: "value", item };
    if (array) return { ...placed, sort: "array", array };
    if (piece) return { ...placed, sort: "piece", piece };
    const axes = axesOf(name);
    if (!axes) return zoneSpot("", []);
    const cells = placesOf(axes).map((place) =>
      zoneSpot(
        `[${place}]`,
        place.map((index, at) => axes[at].indexOf(index)),
      ),
    );
    return cells.some(Boolean) ? { ...placed, sort: "zones", axes, cells } : null;
  }
}

/** With one for each seat where the `table` says `seat`. @param {View} view @returns {Placing[]} */
function declaredPlacings({ playing }) {
  return spec.placings.flatMap((/** @type {Placing} */ placing) =>
    placing.area === "seat"
      ? playing.map((seat) => ({ ...placing, names: placing.names.map((name) => `${seat}.${name}`) }))
      : placing,
  );
}

/** @param {View} view @param {Zone[]} backs the other seats' hidden zones @returns {Spot[]} */
export function spotsOf(view, backs = []) {
  const layer = new Layer(view, [...view.zones, ...backs]);
  const declared = declaredPlacings(view);
  // One element of an array may be placed apart from the rest.
  const isElement = (/** @type {Placing} */ { names }) => names[0].endsWith("]");
  const apart = new Map(declared.filter(isElement).map((placing) => [placing, layer.lay(placing, true)]));
  const spots = declared.map((placing) => apart.get(placing) ?? layer.lay(placing, true));
  const rest = {
    ...view,
    zones: [...layer.zones.values()],
    values: [...layer.values.values()],
    arrays: [...layer.arrays.values()],
    pieces: [...layer.pieces.values()],
  };
  spots.push(...guessedPlacings(rest).map((placing) => layer.lay(placing, false)));
  return spots.filter((spot) => spot !== null);
}

/** Where the others sit, clockwise from the viewer's left.
 * @param {string[]} playing @param {string | null} viewer null if nobody sits at the bottom */
export function seatsAround(playing, viewer) {
  if (!viewer) return { left: [], across: playing, right: [] };
  const at = playing.indexOf(viewer);
  const others = [...playing.slice(at + 1), ...playing.slice(0, at)];
  if (others.length < 3) return { left: [], across: others, right: [] };
  return { left: others.slice(0, 1), across: others.slice(1, -1), right: others.slice(-1) };
}
