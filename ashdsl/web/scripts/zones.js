// Where each zone goes, and zones laid open: as a row, or side by side as a tableau.

import { captioned, pickable } from "./controls.js";
import { el } from "./dom.js";
import { zoneLook } from "./given.js";
import { pieceAt } from "./known.js";
import { lookOf, pieceElement, pileElement } from "./pieces.js";
import { worded } from "./words.js";

const MOST_IN_A_ROW = 8;
const FEWEST_COLUMNS = 4;

/** `hand`, `targets`, `row` or `pile`. */
export function placeOf(view, zone) {
  const { role } = zoneLook(zone.name);
  const isPickable = view.options.some((option) => option.args.some((arg) => arg.zone === zone.name));
  if (role === "hand" && (zone.pieces || isPickable)) return "hand";
  if (role === "targets" || isPickable || (zone.pieces?.[0] && lookOf(zone.pieces[0]).shape === "figure"))
    return "targets";
  return role === "row" && zone.pieces && zone.size <= MOST_IN_A_ROW ? "row" : "pile";
}

export function spreadElement(app, zone, earlier, label = worded(zone.name), isColumn = false) {
  const before = earlier?.zones.find(({ name, size }) => name === zone.name && size === zone.size)?.pieces;
  const pieces = Array.from({ length: zone.size }, (_, index) => {
    const arg = { zone: zone.name, index, piece: pieceAt(zone, index) };
    const piece = pickable(app, arg, before?.[index]);
    return isColumn ? piece : captioned(app, arg, piece);
  });
  return el(
    zone.size > MOST_IN_A_ROW && !isColumn ? "section.zone.long" : "section.zone",
    { "data-zone": zone.name },
    el("h2", label),
    el(".spread", pieces.length ? pieces : el(".slot")),
  );
}

/** Laid open or as a pile, whichever its place is. */
export function zoneElement(app, view, zone, earlier, label) {
  return placeOf(view, zone) === "pile" ? pileElement(zone, label) : spreadElement(app, zone, earlier, label);
}

export function namedPieces(view, earlier) {
  const named = ({ name, piece }) => {
    const was = earlier?.pieces.find((other) => other.name === name)?.piece;
    return el("section.zone", el("h2", worded(name)), el(".spread", pieceElement(piece, was)));
  };
  return view.pieces.filter(({ piece }) => piece).map(named);
}

/** With many zones to play from, those and the piles make a tableau. The cells of a grid stay in their grid. */
export function tableauZones(view, zones) {
  const laid = zones.filter(
    (zone) => !zone.name.includes(",") && ["hand", "pile"].includes(placeOf(view, zone)),
  );
  return laid.filter((zone) => placeOf(view, zone) === "hand").length < FEWEST_COLUMNS ? [] : laid;
}

/** Each column lies under the hidden zone that has its index, or else that is shown just before it. */
export function tableauElement(app, view, zones, earlier) {
  const columns = zones.filter((zone) => placeOf(view, zone) === "hand");
  const piles = new Set(zones.filter((zone) => !columns.includes(zone)));
  const indexOf = (zone) => zone.name.split("[")[1];
  const column = (zone) => {
    const twin = indexOf(zone) && [...piles].find((pile) => !pile.pieces && indexOf(pile) === indexOf(zone));
    const above = twin || zones[zones.indexOf(zone) - 1];
    return el(
      ".column",
      above && !above.pieces && piles.delete(above) ? pileElement(above) : el("div"),
      spreadElement(app, zone, earlier, worded(zone.name), true),
    );
  };
  const laid = el(".columns", { style: `--columns:${columns.length}` }, columns.map(column));
  return el(
    ".tableau",
    el(
      ".piles",
      [...piles].map((zone) => pileElement(zone)),
    ),
    laid,
  );
}
