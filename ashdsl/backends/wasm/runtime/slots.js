// The slots that the module keeps in its memory.

import { Lab } from "../../js/runtime/lab.js";
import { AT } from "./generated.js";
import { intAt, memoryView, setInt } from "./instance.js";

const SLOT_BYTES = 64;
const [COUNT, LOW_SUM, HIGH_SUM, LOWEST, HIGHEST, LOWEST_RUN, HIGHEST_RUN] = [0, 8, 16, 24, 32, 40, 48];

function emptySlot(at) {
  for (const cell of [COUNT, LOW_SUM, HIGH_SUM]) setInt(at + cell, 0);
  setInt(at + LOWEST, 2 ** 62);
  setInt(at + HIGHEST, -(2 ** 62));
}

function takeStoredSlots() {
  const memory = memoryView();
  const rows = [];
  for (let slot = 0, at = AT.slots; slot < AT.slotCount; slot++, at += SLOT_BYTES) {
    if (memory.getBigInt64(at + COUNT, true) === 0n) continue;
    const total = (memory.getBigInt64(at + HIGH_SUM, true) << 32n) + memory.getBigUint64(at + LOW_SUM, true);
    const extremes = [LOWEST, HIGHEST, LOWEST_RUN, HIGHEST_RUN].map((cell) => intAt(at + cell));
    rows.push([slot, intAt(at + COUNT), String(total), ...extremes, null]);
    emptySlot(at);
  }
  return rows;
}

for (let slot = 0; slot < AT.slotCount; slot++) emptySlot(AT.slots + slot * SLOT_BYTES);

export class WasmLab extends Lab {
  run(study, first, last) {
    return this._measure(() => super.run(study, first, last));
  }

  replay(study, recordings, first) {
    return this._measure(() => super.replay(study, recordings, first));
  }

  /** All Labs share the slots, so they are emptied even if a seed is refused halfway. */
  _measure(summarise) {
    let summary, stored;
    try {
      summary = summarise();
    } finally {
      stored = takeStoredSlots();
    }
    return { ...summary, slots: [...stored, ...summary.slots].sort(([a], [b]) => a - b) };
  }
}
