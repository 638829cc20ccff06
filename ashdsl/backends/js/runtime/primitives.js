// The primitives that are no single expression.
/* oxlint-disable no-unused-vars */

/** @type {Map<string, string>} */
const sitePositions = new Map();
for (const [file, rows] of Object.entries(SITES)) {
  let line = 0;
  for (const [further, ...sites] of rows) {
    line += further;
    for (const site of sites) sitePositions.set(site, `${file}:${line}`);
  }
}

/** The rules did something that has no meaning, such as dividing by zero. */
class Fault extends Error {
  /** @param {string} code @param {string} site */
  constructor(code, site) {
    super(`${sitePositions.get(site)}: fault[${code}]`);
    this.name = "Fault";
    this.code = code;
    this.site = site;
    this.position = sitePositions.get(site);
    /** @type {Play | null} */
    this.play = null;
  }
}

/** @param {number} value @param {string} site */
function checked(value, site) {
  if (value > MAX_INT || value < -MAX_INT) throw new Fault("overflow", site);
  return value;
}

/** @param {number} a @param {number} b */
function multiply(a, b) {
  return a * b + 0;
}

/** @param {number} a @param {number} b @param {string} site */
function divide(a, b, site) {
  if (b === 0) throw new Fault("divisionByZero", site);
  return Math.trunc(a / b) + 0;
}

/** @param {number} a @param {number} b @param {string} site */
function remainder(a, b, site) {
  if (b === 0) throw new Fault("divisionByZero", site);
  return (a % b) + 0;
}

/** @param {number} x */
function lehmer(x) {
  // 2³¹ is 1 modulo 2³¹ - 1, so the product's high part is added to its low part.
  const upper = Math.imul(x >>> 15, 48271);
  const sum = (Math.imul(x & 0x7fff, 48271) + ((upper & 0xffff) << 15) + (upper >>> 16)) | 0;
  return ((sum & 0x7fffffff) + (sum >>> 31)) | 0;
}

/** @param {unknown} piece @param {string} site */
function present(piece, site) {
  if (piece === null) throw new Fault("nonePiece", site);
  return piece;
}

/** Its elements are the first `size` items. The array never shrinks, so a reused state allocates little. */
class List {
  /** @type {unknown[]} */
  items = [];
  size = 0;

  list() {
    return this.items.slice(0, this.size);
  }

  /** @param {unknown} element */
  push(element) {
    this.items[this.size++] = element;
  }

  /** @param {unknown} element */
  prepend(element) {
    const items = this.items;
    for (let at = this.size++; at > 0; at--) items[at] = items[at - 1];
    items[0] = element;
  }

  /** @param {List} other */
  extend(other) {
    for (let at = 0; at < other.size; at++) this.items[this.size + at] = other.items[at];
    this.size += other.size;
  }

  /** @param {unknown} element */
  position(element) {
    let at = 0;
    while (this.items[at] !== element) at++;
    return at;
  }

  /** @param {number} at */
  take(at) {
    const items = this.items;
    const element = items[at];
    for (const size = --this.size; at < size; at++) items[at] = items[at + 1];
    return element;
  }
}

/** @param {List} zone @param {number} index @param {string} site */
function pieceAt(zone, index, site) {
  if (index < 0 || index >= zone.size) throw new Fault("badIndex", site);
  return zone.items[index];
}

/** @param {Record<string, unknown>} record @param {string} key */
function item(record, key) {
  return Object.hasOwn(record, key) ? record[key] : null;
}

/** @param {Record<string, unknown>} record @param {string} key @param {unknown} value */
function put(record, key, value) {
  if (key === "__proto__") Object.defineProperty(record, key, { value, enumerable: true, writable: true });
  else record[key] = value;
}

/** Null, bool, int, text, list, record or other, from 0. @param {unknown} value */
function shape(value) {
  if (value === null) return 0;
  if (typeof value === "object") return Array.isArray(value) ? 4 : 5;
  return typeof value === "boolean" ? 1 : Number.isSafeInteger(value) ? 2 : typeof value === "string" ? 3 : 6;
}

/** @param {State} s @param {number} slot @param {number} value */
function tabulate(s, slot, value) {
  const histogram = (s.histograms[slot] ??= new Map());
  histogram.set(value, (histogram.get(value) ?? 0) + 1);
}
