// An instance's memory in the shape of kernel.js's state, so that the JS runtime can tune, drive and save it.
// A member that kernel.js lacks starts with `$`, as no name of a spec can.

import { ARRAYS, KINDS, MEMBERS, MINSTD, PARAMS, VARIABLES, ZONES } from "../../js/runtime/generated.js";
import { Zone } from "../../js/runtime/pieces.js";
import { pieceKind } from "../../js/runtime/tuning.js";
import { AT } from "./generated.js";
import { instantiate } from "./host.js";

const HIGH = 2 ** 32;
const PLACES = new Map(AT.globals.map(([attribute, address, items]) => [attribute, { address, items }]));
const ZONE_AT = new Map(ZONES.map(([attribute]) => [PLACES.get(attribute).address, attribute]));
const PLACED_MEMBERS = new Map(KINDS.map(([kind]) => [kind, []]));
MEMBERS.forEach(([kind, isStat, , attribute, coding], row) => {
  PLACED_MEMBERS.get(kind).push({ isStat, attribute, coding, offset: AT.members[row] });
});

// Tuning sets plain objects, which `$upload` then writes to memory.
export class Params {}

class OwnPiece {
  constructor(design, zone) {
    this.design = design;
    this.zone = zone;
  }
}

export const CLASSES = KINDS.map(() => [Object, OwnPiece]);

class StoredZone {
  constructor(s, address, kind) {
    Object.assign(this, { s, address, kind });
  }

  get items() {
    return this.list();
  }

  list() {
    const { s, address, kind } = this;
    return s.$words(s.$word(address), s.$word(address + 4)).map((piece) => s.$piece(piece, kind));
  }
}

export class State {
  params = null;
  fault = null;
  slots = [];
  /** By address: each design's own piece, and the stand-ins for copies until the module next runs. */
  $own = new Map();
  $copies = new Map();
  $exports = instantiate(this);
  #buffer = this.$exports.memory.buffer;
  #view = new DataView(this.#buffer);

  constructor() {
    for (const [, every] of KINDS) this[every] = new Zone();
    for (const [attribute, kind] of ZONES) this[attribute] = new StoredZone(this, PLACES.get(attribute).address, kind);
    for (const [attribute, size, isStack] of ARRAYS) {
      const { address, items } = PLACES.get(attribute);
      const cell = (_, at) => this.$read((items ?? address) + 8 * at, "int");
      this[attribute] = { list: () => Array.from({ length: isStack ? this.$word(address) : size }, cell) };
    }
    for (const [, name] of AT.references) this.$exports[name].value = [];
    this.dice = AT.dice.map((address, stream) => ({ words: () => this.#diceWords(address, MINSTD && stream === 2) }));
  }

  get kept() {
    return this.$word(AT.checkpoint) !== 0;
  }

  get $memory() {
    // Growing the memory empties the old buffer.
    if (this.#buffer.byteLength === 0) this.#view = new DataView((this.#buffer = this.$exports.memory.buffer));
    return this.#view;
  }

  $word(address) {
    return this.$memory.getUint32(address, true);
  }

  $setWord(address, value) {
    this.$memory.setUint32(address, value, true);
  }

  $words(begin, end) {
    const words = [];
    for (let at = begin; at < end; at += 4) words.push(this.$word(at));
    return words;
  }

  $read(address, coding) {
    const low = this.$word(address);
    if (coding === "bool") return low !== 0;
    const kind = pieceKind(coding);
    return kind === null ? low + HIGH * (this.$word(address + 4) | 0) : this.$piece(low, kind);
  }

  $write(address, value) {
    const number = typeof value === "object" ? (value?.$address ?? 0) : Number(value ?? 0);
    this.$setWord(address, number);
    this.$setWord(address + 4, Math.floor(number / HIGH));
  }

  $piece(address, kind) {
    if (address === 0) return null;
    const known = this.$own.get(address) ?? this.$copies.get(address);
    if (known) return known;
    const { design } = this.$own.get(this.$word(address));
    const zone = this[ZONE_AT.get(this.$word(address + 4))] ?? null;
    const piece = { design, zone };
    this.$copies.set(address, piece);
    // Read on demand, since pieces can refer to one another in chains of any length.
    for (const { isStat, attribute, coding, offset } of PLACED_MEMBERS.get(kind)) {
      if (!isStat) Object.defineProperty(piece, attribute, { get: () => this.$read(address + offset, coding) });
    }
    return piece;
  }

  #diceWords(address, isMinstd) {
    if (!isMinstd) this.$exports.ready(address);
    return this.$words(address, address + (isMinstd ? 4 : 16));
  }

  $upload() {
    this.$setWord(AT.snapshotTop, AT.snapshots);
    this.$setWord(AT.heapTop, AT.heap);
    this.$setWord(AT.heapLimit, this.$memory.byteLength - 2 ** 16);
    const fill = (attribute, pieces) => {
      const { address, items } = PLACES.get(attribute);
      this.$setWord(address, items);
      this.$setWord(address + 4, items + 4 * pieces.length);
      pieces.forEach((piece, at) => this.$setWord(items + 4 * at, piece.$address));
    };
    for (const [attribute] of ZONES) fill(attribute, []);
    AT.kinds.forEach(([, first, size], number) => {
      const every = KINDS[number][1];
      this[every].items.forEach((piece, index) => this.$own.set((piece.$address = first + index * size), piece));
      fill(every, this[every].items);
    });
    AT.kinds.forEach(([kind, , , indexOffset], number) => {
      for (const piece of this[KINDS[number][1]].items) {
        const address = piece.$address;
        this.$setWord(address, address);
        this.$setWord(address + 4, AT.fixed);
        this.$write(address + indexOffset, piece.design.index);
        for (const { isStat, attribute, offset } of PLACED_MEMBERS.get(kind)) {
          this.$write(address + offset, ownValue(isStat ? piece.design : piece, attribute));
        }
      }
    });
    PARAMS.forEach(([, attribute], row) => this.$write(AT.params[row], ownValue(this.params, attribute)));
  }
}

/** A name such as `valueOf` must not find what every object inherits. */
function ownValue(holder, attribute) {
  return Object.hasOwn(holder, attribute) ? holder[attribute] : 0;
}

const REFERENCES = new Map(AT.references);
for (const [attribute, coding] of VARIABLES) {
  const name = REFERENCES.get(attribute);
  const address = PLACES.get(attribute)?.address;
  Object.defineProperty(State.prototype, attribute, {
    get() {
      return name ? this.$exports[name].value : this.$read(address, coding);
    },
    set(value) {
      this.$write(address, value);
    },
  });
}
