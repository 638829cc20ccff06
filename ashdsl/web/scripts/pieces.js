// Pieces as cards, figures and tokens, and zones as piles.

import { button, byId, el, fill } from "./dom.js";
import { emblem, hueOf } from "./emblems.js";
import { barElement } from "./gauges.js";
import { KINDS, zoneLook } from "./given.js";
import { UNKNOWN, fieldsOf } from "./shown.js";
import { pieceTitle, say, translated, valueText, worded } from "./words.js";

const MOST_FACE_NUMBERS = 4;
const LONG_TEXT = 60;
const SHORT_TITLE = 4;
const SEAT_LOOK = {
  shape: "figure",
  corner: null,
  tint: null,
  gauge: null,
  face: [],
  untold: [],
  told: [],
  fields: [],
};

export function lookOf(piece) {
  return KINDS.get(piece.kind) ?? SEAT_LOOK;
}

/** The `value` and `maximum` of a piece's bar; null if it has none. */
export function gaugeOf(piece) {
  const names = piece && lookOf(piece).gauge;
  const members = { ...piece?.stats, ...piece?.fields };
  return names && { value: members[names[0]], maximum: members[names[1]] };
}

function mark(name, value) {
  return el("span.mark", worded(name), value !== true && el("b", valueText(value)));
}

/** What a piece without text shows: the stats that matter in play, unless they are 0 or false. */
function face(piece, look) {
  const names = look.face.filter((name) => name !== look.corner && name !== look.tint && piece.stats[name]);
  const numbers = names.filter((name) => typeof piece.stats[name] === "number");
  const large = look.shape === "card" && numbers.length <= MOST_FACE_NUMBERS ? numbers : [];
  return [
    large.length > 0 &&
      el(
        "span.numbers",
        large.map((name) => el("span", el("b", valueText(piece.stats[name])), worded(name))),
      ),
    names.filter((name) => !large.includes(name)).map((name) => mark(name, piece.stats[name])),
  ];
}

/** The numbers and fields that have left their defaults, unless the title, text or gauge tells them. */
function marks(piece, look) {
  const usual = new Map(look.fields.map(([name, , value]) => [name, value]));
  const isTold = (name) =>
    look.gauge?.includes(name) || look.titled?.includes(name) || (piece.text && look.told.includes(name));
  const untold = look.untold.filter((name) => piece.text && name !== look.corner && piece.stats[name]);
  // An unknown field cannot be told from one that still points at nothing.
  const isUsual = (name, value) => (value === UNKNOWN ? null : value) === usual.get(name);
  const fields = Object.entries(fieldsOf(piece));
  const shown = [...untold.map((name) => [name, piece.stats[name]]), ...fields].filter(
    ([name, value]) => !isUsual(name, value) && !isTold(name),
  );
  return (
    shown.length > 0 &&
    el(
      "span.marks",
      shown.map(([name, value]) => mark(name, value)),
    )
  );
}

/** `was` is the same piece before the last move. With `attributes`, it is a button. */
export function pieceElement(piece, was = null, attributes = null) {
  const tag = attributes ? "button" : "div";
  if (!piece)
    return el(`${tag}.piece.card.back`, {
      role: attributes ? null : "img",
      "aria-label": say("faceDown"),
      ...attributes,
    });
  const look = lookOf(piece);
  const { value, maximum } = gaugeOf(piece) ?? {};
  const isRepeat = piece.text === piece.title || piece.text.replaceAll(" ", "") === `${value}/${maximum}`;
  const text = isRepeat ? "" : translated(piece.text);
  return el(
    `${tag}.piece.${look.shape}${text.length > LONG_TEXT ? ".wordy" : ""}`,
    { style: `--hue:${hueOf(piece)}`, "data-design": piece.design, ...attributes },
    el("span.art", emblem(piece.design), look.tint && el("span.tint", valueText(piece.stats[look.tint]))),
    el("span.title", pieceTitle(piece)),
    look.corner &&
      el(
        "span.corner",
        { title: worded(look.corner) },
        el("span.unseen", worded(look.corner)),
        valueText(piece.stats[look.corner]),
      ),
    look.gauge &&
      barElement(
        worded(look.gauge[0]),
        value,
        maximum,
        was?.design === piece.design ? gaugeOf(was).value : null,
      ),
    el("span.text", piece.text ? text : face(piece, look)),
    marks(piece, look),
  );
}

function openZone({ name, size, pieces }) {
  const sheet = byId("sheet");
  const isShuffled = zoneLook(name).role === "stock";
  const sortKey = ({ design, title, fields }) => `${design} ${title} ${Object.values(fields)}`;
  const byName = (a, b) => sortKey(a).localeCompare(sortKey(b), "en", { numeric: true });
  const listed = isShuffled ? pieces.toSorted(byName) : pieces;
  fill(
    sheet,
    el(
      "header",
      el("h2", `${worded(name)} · ${size}`),
      button("", "sheet", () => sheet.close(), say("close")),
    ),
    isShuffled && el("p.quiet", say("sorted")),
    el(
      ".spread",
      listed.map((piece) => pieceElement(piece)),
    ),
  );
  sheet.onclick = (event) => event.target === sheet && sheet.close();
  sheet.onclose = () => fill(sheet);
  sheet.showModal();
}

/** A stack with its count. One that can be seen opens to show its pieces. */
export function pileElement(zone, label = worded(zone.name)) {
  const top = zoneLook(zone.name).role === "stock" ? null : zone.pieces?.at(-1);
  const title = top && pieceTitle(top);
  const stack = !zone.size
    ? el("span.stack.empty")
    : top
      ? el(
          "span.stack.open",
          { style: `--hue:${hueOf(top)}` },
          el("span", title.length <= SHORT_TITLE && title),
          emblem(top.design),
        )
      : el("span.stack.back");
  const parts = [stack, el("span.name", label), el("b.count", zone.size)];
  return zone.pieces?.length
    ? button(".pile", `pile ${zone.name}`, () => openZone(zone), parts)
    : el(".pile", parts);
}
