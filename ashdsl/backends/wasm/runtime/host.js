// What the module imports: text and data are values of JS.

import { NAMES } from "../../js/runtime/generated.js";
import { observe, tabulate } from "../../js/runtime/lab.js";
import { designName, titleOf } from "../../js/runtime/pieces.js";
import { CONSTANTS } from "./generated.js";
import { resident, wordAt, wordsBetween } from "./instance.js";

/** A piece starts with the address of its design's own piece, and none with 0. */
export function originalOf(piece) {
  return resident.$own.get(wordAt(piece)) ?? null;
}

export const HOST = {
  constant: (number) => CONSTANTS[number],
  int: (value) => value,
  bool: (value) => value !== 0,
  name: (table, index) => NAMES[table][index],
  same: (a, b) => a === b,
  concat: (a, b) => a + b,
  digits: (value) => String(value),
  characters: (text) => BigInt([...text].length),
  title: (piece) => titleOf(originalOf(piece)),
  design_name: (piece) => designName(originalOf(piece)),
  design_names: (begin, end) => wordsBetween(begin, end).map(originalOf).map(designName),
  list: () => [],
  append: (list, item) => (list.push(item), list),
  record: (keys, values) => Object.fromEntries(keys.map((key, at) => [key, values[at]])),
  slice: (list) => list.slice(),
  pinned: (name) => resident.params.pinned.has(name),
  observe: (slot, value) => observe(resident, slot, value),
  tabulate: (slot, value) => tabulate(resident, slot, value),
};
