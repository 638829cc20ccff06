// Runs the module in the place of kernel.js's generated code. It has one instance, since making one takes a
// millisecond and gigabytes of addresses. States take turns in it: the one that leaves takes along a copy of
// what it was using.
/* oxlint-disable no-unused-vars */

// The printer adds the real exports. This makes it a module, whose names are its own.
export {};

const PAGE_BYTES = 2 ** 16;
const FIRST_STRETCH = 8;
const LONGEST_STRETCH = 1024;

class State {
  /** @type {Map<number, number>[]} */
  histograms = [];
  /** @type {{ spans: [Uint8Array, number][], references: unknown[] } | null} */
  parked = null;
}

/** @type {State} */
let resident;

/** Text and data are values of JS. @type {Record<string, (...args: any[]) => unknown>} */
const HOST = {
  constant: (number) => MODULE.constants[number],
  from_int: (value) => value,
  from_bool: (value) => value !== 0,
  to_int: (value) => value,
  to_bool: (value) => value,
  to_text: (value) => String(value),
  same: (a, b) => a === b,
  concat: (a, b) => a + b,
  letters: (text) => [...text],
  code_point: (letter) => letter.codePointAt(0),
  list: () => [],
  push: (list, value) => (list.push(value), list),
  size: (list) => list.length,
  position: (list, value) => list.indexOf(value),
  element: (list, index) => list[index],
  record: (/** @type {string[]} */ keys, values) => Object.fromEntries(keys.map((key, at) => [key, values[at]])),
  keys: (record) => Object.keys(record),
  item,
  put,
  shape,
  tabulate: (slot, value) => tabulate(resident, slot, value),
  refuse: (message) => {
    throw new RangeError(message);
  },
};

/** @returns {any} */
function instantiate() {
  const v8 = MODULE.optimized ? process.getBuiltinModule?.("v8") : null;
  const version = parseFloat(process.versions.v8);
  // Branch hints keep the checks for faults out of the way. V8 heeds them unasked from 13.7 on.
  if (version < 13.7) v8?.setFlagsFromString("--experimental-wasm-branch-hinting");
  // A playout is many small calls, some of them recursive, which only V8 can inline.
  if (version >= 12) v8?.setFlagsFromString("--wasm-inlining-budget=20000 --wasm-inlining-factor=10");
  const module = new WebAssembly.Module(Buffer.from(MODULE.binary, "base64"));
  try {
    return new WebAssembly.Instance(module, { host: HOST }).exports;
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    const advice = "Lift the limit of `ulimit -v`, or use `--target js`.";
    throw new RangeError(`Node got no memory for WebAssembly. ${advice}`, { cause: error });
  }
}

const EXPORTS = instantiate();
const AT = MODULE.addresses;

/** @param {number} address */
function wordAt(address) {
  return new Uint32Array(EXPORTS.memory.buffer)[address / 4];
}

/** @param {number} address @param {number} value */
function setWord(address, value) {
  new Uint32Array(EXPORTS.memory.buffer)[address / 4] = value;
}

function parked() {
  const bytes = new Uint8Array(EXPORTS.memory.buffer);
  const inUse = [[0, AT.cellsEnd], [AT.heap, wordAt(AT.heapTop)]];
  for (const [list] of MODULE.lists) inUse.push([wordAt(list), wordAt(list + 4)]);
  return {
    spans: inUse.map(([begin, end]) => /** @type {[Uint8Array, number]} */ ([bytes.slice(begin, end), begin])),
    references: MODULE.references.map((name) => EXPORTS[name].value),
  };
}

/** @param {State} s */
function moveIn(s) {
  if (resident === s) return;
  if (resident) resident.parked = parked();
  const bytes = new Uint8Array(EXPORTS.memory.buffer);
  if (s.parked) {
    for (const [copy, begin] of s.parked.spans) bytes.set(copy, begin);
  } else {
    bytes.fill(0, 0, AT.cellsEnd);
    for (const [list, items] of MODULE.lists) for (const end of [0, 4]) setWord(list + end, items);
    setWord(AT.heapTop, AT.heap);
  }
  MODULE.references.forEach((name, at) => (EXPORTS[name].value = s.parked?.references[at] ?? null));
  setWord(AT.heapLimit, bytes.length - PAGE_BYTES);
  setWord(AT.snapshotTop, AT.snapshots);
  s.parked = null;
  resident = s;
}

/** @param {State} s @param {State} tuned */
function shareTunables(s, tuned) {
  moveIn(tuned);
  s.parked = parked();
}

/** @param {State} s @param {string} name @param {unknown[]} args */
function enter(s, name, args) {
  moveIn(s);
  try {
    return EXPORTS[name](...args);
  } catch (error) {
    const code = MODULE.codes[wordAt(AT.faultCode) - 1];
    setWord(AT.faultCode, 0);
    setWord(AT.snapshotTop, AT.snapshots);
    throw code ? new Fault(code, MODULE.sites[wordAt(AT.faultSite)]) : error;
  }
}

let stretch = FIRST_STRETCH;

/** @type {Record<string, (s: State, ...args: any[]) => unknown>} */
const ENTRY_POINTS = {};
for (const name of MODULE.entryPoints) ENTRY_POINTS[name] = (s, ...args) => enter(s, name, args);

// V8 never moves a running call to its optimised code, so the runs are made in many calls.
ENTRY_POINTS.play_runs = (s, study, first, last) => {
  while (first <= last) {
    const end = Math.min(last, first + stretch - 1);
    enter(s, "play_runs", [study, first, end]);
    first = end + 1;
    if (stretch < LONGEST_STRETCH) stretch += 1;
  }
};
