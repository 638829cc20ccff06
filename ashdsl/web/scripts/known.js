// The pieces that the viewer has seen in a zone that it cannot see into.

import { el } from "./dom.js";
import { pieceElement } from "./pieces.js";
import { say, worded } from "./words.js";

/** @import { Zone } from "./page.d.ts" */

/** Null if the viewer does not know what lies there. @param {Zone} zone @param {number} index */
export function pieceAt({ pieces, known }, index) {
  return pieces?.[index] ?? known?.find((each) => each.index === index)?.piece ?? null;
}

/** Face up, each over its place. A zone that is laid open already shows those that have one.
 * @param {Zone} zone @param {boolean} isLaidOpen */
export function knownElement({ name, size, known = [] }, isLaidOpen = false, label = worded(name)) {
  const seen = known
    .filter(({ index }) => index === null || !isLaidOpen)
    .map(({ index, piece }) => {
      const place = index === null ? say("somewhere") : say("placeIn", index + 1, size);
      return el(".offer", pieceElement(piece), el("span", place));
    });
  return (
    seen.length > 0 &&
    el("section.zone.known", { "data-known": name }, el("h2", say("seenIn", label)), el(".spread", seen))
  );
}
