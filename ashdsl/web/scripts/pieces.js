// Pieces as cards, figures and tokens.

import { el } from "./dom.js";
import { emblem, hueOf } from "./emblems.js";
import { barElement } from "./gauges.js";
import { explained, withKeywords } from "./meanings.js";
import { pictureOf } from "./pictures.js";
import { CORNERS, gaugeOf, lookOf, marksOf, partOf } from "./readings.js";
import { playingFace, playingIndex } from "./suits.js";
import { withTip } from "./tips.js";
import { pieceTitle, say, valueText, worded } from "./words.js";

/** @import { Piece, Value } from "./page.d.ts" */

const MOST_FACE_NUMBERS = 4;
const LONG_TEXT = 60;
const READABLE_PIXELS = 110;

/** @param {Piece} piece @param {string} name */
function mark(piece, name) {
  const value = partOf(piece, name);
  return el("span.mark", worded(name), value !== true && el("b", valueText(value)));
}

/** The stats that a piece without text shows: those that matter in play, unless they are 0 or false.
 * @param {Piece} piece */
function faceStats(piece) {
  const { face, placed, tint } = lookOf(piece);
  return piece.text
    ? []
    : face.filter((name) => !placed.includes(name) && name !== tint && piece.stats[name]);
}

/** @param {Piece} piece */
function statsElements(piece) {
  const names = faceStats(piece);
  const numbers = names.filter((name) => typeof piece.stats[name] === "number");
  const large = lookOf(piece).shape === "card" && numbers.length <= MOST_FACE_NUMBERS ? numbers : [];
  const number = (/** @type {string} */ name) =>
    el("span", el("b", valueText(piece.stats[name])), worded(name));
  return [
    large.length > 0 && el("span.numbers", large.map(number)),
    names.filter((name) => !large.includes(name)).map((name) => mark(piece, name)),
  ];
}

/** @param {Piece} piece @returns {{ corner: string, name: string, value: Value }[]} */
function cornersOf(piece) {
  return CORNERS.flatMap((corner) => {
    const name = lookOf(piece).parts[corner];
    return name && partOf(piece, name) !== null ? [{ corner, name, value: partOf(piece, name) }] : [];
  });
}

/** Empty if it only repeats the title or the bar. @param {Piece} piece @returns {string} */
export function textOf(piece) {
  const gauge = gaugeOf(piece);
  const isRepeat =
    piece.text === piece.title || piece.text.replaceAll(" ", "") === `${gauge?.value}/${gauge?.maximum}`;
  return isRepeat ? "" : piece.text;
}

/** @param {Piece} piece @param {Piece | null} was */
function ordinaryFace(piece, was) {
  const look = lookOf(piece);
  const gauge = gaugeOf(piece);
  const tint = look.tint && el("span.tint", valueText(piece.stats[look.tint]));
  return [
    el("span.art", pictureOf("design", piece.design) ?? emblem(piece.design), tint),
    el("span.title", pieceTitle(piece)),
    gauge && barElement(worded(look.gauge?.[0]), gauge.value, gauge.maximum, gaugeOf(was)?.value),
    el("span.text", piece.text ? el("span", withKeywords(textOf(piece))) : statsElements(piece)),
  ];
}

/** A card that is small or partly covered can be read in its tip, and any tip names the corners.
 * @param {HTMLElement} node @param {Piece} piece */
function readingOf(node, piece) {
  const corners = cornersOf(piece).map(({ name, value }) => `${worded(name)} ${valueText(value)}`);
  const text = textOf(piece);
  const isHard =
    node.matches(".card") && (node.offsetWidth < READABLE_PIXELS || node.closest(".fan, .column"));
  if (!corners.length && !(isHard && text)) return null;
  return el(
    ".reading",
    el("b", pieceTitle(piece)),
    el("small", corners.join(" · ")),
    isHard && el("p", text),
  );
}

/** The names on a piece that may have a meaning, such as a status or its intent. @param {Piece} piece */
function namesOn(piece) {
  const look = lookOf(piece);
  const shown = [...faceStats(piece), ...marksOf(piece), ...cornersOf(piece).map(({ name }) => name)];
  const changed = look.fields.filter(
    ([name, , usual]) => name in piece.fields && piece.fields[name] !== usual,
  );
  const members = [...shown, ...(look.tint ? [look.tint] : []), ...changed.map(([name]) => name)];
  return [piece.design, ...shown, ...members.map((name) => partOf(piece, name))];
}

/** `was` is the same piece before the last move. With `attributes`, it is a button.
 * @param {Piece | null} piece @param {Piece | null} was @param {object | null} attributes @returns {HTMLElement} */
export function pieceElement(piece, was = null, attributes = null, shape = piece && lookOf(piece).shape) {
  const tag = attributes ? "button" : "div";
  if (!piece) {
    const label = { role: attributes ? null : "img", "aria-label": say("faceDown") };
    return el(`${tag}.piece.card.back`, { ...label, ...attributes });
  }
  const index = playingIndex(piece);
  const [text, marks] = [textOf(piece), marksOf(piece)];
  const corners = cornersOf(piece).map(({ corner, name, value }) =>
    el(
      `span.corner.${corner}${was && partOf(was, name) !== value ? ".changed" : ""}`,
      el("span.unseen", worded(name)),
      value === true ? "✓" : valueText(value),
    ),
  );
  const sort = index
    ? `card.playing${/[♥♦♡♢]/u.test(index.suit) ? ".rouge" : ""}`
    : `${shape}${text.length > LONG_TEXT ? ".wordy" : ""}${text || !piece.text ? "" : ".mute"}`;
  const node = el(
    `${tag}.piece.${sort}`,
    { style: `--hue:${hueOf(piece)}`, "data-design": piece.design, "data-id": piece.id, ...attributes },
    index
      ? [playingFace(index, pictureOf("design", piece.design)), el("span.title.unseen", pieceTitle(piece))]
      : ordinaryFace(piece, was),
    corners,
    marks.length > 0 &&
      el(
        "span.marks",
        marks.map((name) => mark(piece, name)),
      ),
  );
  return explained(
    withTip(node, () => readingOf(node, piece)),
    namesOn(piece),
    text,
  );
}
