// The slots that the module keeps in its memory.

import { Lab } from "../../js/runtime/lab.js";
import { AT } from "./generated.js";

const SLOT_CELLS = 8;
const [COUNT, LOW_SUM, HIGH_SUM, LOWEST, HIGHEST] = [0, 1, 2, 3, 4];
const EMPTY_SLOTS = new BigInt64Array(AT.slotCount * SLOT_CELLS);
for (let at = 0; at < EMPTY_SLOTS.length; at += SLOT_CELLS) {
  EMPTY_SLOTS[at + LOWEST] = 2n ** 62n;
  EMPTY_SLOTS[at + HIGHEST] = -(2n ** 62n);
}

export class WasmLab extends Lab {
  constructor(tunables = null) {
    super(tunables);
    this._cells().set(EMPTY_SLOTS);
  }

  _cells() {
    return new BigInt64Array(this._state.$memory.buffer, AT.slots, EMPTY_SLOTS.length);
  }

  _takeSummary() {
    const summary = super._takeSummary();
    const cells = this._cells();
    for (let at = 0; at < cells.length; at += SLOT_CELLS) {
      if (cells[at + COUNT] === 0n) continue;
      const total = (cells[at + HIGH_SUM] << 32n) + BigInt.asUintN(64, cells[at + LOW_SUM]);
      const extremes = Array.from(cells.subarray(at + LOWEST, at + LOWEST + 4), Number);
      summary.slots.push([at / SLOT_CELLS, Number(cells[at + COUNT]), String(total), ...extremes, null]);
      cells.set(EMPTY_SLOTS.subarray(0, SLOT_CELLS), at);
    }
    summary.slots.sort(([a], [b]) => a - b);
    return summary;
  }
}
