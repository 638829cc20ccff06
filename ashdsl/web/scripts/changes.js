// What a move did, in words that every seat may read: a hidden zone gives away only its size.

import { TITLES, spec, zoneLook } from "./given.js";
import { designTitle, optionLabel, refusalText, say, valueText, worded } from "./words.js";

const MOST_NAMED = 5;

/** The designs that `zone` holds beyond those of `other`. */
function surplus(zone, other) {
  const left = new Map();
  for (const [design] of other) left.set(design, (left.get(design) ?? 0) + 1);
  return zone
    .map(([design]) => design)
    .filter((design) => left.set(design, (left.get(design) ?? 0) - 1).get(design) < 0);
}

/** A save refers to a piece by its zone and index. */
function savedText(value, saved) {
  if (!Array.isArray(value)) return valueText(value);
  const [zone, index] = value;
  if (zoneLook(zone).hidden) return say("faceDown");
  const designs = spec.designs.filter(([kind]) => zone === `every ${kind}`);
  return valueText(saved.zones[zone]?.[index]?.[0] ?? designs[index]?.[1] ?? index);
}

export function changesOf(moment) {
  const [was, is] = [moment.before.saved, moment.saved];
  const compare = (earlier, later, owner = "") =>
    Object.entries(later ?? {}).flatMap(([name, value]) => {
      const [from, to] = [savedText(earlier[name], was), savedText(value, is)];
      return from === to ? [] : [`${owner}${worded(name)} ${from} → ${to}`];
    });
  const inZones = Object.entries(is.zones).flatMap(([name, pieces]) => {
    const earlier = was.zones[name];
    const [came, went] = [surplus(pieces, earlier), surplus(earlier, pieces)];
    if (zoneLook(name).hidden || came.length + went.length > MOST_NAMED) {
      return earlier.length === pieces.length ? [] : [`${worded(name)} ${earlier.length} → ${pieces.length}`];
    }
    const moved = [
      ...came.map((design) => `+${designTitle(design)}`),
      ...went.map((design) => `−${designTitle(design)}`),
    ];
    if (moved.length) return [`${worded(name)} ${moved.join(" ")}`];
    return pieces.flatMap(([design, fields], at) =>
      design === earlier[at][0] ? compare(earlier[at][1], fields, `${designTitle(design)}: `) : [],
    );
  });
  return [...compare(was.state, is.state), ...inZones, ...compare(was.channels, is.channels)];
}

/** The pieces that a move named. Null stands for one that left a hidden zone and came to no open one. */
export function openPieces(moment) {
  const open = Object.entries(moment.saved.zones).filter(([name]) => !zoneLook(name).hidden);
  const arrived = open.flatMap(([name, pieces]) => surplus(pieces, moment.before.saved.zones[name]));
  const isOpen = ({ zone, piece }) =>
    !spec.seats.length || !zoneLook(zone).hidden || arrived.includes(piece?.design);
  return (moment.option?.args ?? []).map((arg) => (isOpen(arg) ? arg.piece : null));
}

/** The move's lines, less any that names a design of which every piece was hidden and still is. */
export function openLines(moment) {
  const piecesOf = ({ saved }, isHidden) =>
    Object.entries(saved.zones).flatMap(([name, pieces]) => (zoneLook(name).hidden === isHidden ? pieces : []));
  const before = moment.before ?? moment;
  const titleOf = (design) => TITLES.get(design) || design;
  const hidden = piecesOf(moment, true);
  const open = [...piecesOf(before, false), ...piecesOf(moment, false)].map(([design]) => design);
  const known = new Set([...open, ...surplus(piecesOf(before, true), hidden)].map(titleOf));
  const secret = new Set(hidden.map(([design]) => titleOf(design)).filter((title) => !known.has(title)));
  // One title may be part of another, so the longest are looked for first.
  const titles = [...known, ...secret].sort((a, b) => b.length - a.length);
  return moment.status.lines.filter(({ text }) =>
    titles.every((title) => {
      const isNamed = text.includes(title);
      text = text.replaceAll(title, "\n");
      return !(isNamed && secret.has(title));
    }),
  );
}

export function moveText(moment) {
  const { option, command } = moment;
  if (!option) return command === "concede" ? say("concede") : command;
  const pieces = openPieces(moment);
  if (
    !pieces.length ||
    (option.label && pieces.every((piece) => piece && option.label.includes(piece.title)))
  ) {
    return optionLabel(option);
  }
  return `${worded(option.name)} ${pieces.map((piece) => (piece ? designTitle(piece.design) : "?")).join(" → ")}`;
}

export function refusalOf(moment) {
  return moment.reason && refusalText(moment.reason, moment.option?.message);
}
