// What a move did, in words that every seat may read: a hidden zone gives away only its size.

import { spec, zoneLook } from "./given.js";
import { savedTitle, surplus } from "./saved.js";
import { hasPrivateLabel, openPieces } from "./secrets.js";
import { axesOf, placesOf } from "./shown.js";
import { optionLabel, pieceTitle, refusalText, say, valueText, worded } from "./words.js";

const MOST_NAMED = 5;

/** A save refers to a piece by its zone and index. */
function savedText(value, moment) {
  if (!Array.isArray(value)) return valueText(value);
  const [zone, index] = value;
  if (zoneLook(zone).hidden) return say("faceDown");
  const designs = spec.designs.filter(([kind]) => zone === `every ${kind}`);
  const piece = moment.saved.zones[zone]?.[index];
  return piece ? savedTitle(moment, piece) : valueText(designs[index]?.[1] ?? index);
}

/** The names of an array's elements as a save lists them: a seat's array holds those of every seat. */
function elementNames(name) {
  const owned = name.startsWith("seat.")
    ? spec.seats.map((seat) => name.replace("seat", () => seat))
    : [name];
  return owned.flatMap((own) => placesOf(axesOf(name)).map((place) => `${own}[${place}]`));
}

export function changesOf(moment) {
  const [was, is] = [moment.before.saved, moment.saved];
  const change = (name, earlier, later, owner = "") => {
    const [from, to] = [savedText(earlier, moment.before), savedText(later, moment)];
    return from === to ? [] : [`${owner}${worded(name)} ${from} → ${to}`];
  };
  const compare = (earlier, later, owner) =>
    Object.entries(later ?? {}).flatMap(([name, value]) => {
      if (owner || !axesOf(name)) return change(name, earlier[name], value, owner);
      const changed = elementNames(name).flatMap((element, at) =>
        change(element, earlier[name][at], value[at]),
      );
      return changed.length > MOST_NAMED ? [say("manyChanged", worded(name), changed.length)] : changed;
    });
  const inZones = Object.entries(is.zones).flatMap(([name, pieces]) => {
    const earlier = was.zones[name];
    const [came, went] = [surplus(pieces, earlier), surplus(earlier, pieces)];
    if (zoneLook(name).hidden || came.length + went.length > MOST_NAMED) {
      return earlier.length === pieces.length ? [] : [`${worded(name)} ${earlier.length} → ${pieces.length}`];
    }
    const moved = [
      ...came.map((piece) => `+${savedTitle(moment, piece)}`),
      ...went.map((piece) => `−${savedTitle(moment, piece)}`),
    ];
    if (moved.length) return [`${worded(name)} ${moved.join(" ")}`];
    return pieces.flatMap((piece, at) =>
      piece[0] === earlier[at][0] ? compare(earlier[at][1], piece[1], `${savedTitle(moment, piece)}: `) : [],
    );
  });
  return [...compare(was.state, is.state), ...inZones, ...compare(was.channels, is.channels)];
}

export function moveText(moment) {
  const { option, command } = moment;
  if (!moment.unsealed) return say("sealed");
  if (!option) return command === "concede" ? say("concede") : command;
  const pieces = openPieces(moment);
  const titles = pieces.map((piece) => (piece ? pieceTitle(piece) : "?")).join(" → ");
  if (!pieces.includes(null) && !hasPrivateLabel(moment)) {
    if (pieces.every((piece) => option.label?.includes(piece.title))) return optionLabel(option);
    // Only the label tells the arguments that are numbers.
    if (option.indices.length > pieces.length) return `${optionLabel(option)}: ${titles}`;
  }
  return `${worded(option.name)} ${titles}`.trim();
}

export function refusalOf(moment) {
  return moment.reason && refusalText(moment.reason, moment.option?.message);
}
