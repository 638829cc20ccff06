// The backs of the other seats' hidden zones, where `show` gives each seat only its own.

import { spec } from "./given.js";

/** @import { Moment, Viewer, Zone } from "./page.d.ts" */

/** Every seat knows a zone's size, and nothing else is taken from its owner's view.
 * @param {Moment} moment @param {Viewer} viewer @returns {Zone[]} */
export function backsOf(moment, viewer) {
  if (!spec.backs.length) return [];
  const { playing, zones } = moment.view(viewer);
  const shown = new Set(zones.map(({ name }) => name));
  return playing.flatMap((seat) => {
    const names = spec.backs.map((/** @type {string} */ name) => `${seat}.${name}`);
    return moment
      .view(seat)
      .zones.filter(({ name }) => names.includes(name.split("[")[0]) && !shown.has(name))
      .map(({ name, size }) => ({ name, seat, size, pieces: null }));
  });
}
