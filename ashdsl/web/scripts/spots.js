// Draws one thing on the table, in its shape.

import { arrayElement, zoneArrayElement } from "./arrays.js";
import { coverButton, earlierSelf } from "./controls.js";
import { dieElement } from "./dice.js";
import { el } from "./dom.js";
import { hueAt } from "./emblems.js";
import { isRing, ringElement, valueElement } from "./gauges.js";
import { explained } from "./meanings.js";
import { pieceElement } from "./pieces.js";
import { zoneElement } from "./zones.js";

/** @import { App, Spot } from "./page.d.ts" */

/** What was only guessed to belong there takes no room while it is empty. @param {Spot} spot */
export function isBlank(spot) {
  if (spot.isDeclared) return false;
  if (spot.sort === "value") return spot.item.value === false && !spot.seat;
  if (spot.sort !== "zone" || spot.zones.some(({ size }) => size)) return false;
  return spot.shape !== "column" && (spot.shape !== "pile" || spot.seat !== null);
}

/** @param {App} app @param {Spot & { sort: "value" }} spot @returns {HTMLElement} */
function valueSpot(app, { item, label, shape, area }) {
  const [earlier, hue] = [app.earlier?.values, hueAt(app.view.values.indexOf(item))];
  if (shape === "die") return el(".die-spot", dieElement(item.value), el("span", label));
  const isCentral = ["middle", "left", "right"].includes(area);
  if (isCentral && shape !== "number" && isRing(item)) return ringElement(item, earlier, hue);
  const shown = shape === "number" ? { ...item, maximum: null } : item;
  const tile = valueElement(shown, earlier, area === "seat" ? undefined : hue, label);
  tile.classList.toggle("large", area === "middle" && shown.maximum === null);
  return tile;
}

/** @param {App} app @param {Spot} spot @returns {HTMLElement} */
export function spotElement(app, spot) {
  if (spot.sort === "zone") return zoneElement(app, spot);
  const cover = () => coverButton(app, app.picker.clickedAt(spot.clicks, []));
  if (spot.sort === "value") {
    const node = valueSpot(app, spot);
    node.append(cover() ?? "");
    node.dataset.value = spot.name;
    return explained(node, [spot.name, spot.item.value]);
  }
  const heading = explained(el("h2", spot.label), [spot.name]);
  if (spot.sort === "piece")
    return el(
      "section.zone",
      heading,
      el(".spread", pieceElement(spot.piece, earlierSelf(app, spot.piece))),
      cover(),
    );
  const body = spot.sort === "array" ? arrayElement(app, spot) : zoneArrayElement(app, spot);
  return el(
    `section.zone.array${spot.isDeclared ? ".declared" : ""}`,
    { "data-array": spot.name },
    heading,
    body,
    cover(),
  );
}
