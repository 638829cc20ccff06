// A move's events as sentences. Like events are told together, up to the next line or roll.

import { diceIn } from "./dice.js";
import { spec, zoneLook } from "./given.js";
import { changingParts, lookOf, partOf } from "./readings.js";
import { UNKNOWN, placesOf } from "./shown.js";
import { isolated, listed, pieceTitle, say, valueText, worded } from "./words.js";

/** @import { GameEvent, Line, Piece, Value, View, Viewer } from "./page.d.ts" */
/**
 * @typedef {{ sort: "change", name: string, label: string, owner: Piece | null, seat?: string | null, from: Value, to: Value }} Change
 * @typedef {{ sort: "move", from?: string, to?: string, pieces: (Piece | null)[] }} Move
 * @typedef {{ sort: "seen", zone: string, pieces: Piece[] }} Sight
 * @typedef {{ sort: "said" | "roll" | "note" | "end", text: string }} Remark
 * @typedef {Change | Move | Sight | Remark} Happening
 */

const MOST_NAMED = 6;

/** @param {Line} line @returns {string} */
export function lineText({ speaker, text, to }) {
  const spoken = speaker ? say("spoken", worded(speaker), text) : text;
  return to ? `${say("onlyFor", worded(to))}: ${spoken}` : spoken;
}

/** A declared array shows no indices, so its places are counted as people count.
 * @param {string} name @param {(number | string)[]} place @returns {string} */
export function cellName(name, place) {
  const isDeclared = spec.placings.some((/** @type {{ names: string[] }} */ { names }) =>
    names.some((each) => each === name || name.endsWith(`.${each}`)),
  );
  if (!isDeclared || place.some((index) => typeof index === "string")) return worded(`${name}[${place}]`);
  const counted = place.map((index) => Number(index) + 1);
  return place.length > 1 ? say("cell", worded(name), ...counted) : `${worded(name)} #${counted}`;
}

/** Zones that the `table` joins go by the name of the last. @param {string} zone */
function pileOf(zone) {
  const [, seat = "", own] = zone.match(/^([^.]+\.)?(.*)$/) ?? [];
  const [array, place] = own.split("[");
  for (const { names } of spec.placings) {
    if (names.includes(own)) return seat + names.at(-1);
    if (place && names.includes(array)) return `${seat}${names.at(-1)}[${place}`;
  }
  return zone;
}

class Teller {
  /** @type {Happening[]} */
  told = [];
  /** Where the present run of like events began. */
  #since = 0;
  /** Those that this move made, whose first values are no changes. @type {Set<number>} */
  #made = new Set();

  /** @param {View} before @param {Viewer} viewer */
  constructor(before, viewer) {
    this.before = before;
    this.viewer = viewer;
    const pieces = [
      ...before.pieces.map(({ piece }) => piece),
      ...before.zones.flatMap((zone) => zone.pieces),
    ];
    /** @type {Map<number | null, Piece>} */
    this.pieces = new Map(pieces.flatMap((piece) => (piece?.id ? [[piece.id, piece]] : [])));
    /** @type {Map<number | null, string | null>} */
    this.holders = new Map(
      before.zones.flatMap(({ pieces: held, seat }) => (held ?? []).map(({ id }) => [id, seat])),
    );
    /** @type {Map<string, Value>} */
    this.values = new Map(before.values.map(({ name, value }) => [name, value]));
    for (const { name, piece } of before.pieces) this.values.set(name, piece && pieceTitle(piece));
  }

  /** @param {GameEvent} event */
  take(event) {
    if ("piece" in event && event.piece) this.#compare(event.piece, event.type === "made");
    switch (event.type) {
      case "made":
      case "moved":
      case "removed":
        return this.#move(event.piece, event.from, event.zone);
      case "revealed":
        return this.#see(event.piece, event.zone);
      case "changed":
        return this.#set(event.name, event.hidden ? UNKNOWN : event.value);
      case "pointed":
        return this.#set(event.name, event.hidden ? UNKNOWN : event.piece && pieceTitle(event.piece));
      case "shuffled":
        return this.#remark("note", say("shuffled", worded(event.zone)));
      case "reacted":
        return event.piece && this.#remark("note", say("reacts", pieceTitle(event.piece)));
      case "rolled":
        return diceIn([event]).length && this.#remark("roll", say("rolled", event.value));
      case "said":
        return this.#remark("said", lineText(event));
      case "ended":
        return this.#remark("end", say(spec.seats.length ? "isOver" : event.won ? "isWon" : "isLost"));
    }
  }

