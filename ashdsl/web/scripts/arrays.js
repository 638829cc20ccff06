// Arrays, of values or of zones: one size makes a row, and two make a grid.

import { cellButton, coverButton } from "./controls.js";
import { dieElement } from "./dice.js";
import { el } from "./dom.js";
import { hueOfName } from "./emblems.js";
import { TITLES, spec } from "./given.js";
import { pictureOf } from "./pictures.js";
import { placesOf } from "./shown.js";
import { cellName } from "./telling.js";
import { valueText } from "./words.js";
import { zoneElement } from "./zones.js";

/** @import { App, Axis, Spot, Value } from "./page.d.ts" */

/** As on graph paper, the first index runs across and the second up. An enum's members read downwards.
 * A player has no use for the numbers that the rules count by, so a declared array hides them.
 * @param {App} app @param {Spot} spot @param {Axis[]} axes
 * @param {(at: number, indices: number[]) => Node | null} cell */
function laidOut(app, { clicks, isDeclared }, [across, up], cell) {
  const caption = (/** @type {number | string} */ index) =>
    (!isDeclared || typeof index === "string") && el("small", valueText(index));
  if (!up) {
    const cells = across.map((index, x) => [cell(x, [x]), caption(index)]).filter(([drawn]) => drawn);
    return el(
      ".line",
      cells.map((parts) => el("div", parts)),
    );
  }
  const rows = typeof up[0] === "number" ? [...up.keys()].reverse() : [...up.keys()];
  const file = (/** @type {number | string} */ index, /** @type {number} */ x) =>
    el(
      ".file",
      rows.map((y) => cell(x * up.length + y, [x, y]) ?? el(".slot")),
      caption(index),
      coverButton(app, app.picker.clickedAt(clicks, [x])),
    );
  const side =
    caption(up[0]) &&
    el(
      ".file.side",
      rows.map((y) => caption(up[y])),
    );
  return el(".grid", { style: `--files:${across.length};--rows:${up.length}` }, side, across.map(file));
}

/** @param {Value} value */
function contentOf(value) {
  if (value === null || value === false) return null;
  if (typeof value !== "string") return value === true ? "✓" : valueText(value);
  const picture = pictureOf("design", value);
  if (picture || !spec.seats.includes(value)) return picture ?? valueText(value);
  // The initial tells the seats apart where their colours do not.
  const initial = (/** @type {string} */ seat) => [...valueText(seat)][0];
  const isOwn =
    spec.seats.filter((/** @type {string} */ seat) => initial(seat) === initial(value)).length === 1;
  return el("span.disc", { "data-colour": value }, isOwn ? initial(value) : spec.seats.indexOf(value) + 1);
}

/** @param {App} app @param {Spot & { sort: "array" }} spot */
export function arrayElement(app, spot) {
  const { name, axes, elements } = spot.array;
  const before = app.earlier?.arrays.find((other) => other.name === name)?.elements ?? elements;
  const places = placesOf(axes);
  /** @param {number} at @param {number[]} indices */
  const cell = (at, indices) => {
    const value = elements[at];
    const isNamed = typeof value === "string" && (spec.seats.includes(value) || TITLES.has(value));
    const label = { role: "img", "aria-label": `${cellName(name, places[at])}: ${valueText(value)}` };
    return el(
      `.cell${value === before[at] ? "" : ".changed"}`,
      { style: isNamed && `--hue:${hueOfName(value)}`, "data-value": `${name}[${places[at]}]` },
      el("span", label, spot.shape === "die" ? dieElement(value) : contentOf(value)),
      cellButton(app, spot.clicks, indices, label["aria-label"]),
    );
  };
  return laidOut(app, spot, axes, cell);
}

/** @param {App} app @param {Spot & { sort: "zones" }} spot */
export function zoneArrayElement(app, spot) {
  return laidOut(app, spot, spot.axes, (at) => spot.cells[at] && zoneElement(app, spot.cells[at]));
}
