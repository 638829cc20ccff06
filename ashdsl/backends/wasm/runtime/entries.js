// The module's entry points, as the JS runtime calls them.

import { Fault } from "../../js/runtime/values.js";
import { AT, FAULTS } from "./generated.js";
import { EXPORTS, moveIn, setWord, wordAt } from "./instance.js";
import { upload } from "./state.js";

const FIRST_STRETCH = 8;
const LONGEST_STRETCH = 1024;

function enter(s, name, args) {
  moveIn(s);
  if (s.$copies.size) s.$copies.clear();
  try {
    const result = EXPORTS[name](...args.map((arg) => (typeof arg === "number" ? BigInt(arg) : arg)));
    return typeof result === "bigint" ? Number(result) : result;
  } catch (error) {
    const number = wordAt(AT.fault);
    setWord(AT.fault, 0);
    setWord(AT.snapshotTop, AT.snapshots);
    throw number ? new Fault(...FAULTS[number - 1]) : error;
  }
}

function entry(name) {
  return (s, ...args) => enter(s, name, args);
}

export const begin = entry("begin");
export const dispatch = entry("dispatch");
export const list_legal = entry("list_legal");
export const choose_command = entry("choose_command");
export const active_seat = entry("active_seat");
export const forget_removed = entry("forget_removed");
export const make_digest = entry("make_digest");
export const make_status = entry("make_status");
export const make_view = entry("make_view");
export const check_expects = entry("check_expects");
export const plan_study = entry("plan_study");
export const sample_study = entry("sample_study");
export const run_loop = entry("run_loop");
export const rollback = entry("rollback");

export function derive(s) {
  upload(s);
  enter(s, "derive", []);
}

let stretch = FIRST_STRETCH;

/** V8 never moves a running call to its optimised code, so the runs are made in many calls. */
export function run_study(s, study, first, last) {
  while (first <= last) {
    const end = Math.min(last, first + stretch - 1);
    enter(s, "run_study", [study, first, end]);
    first = end + 1;
    if (stretch < LONGEST_STRETCH) stretch += 1;
  }
}
