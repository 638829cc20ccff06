// The module's memory in the shape of kernel.js's state, so that the JS runtime can tune, drive and save it.
// A member that kernel.js lacks starts with `$`, as no name of a spec can.

import { ARRAYS, KINDS, MEMBERS, MINSTD, PARAMS, VARIABLES, ZONES } from "../../js/runtime/generated.js";
import { Zone } from "../../js/runtime/pieces.js";
import { pieceKind } from "../../js/runtime/tuning.js";
import { AT } from "./generated.js";
import { originalOf } from "./host.js";
import { EXPORTS, PLACES, intAt, moveIn, setInt, setWord, wordAt, wordsBetween } from "./instance.js";

const FIGHT_STREAM = 2;
const ZONE_AT = new Map(ZONES.map(([attribute]) => [PLACES.get(attribute).address, attribute]));
const PLACED_MEMBERS = new Map(KINDS.map(([kind]) => [kind, []]));
MEMBERS.forEach(([kind, isStat, , attribute, coding], row) => {
  PLACED_MEMBERS.get(kind).push({ isStat, attribute, coding, offset: AT.members[row] });
});

// Tuning sets plain objects, which `upload` then writes to memory.
export class Params {}

class OwnPiece {
  constructor(design, zone) {
    this.design = design;
    this.zone = zone;
  }
}

export const CLASSES = KINDS.map(() => [Object, OwnPiece]);

function readCell(s, address, coding) {
  moveIn(s);
  const kind = pieceKind(coding);
  if (kind !== null) return pieceFor(s, wordAt(address), kind);
  return coding === "bool" ? wordAt(address) !== 0 : intAt(address);
}

function pieceFor(s, address, kind) {
  if (address === 0) return null;
  const known = s.$own.get(address) ?? s.$copies.get(address);
  if (known) return known;
  const home = ZONE_AT.get(wordAt(address + 4));
  const piece = { design: originalOf(address).design, zone: home ? s[home] : null };
  s.$copies.set(address, piece);
  // Read on demand, since pieces can refer to one another in chains of any length.
  for (const { isStat, attribute, coding, offset } of PLACED_MEMBERS.get(kind)) {
    if (!isStat) Object.defineProperty(piece, attribute, { get: () => readCell(s, address + offset, coding) });
  }
  return piece;
}

class StoredZone {
  constructor(s, attribute, kind) {
    this.s = s;
    this.address = PLACES.get(attribute).address;
    this.kind = kind;
  }

  get items() {
    const { s, address, kind } = this;
    if (!s.$copies.has(this)) {
      moveIn(s);
      const pieces = wordsBetween(wordAt(address), wordAt(address + 4));
      s.$copies.set(this, pieces.map((piece) => pieceFor(s, piece, kind)));
    }
    return s.$copies.get(this);
  }

  list() {
    return this.items.slice();
  }
}

function storedArray(s, attribute, size) {
  const { address, items } = PLACES.get(attribute);
  return {
    list() {
      moveIn(s);
      return Array.from({ length: items ? wordAt(address) : size }, (_, at) => intAt((items ?? address) + 8 * at));
    },
  };
}

function storedDice(s, address, isMinstd) {
  return {
    words() {
      moveIn(s);
      if (!isMinstd) EXPORTS.ready(address);
      return wordsBetween(address, address + (isMinstd ? 4 : 16));
    },
  };
}

export class State {
  params = null;
  fault = null;
  slots = [];
  dice = AT.dice.map((address, stream) => storedDice(this, address, MINSTD && stream === FIGHT_STREAM));
  $parked = null;
  /** Each design's own piece, by its address. */
  $own = new Map();
  /** What stands for the other pieces, and for zones' items, until the module next runs. */
  $copies = new Map();

  constructor() {
    for (const [, every] of KINDS) this[every] = new Zone();
    for (const [attribute, kind] of ZONES) this[attribute] = new StoredZone(this, attribute, kind);
    for (const [attribute, size] of ARRAYS) this[attribute] = storedArray(this, attribute, size);
  }

  get kept() {
    return readCell(this, AT.checkpoint, "bool");
  }
}

const REFERENCES = new Map(AT.references);
for (const [attribute, coding] of VARIABLES) {
  const address = PLACES.get(attribute)?.address;
  Object.defineProperty(State.prototype, attribute, {
    get() {
      moveIn(this);
      return address ? readCell(this, address, coding) : EXPORTS[REFERENCES.get(attribute)].value;
    },
    set(value) {
      moveIn(this);
      setInt(address, value);
    },
  });
}

function uploadZone(attribute, pieces) {
  const { address, items } = PLACES.get(attribute);
  setWord(address, items);
  setWord(address + 4, items + 4 * pieces.length);
  pieces.forEach((piece, at) => setWord(items + 4 * at, piece.$address));
}

function uploadMember(address, holder, attribute) {
  // A name such as `valueOf` must not find what every object inherits.
  const value = Object.hasOwn(holder, attribute) ? holder[attribute] : null;
  if (value) setInt(address, value.$address ?? Number(value));
}

export function upload(s) {
  moveIn(s);
  setWord(AT.heapTop, AT.heap);
  for (const [attribute] of ZONES) uploadZone(attribute, []);
  KINDS.forEach(([, every], number) => {
    const [first, size] = AT.kinds[number];
    s[every].items.forEach((piece, index) => s.$own.set((piece.$address = first + index * size), piece));
    uploadZone(every, s[every].items);
  });
  KINDS.forEach(([kind, every], number) => {
    const [, , indexOffset] = AT.kinds[number];
    for (const piece of s[every].items) {
      setWord(piece.$address, piece.$address);
      setWord(piece.$address + 4, AT.fixed);
      setInt(piece.$address + indexOffset, piece.design.index);
      for (const { isStat, attribute, offset } of PLACED_MEMBERS.get(kind)) {
        uploadMember(piece.$address + offset, isStat ? piece.design : piece, attribute);
      }
    }
  });
  PARAMS.forEach(([, attribute], row) => uploadMember(AT.params[row], s.params, attribute));
}
