// The module, and what it imports: text and data are values of JS.

import { NAMES } from "../../js/runtime/generated.js";
import { observe, tabulate } from "../../js/runtime/lab.js";
import { designName, titleOf } from "../../js/runtime/pieces.js";
import { BINARY, CONSTANTS, OPTIMIZED } from "./generated.js";

// Branch hints keep the checks for faults out of the way. V8 heeds them unasked from 13.7 on.
if (OPTIMIZED && parseFloat(process.versions.v8) < 13.7) {
  process.getBuiltinModule?.("v8").setFlagsFromString("--experimental-wasm-branch-hinting");
}

const MODULE = new WebAssembly.Module(Buffer.from(BINARY, "base64"));

const PURE_IMPORTS = {
  constant: (number) => CONSTANTS[number],
  int: (value) => value,
  bool: (value) => value !== 0,
  name: (table, index) => NAMES[table][index],
  same: (a, b) => a === b,
  concat: (a, b) => a + b,
  characters: (text) => BigInt([...text].length),
  digits: (value) => String(value),
  list: () => [],
  append: (list, item) => (list.push(item), list),
  record: (keys, values) => Object.fromEntries(keys.map((key, at) => [key, values[at]])),
  slice: (list) => list.slice(),
};

export function instantiate(s) {
  // A piece starts with the address of its design's own piece, and none with 0.
  const own = (piece) => s.$own.get(s.$word(piece)) ?? null;
  const host = {
    ...PURE_IMPORTS,
    title: (piece) => titleOf(own(piece)),
    design_name: (piece) => designName(own(piece)),
    design_names: (begin, end) => s.$words(begin, end).map((piece) => designName(own(piece))),
    pinned: (name) => s.params.pinned.has(name),
    observe: (slot, value) => observe(s, slot, value),
    tabulate: (slot, value) => tabulate(s, slot, value),
  };
  return new WebAssembly.Instance(MODULE, { host }).exports;
}
