// What the generated formulas.js calls for the sums of many runs, in BigInt.

/**
 * @typedef {Map<number, number>} Histogram
 * @typedef {{ count: bigint, total: bigint, lowest: number, highest: number, histogram: Histogram }} Slot
 * @typedef {{ runs: bigint, blocked: bigint, coveragePermille: number | null }} StudyTotals
 * @typedef {StudyTotals & { slots: (Slot | undefined)[], constants: (number | boolean)[] }} Totals
 */

/** @type {Record<string, (a: bigint, b: bigint) => boolean>} */
export const COMPARE = {
  "==": (a, b) => a === b,
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
};

const LOG_UNIT = 10n ** 60n;
/** One part in this is more than the logarithms' error, so that an entropy of exactly 1500 stays 1500. */
const LOG_SLACK = 10n ** 35n;

/** @template T @param {T | null | undefined} value */
function present(value) {
  if (value === null || value === undefined) throw new RangeError("an aggregate of no runs");
  return value;
}

/** @param {Totals} totals @param {bigint} at */
function slot(totals, at) {
  return present(totals.slots[Number(at)]);
}

/** ln(a / b) in LOG_UNITs, for a ratio from 1 to 2, as 2 atanh((a − b) / (a + b)). @param {bigint} a @param {bigint} b */
function logOfRatio(a, b) {
  let series = 0n;
  for (let odd = 1n, term = (LOG_UNIT * (a - b)) / (a + b); term; odd += 2n) {
    series += term / odd;
    term = (term * (a - b) ** 2n) / (a + b) ** 2n;
  }
  return 2n * series;
}

/** In millibits. @param {Totals} totals @param {bigint} at */
export function entropy(totals, at) {
  const { histogram, count: all } = slot(totals, at);
  const logOfTwo = logOfRatio(2n, 1n);
  /** @type {Map<bigint, bigint>} */
  const logs = new Map();
  const weighted = (/** @type {bigint} */ times) => {
    const doublings = BigInt(times.toString(2).length - 1);
    const log = logs.get(times) ?? doublings * logOfTwo + logOfRatio(times, 1n << doublings);
    logs.set(times, log);
    return times * log;
  };
  const spread = [...histogram.values()].reduce((before, times) => before + weighted(BigInt(times)), 0n);
  const whole = all * logOfTwo;
  return (1000n * (weighted(all) - spread) * LOG_SLACK + whole) / (whole * LOG_SLACK);
}

/** @param {Totals} totals @param {bigint} at @param {bigint} percent */
export function percentile(totals, at, percent) {
  const { histogram, count: all, highest: last } = slot(totals, at);
  let reached = 0n;
  const sorted = [...histogram].sort(([a], [b]) => a - b);
  return BigInt(sorted.find(([, times]) => 100n * (reached += BigInt(times)) >= percent * all)?.[0] ?? last);
}

/** @typedef {(totals: Totals, at: bigint) => bigint | boolean} Input */
export const /** @type {Input} */ total = (totals, at) => totals.slots[Number(at)]?.total ?? 0n;
export const /** @type {Input} */ sum = (totals, at) => slot(totals, at).total;
export const /** @type {Input} */ count = (totals, at) => slot(totals, at).count;
export const /** @type {Input} */ lowest = (totals, at) => BigInt(slot(totals, at).lowest);
export const /** @type {Input} */ highest = (totals, at) => BigInt(slot(totals, at).highest);
export const /** @type {Input} */ runs = (totals) => totals.runs;
export const /** @type {Input} */ blocked = (totals) => totals.blocked;
export const /** @type {Input} */ coveragePermille = (totals) => BigInt(present(totals.coveragePermille));
export const /** @type {Input} */ constant = (totals, at) => {
  const value = present(totals.constants[Number(at)]);
  return typeof value === "boolean" ? value : BigInt(value);
};

export const least = (/** @type {bigint[]} */ ...values) => values.reduce((a, b) => (a < b ? a : b));
export const most = (/** @type {bigint[]} */ ...values) => values.reduce((a, b) => (a > b ? a : b));

/** Null for an aggregate of no runs, or a division by zero. @param {(totals: Totals) => bigint} formula @param {Totals} totals */
export function unlessBlank(formula, totals) {
  try {
    return formula(totals);
  } catch (error) {
    if (error instanceof RangeError) return null;
    throw error;
  }
}
