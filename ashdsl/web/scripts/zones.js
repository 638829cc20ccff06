// A zone as a row, a fan, a column or a pile.

import { captioned, coverButton, pickable } from "./controls.js";
import { el } from "./dom.js";
import { zoneLook } from "./given.js";
import { knownElement, pieceAt } from "./known.js";
import { explained } from "./meanings.js";
import { numbersOf, pieceKey } from "./picker.js";
import { pieceElement } from "./pieces.js";
import { CORNERS, lookOf } from "./readings.js";
import { openSheet } from "./sheet.js";
import { inHandOrder } from "./suits.js";
import { say } from "./words.js";

/** @import { App, Argument, Piece, ZoneSpot } from "./page.d.ts" */

const MOST_IN_A_ROW = 8;
/** More backs than this say nothing that the count does not. */
const MOST_BACKS = 20;

/** @param {ZoneSpot} spot @returns {Argument[]} */
function slotsOf({ zones }) {
  return zones.flatMap((zone) =>
    Array.from({ length: zone.size }, (_, index) => ({
      zone: zone.name,
      index,
      piece: pieceAt(zone, index),
    })),
  );
}

/** A shuffled pile does not show its order, even if its pieces are no secret. @param {ZoneSpot} spot */
function isShuffled({ name }) {
  return zoneLook(name).role === "stock";
}

/** @param {ZoneSpot} spot @param {Piece[]} pieces */
function openPile(spot, pieces) {
  const sortKey = (/** @type {Piece} */ { design, title, fields }) =>
    `${design} ${title} ${Object.values(fields)}`;
  const sorted = pieces.toSorted((a, b) => sortKey(a).localeCompare(sortKey(b), "en", { numeric: true }));
  const listed = (isShuffled(spot) ? sorted : pieces).map((piece) => pieceElement({ ...piece, id: null }));
  openSheet(
    `${spot.label} · ${pieces.length}`,
    isShuffled(spot) && el("p.quiet", say("sorted")),
    el(".spread", listed),
  );
}

/** @param {App} app @param {ZoneSpot} spot @param {Argument[]} slots @param {boolean} isCovered */
function pileParts(app, spot, slots, isCovered) {
  const top = slots.at(-1);
  if (!top) return [el(".spread", el(".slot"))];
  const isHeld = app.picker.path.includes(pieceKey(top));
  // Where others of it can be picked too, they are all laid out under the question.
  const isOnlyTop = slots.slice(0, -1).every((slot) => !app.picker.leadsTo(pieceKey(slot)).length);
  const isOpen = spot.zones.findLast(({ size }) => size)?.pieces && !isShuffled(spot);
  const face =
    isOnlyTop || isHeld
      ? pickable(app, isOpen ? top : { ...top, piece: null })
      : pieceElement(isOpen ? top.piece : null);
  const pieces = spot.zones.flatMap((zone) => zone.pieces ?? []);
  const opens =
    !isCovered && !face.matches("button") && pieces.length > 0 && spot.zones.every((zone) => zone.pieces);
  const opener = {
    type: "button",
    "data-key": `pile ${spot.name}`,
    "aria-label": say("lookInto", spot.label),
  };
  return [
    el(slots.length > 1 ? ".spread.thick" : ".spread", face, el("b.count", slots.length)),
    opens && el("button.cover.opener", { ...opener, onclick: () => openPile(spot, pieces) }),
  ];
}

/** A command that takes a place in the row is sent by a click on that gap.
 * @param {App} app @param {ZoneSpot} spot @param {HTMLElement[]} pieces */
function withGaps(app, { clicks, indices }, pieces) {
  const options = indices.length ? [] : app.picker.clickable(clicks);
  const gap = (/** @type {number} */ at) =>
    coverButton(
      app,
      options.filter((option) => String(numbersOf(option)) === String(at)),
      ".gap",
    );
  return options.length
    ? [gap(0), ...pieces.flatMap((piece, at) => [piece, gap(at + 1)])].filter(Boolean)
    : pieces;
}

/** @param {App} app @param {ZoneSpot} spot @param {Argument[]} slots */
function spreadParts(app, spot, slots) {
  const isBack = (/** @type {Argument} */ slot) => !slot.piece && !app.picker.leadsTo(pieceKey(slot)).length;
  const drawn = slots.filter((slot, at) => at < MOST_BACKS || !isBack(slot));
  // An order that a command counts places by must stay as it is.
  if (spot.shape === "fan" && !spot.clicks.length) drawn.sort((a, b) => inHandOrder(a.piece, b.piece));
  const hasCorners = CORNERS.some((corner) => lookOf(zoneLook(spot.name)).parts[corner]);
  const isTerse = spot.shape === "column" || (spot.isDeclared && hasCorners && slots.length > MOST_IN_A_ROW);
  const pieces = drawn.map((slot) =>
    isTerse ? pickable(app, slot) : captioned(app, slot, pickable(app, slot)),
  );
  const laid =
    spot.shape === "fan" ? pieces.map((piece, at) => el(".held", { style: `--at:${at}` }, piece)) : pieces;
  const all = withGaps(app, spot, laid);
  const count =
    slots.length > 1 && spot.shape !== "column" && slots.some(isBack) && el("b.count", slots.length);
  return el(".spread", { style: `--cards:${drawn.length}` }, all.length ? all : el(".slot"), count);
}

/** @param {App} app @param {ZoneSpot} spot @returns {HTMLElement} */
export function zoneElement(app, spot) {
  const slots = slotsOf(spot);
  const cover = coverButton(app, app.picker.clickedAt(spot.clicks, spot.indices));
  const isLong = spot.shape === "row" && slots.length > MOST_IN_A_ROW;
  return el(
    `section.zone.${spot.shape}.of-${lookOf(zoneLook(spot.name)).shape}s${isLong ? ".long" : ""}`,
    { "data-zone": spot.name, "data-zones": spot.zones.map(({ name }) => name).join(" ") },
    explained(el("h2", spot.label), [spot.name]),
    spot.shape === "pile" ? pileParts(app, spot, slots, cover !== null) : spreadParts(app, spot, slots),
    cover,
  );
}

/** The pieces that the viewer has seen there, and that the zone itself does not show.
 * @param {import("./page.d.ts").Spot} spot */
export function seenElements(spot) {
  const cells = spot.sort === "zones" ? spot.cells : spot.sort === "zone" ? [spot] : [];
  const label = spot.sort === "zone" ? spot.label : undefined;
  return cells.flatMap(
    (cell) => cell?.zones.map((zone) => knownElement(zone, cell.shape !== "pile", label)) ?? [],
  );
}
