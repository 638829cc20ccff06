// Faults and integers. A value within ±10¹² is exact in a double, and `+ 0` turns -0 into 0.

import { MAX_INT, MAX_STEPS, NAMES, SITES } from "./generated.js";

export const FIGHTING = 0;
export const FINISHED = 2;
export const FAULTED = 4;

/** The rules did something that has no meaning, such as dividing by zero. */
export class Fault extends Error {
  constructor(code, site) {
    const [file, lines] = Object.entries(SITES).find(([, known]) => Object.hasOwn(known, site));
    const position = `${file}:${lines[site]}`;
    super(`${position}: fault[${code}]`);
    Object.assign(this, { name: "Fault", code, site, position, play: null });
  }
}

export function checked(value, site) {
  if (value > MAX_INT || value < -MAX_INT) throw new Fault("overflow", site);
  return value;
}

export function multiply(a, b) {
  return a * b + 0;
}

export function divide(a, b, site) {
  if (b === 0) throw new Fault("divisionByZero", site);
  return Math.trunc(a / b) + 0;
}

export function remainder(a, b, site) {
  if (b === 0) throw new Fault("divisionByZero", site);
  return (a % b) + 0;
}

export function clamp(value, low, high) {
  return Math.max(low, Math.min(value, high));
}

export function takeStep(s, site) {
  if (++s.steps > MAX_STEPS) throw new Fault("limit", site);
}

/** A table of that many zeros; with none, a stack. */
export class Numbers {
  constructor(zeros) {
    this.items = new Array(zeros).fill(0);
    this.zeros = zeros;
    this.size = zeros;
  }

  clear() {
    this.size = this.zeros;
    for (let at = 0; at < this.zeros; at++) this.items[at] = 0;
  }

  push(value) {
    this.items[this.size++] = value;
  }

  pop() {
    return this.items[--this.size];
  }

  list() {
    return this.items.slice(0, this.size);
  }
}

export function describe(value) {
  return typeof value === "string" ? `'${value}'` : typeof value === "object" && value ? "that" : String(value);
}

export function numberOf(table, name, what) {
  const number = NAMES[table].indexOf(name);
  if (number < 0) {
    const known = NAMES[table].slice(0, 20).filter(Boolean).join(", ");
    throw new RangeError(`${what} must be one of: ${known}; not ${describe(name)}`);
  }
  return number;
}