  /** @param {Remark["sort"]} sort @param {string} text */
  #remark(sort, text) {
    const last = this.told.at(-1);
    if (sort !== "note" || last?.sort !== sort || last.text !== text) this.told.push({ sort, text });
    this.#since = this.told.length;
  }

  /** @param {string} given @param {Value | Value[] | Value[][]} value */
  #set(given, value) {
    const name = given.replace(/^me\./, () => `${this.viewer}.`);
    if (Array.isArray(value)) return this.#setArray(name, value.flat());
    const from = this.values.get(name);
    this.values.set(name, value);
    if (from !== undefined && name !== "active")
      this.#change({ name, label: worded(name), owner: null, from, to: value });
  }

  /** @param {string} name @param {Value[]} elements */
  #setArray(name, elements) {
    const array = this.before.arrays.find((each) => each.name === name);
    const changes = (array ? placesOf(array.axes) : []).flatMap((place, at) => {
      const [from, to] = [array?.elements[at] ?? null, elements[at]];
      return from === to
        ? []
        : [{ name: `${name}[${place}]`, label: cellName(name, place), owner: null, from, to }];
    });
    if (changes.length > MOST_NAMED) this.#remark("note", say("manyChanged", worded(name), changes.length));
    else for (const change of changes) this.#change(change);
  }

  /** @param {Piece} piece @param {boolean} isNew */
  #compare(piece, isNew) {
    if (!piece.id) return;
    if (isNew) this.#made.add(piece.id);
    const was = this.pieces.get(piece.id);
    this.pieces.set(piece.id, piece);
    if (!was || this.#made.has(piece.id)) return;
    // What the table computes is missing from a piece that is out of sight.
    const seat = this.holders.get(piece.id);
    for (const name of changingParts(piece).filter((part) => !was.face?.[part] === !piece.face?.[part]))
      this.#change({
        name,
        label: worded(name),
        owner: piece,
        seat,
        from: partOf(was, name),
        to: partOf(piece, name),
      });
  }

  /** @param {Omit<Change, "sort">} change */
  #change(change) {
    if (change.from === change.to) return;
    const isRise = (/** @type {Omit<Change, "sort">} */ { from, to }) => Number(to) > Number(from);
    const last = this.told
      .slice(this.#since)
      .findLast(
        (each) => each.sort === "change" && each.name === change.name && each.owner?.id === change.owner?.id,
      );
    if (last?.sort === "change" && isRise(last) === isRise(change)) last.to = change.to;
    else this.told.push({ sort: "change", ...change });
  }

  /** @param {Piece | null} piece @param {string | undefined} source @param {string | undefined} to */
  #move(piece, source, to) {
    // A card that is covered where it lies has not moved.
    if (source && to && pileOf(to) !== to && pileOf(to) === pileOf(source)) return;
    let from = source;
    const isOnIt = (/** @type {Piece | null} */ other) => piece?.id && other?.id === piece.id;
    // A stay in a zone that is not on the table is no news.
    if (!this.before.zones.some(({ name }) => name === source)) {
      const arrival = this.told.findLast((each) => each.sort === "move" && each.pieces.some(isOnIt));
      if (arrival?.sort === "move")
        [from, arrival.pieces] = [arrival.from, arrival.pieces.filter((each) => !isOnIt(each))];
    }
    const like = this.told
      .slice(this.#since)
      .findLast((each) => each.sort === "move" && each.from === from && each.to === to);
    if (like?.sort === "move") like.pieces.push(piece);
    else if (from !== to) this.told.push({ sort: "move", from, to, pieces: [piece] });
  }

  /** @param {Piece} piece @param {string} zone */
  #see(piece, zone) {
    const last = this.told.at(-1);
    if (last?.sort === "seen" && last.zone === zone) last.pieces.push(piece);
    else this.told.push({ sort: "seen", zone, pieces: [piece] });
  }
}

/** @param {GameEvent[]} events @param {View} before @param {Viewer} viewer */
export function happeningsOf(events, before, viewer) {
  const teller = new Teller(before, viewer);
  for (const event of events) teller.take(event);
  return teller.told.filter((each) =>
    each.sort === "move" ? each.pieces.length : each.sort !== "change" || each.from !== each.to,
  );
}

/** @param {(Piece | null)[]} pieces @param {string} zone */
function piecesText(pieces, zone) {
  const titles = pieces.flatMap((piece) => (piece ? [pieceTitle(piece)] : []));
  const named = new Set(titles).size > MOST_NAMED ? [] : titles;
  const counted = [...new Set(named)].map((title) => {
    const count = named.filter((other) => other === title).length;
    return count > 1 ? `${title} ×${count}` : title;
  });
  const rest = pieces.length - named.length;
  const noun = lookOf(zoneLook(zone)).shape === "card" ? "Card" : "Piece";
  return listed(rest ? [...counted, say(rest > 1 ? `some${noun}s` : `one${noun}`, rest)] : counted);
}

/** A screen reader passes over a question mark. @param {Value} value @returns {string} */
function spelled(value) {
  return value === UNKNOWN ? say("unknown") : valueText(value);
}

/** @param {Happening} happening @returns {string} */
export function sentenceOf(happening) {
  if (happening.sort === "change") {
    const { owner, seat, label, from, to } = happening;
    const values = typeof from === "number" ? `${spelled(from)} → ${spelled(to)}` : null;
    const flag = owner && typeof to === "boolean" && say(to ? "isNow" : "isNoLonger", label);
    const change = values ? `${isolated(label)} ${values}` : flag || say("becomes", label, spelled(to));
    return owner
      ? say("ofPiece", seat ? say("owned", worded(seat), pieceTitle(owner)) : pieceTitle(owner), change)
      : change;
  }
  if (happening.sort === "seen")
    return say("shownIn", piecesText(happening.pieces, happening.zone), worded(happening.zone));
  if (happening.sort !== "move") return happening.text;
  const { from, to, pieces } = happening;
  if (from && to && pileOf(from) === pileOf(to)) return say("turnsUp", piecesText(pieces, from));
  const verb = `${from && to ? "move" : to ? "join" : "leave"}${pieces.length > 1 ? "Many" : "One"}`;
  return say(
    verb,
    piecesText(pieces, from ?? to ?? ""),
    from && worded(pileOf(from)),
    to && worded(pileOf(to)),
  );
}
