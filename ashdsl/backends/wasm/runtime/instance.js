// The module's one instance. Making one takes a millisecond and gigabytes of addresses, so states take turns
// in it: the one that leaves takes a copy of what it was using.

import { ARRAYS, ZONES } from "../../js/runtime/generated.js";
import { AT, BINARY, OPTIMIZED } from "./generated.js";
import { HOST } from "./host.js";

const PAGE_BYTES = 2 ** 16;
const HIGH = 2 ** 32;

/** By attribute: the address of a variable, a zone or an array, and that of its items. */
export const PLACES = new Map(AT.globals.map(([attribute, address, items]) => [attribute, { address, items }]));

function instantiate() {
  // Branch hints keep the checks for faults out of the way. V8 heeds them unasked from 13.7 on.
  if (OPTIMIZED && parseFloat(process.versions.v8) < 13.7) {
    process.getBuiltinModule?.("v8").setFlagsFromString("--experimental-wasm-branch-hinting");
  }
  const module = new WebAssembly.Module(Buffer.from(BINARY, "base64"));
  try {
    return new WebAssembly.Instance(module, { host: HOST }).exports;
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw new RangeError("Node got no memory for WebAssembly. Lift the limit of `ulimit -v`, or use `--target js`.");
  }
}

export const EXPORTS = instantiate();
export let resident = null;
let buffer = EXPORTS.memory.buffer;
let view = new DataView(buffer);

export function memoryView() {
  // Growing the memory empties the old buffer.
  if (buffer.byteLength === 0) view = new DataView((buffer = EXPORTS.memory.buffer));
  return view;
}

export function wordAt(address) {
  return memoryView().getUint32(address, true);
}

export function setWord(address, value) {
  memoryView().setUint32(address, value, true);
}

export function wordsBetween(begin, end) {
  const words = [];
  for (let at = begin; at < end; at += 4) words.push(wordAt(at));
  return words;
}

export function intAt(address) {
  return wordAt(address) + HIGH * (wordAt(address + 4) | 0);
}

export function setInt(address, value) {
  setWord(address, value);
  setWord(address + 4, Math.floor(value / HIGH));
}

/** Slots are left out: they are empty whenever a Lab's method returns. */
function spansInUse() {
  const spans = [[0, AT.slots], [AT.heap, wordAt(AT.heapTop)]];
  for (const [attribute] of ZONES) {
    const { address } = PLACES.get(attribute);
    spans.push([wordAt(address), wordAt(address + 4)]);
  }
  for (const [attribute] of ARRAYS) {
    const { address, items } = PLACES.get(attribute);
    if (items) spans.push([items, items + 8 * wordAt(address)]);
  }
  return spans;
}

/** Makes the memory hold that state, which is all zeros the first time. */
export function moveIn(s) {
  if (resident === s) return;
  const bytes = new Uint8Array(memoryView().buffer);
  if (resident) {
    resident.$parked = {
      spans: spansInUse().map(([begin, end]) => [bytes.slice(begin, end), begin]),
      lists: AT.references.map(([, name]) => EXPORTS[name].value),
    };
  }
  if (s.$parked) for (const [copy, begin] of s.$parked.spans) bytes.set(copy, begin);
  else bytes.fill(0, 0, AT.slots);
  AT.references.forEach(([, name], at) => (EXPORTS[name].value = s.$parked?.lists[at] ?? []));
  setWord(AT.heapLimit, bytes.length - PAGE_BYTES);
  setWord(AT.snapshotTop, AT.snapshots);
  s.$parked = null;
  resident = s;
}
