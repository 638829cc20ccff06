// A metric's formula over the sums of many runs, in BigInt. It is the twin of analysis/formulas.py.

export const COMPARE = {
  "==": (a, b) => a === b,
  "!=": (a, b) => a !== b,
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
};

const BLANK = Symbol("an aggregate of no runs, or a division by zero");
const LOG_UNIT = 10n ** 60n;
/** One part in this is more than the logarithms' error, so that an entropy of exactly 1500 stays 1500. */
const LOG_SLACK = 10n ** 35n;

function present(value) {
  if (value === null || value === undefined) throw BLANK;
  return value;
}

const ARITHMETIC = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / present(b || null),
  "%": (a, b) => a % present(b || null),
};

/** ln(a / b) in LOG_UNITs, for a ratio from 1 to 2, as 2 atanh((a − b) / (a + b)). */
function logOfRatio(a, b) {
  let total = 0n;
  for (let odd = 1n, term = (LOG_UNIT * (a - b)) / (a + b); term; odd += 2n) {
    total += term / odd;
    term = (term * (a - b) ** 2n) / (a + b) ** 2n;
  }
  return 2n * total;
}

function millibits(histogram, runs) {
  const logOfTwo = logOfRatio(2n, 1n);
  const logs = new Map();
  const weighted = (count) => {
    const doublings = BigInt(count.toString(2).length - 1);
    if (!logs.has(count)) logs.set(count, doublings * logOfTwo + logOfRatio(count, 1n << doublings));
    return count * logs.get(count);
  };
  const spread = [...histogram.values()].reduce((sum, count) => sum + weighted(BigInt(count)), 0n);
  const whole = runs * logOfTwo;
  return (1000n * (weighted(runs) - spread) * LOG_SLACK + whole) / (whole * LOG_SLACK);
}

function percentile(histogram, runs, percent) {
  const values = [...histogram.keys()].sort((a, b) => a - b);
  let reached = 0n;
  return BigInt(
    values.find((value) => 100n * (reached += BigInt(histogram.get(value))) >= percent * runs) ??
      values.at(-1),
  );
}

/** Null for a blank. `slots` has one for each aggregate; `study` has `runs`, `blocked` and `coveragePermille`. */
export function evaluateMetric(metric, constants, slots, study) {
  const least = (a, b) => (a < b ? a : b);
  const most = (a, b) => (a > b ? a : b);
  const value = ([operation, ...operands]) => BigInt(operations[operation](...operands));
  const aggregate = ([name, percent], slot) => {
    if (name === "total") return slot?.total ?? 0n;
    const { count, total, lowest, highest, histogram } = present(slot);
    if (name === "mean" || name === "permille") return (name === "mean" ? total : 1000n * total) / count;
    if (name === "lowest" || name === "highest") return name === "lowest" ? lowest : highest;
    return percent ? percentile(histogram, count, value(percent)) : millibits(histogram, count);
  };
  const operations = {
    number: (digits) => digits,
    aggregate: (index) => aggregate(metric.aggregates[index], slots[index]),
    constant: (index) => present(constants[index]),
    study: (name) => present(study[name]),
    chain: (first, ...steps) =>
      steps.reduce((left, [symbol, right]) => ARITHMETIC[symbol](left, value(right)), value(first)),
    negate: (operand) => -value(operand),
    not: (operand) => !value(operand),
    and: (...operands) => operands.every(value),
    or: (...operands) => operands.some(value),
    compare: (symbol, left, right) => COMPARE[symbol](value(left), value(right)),
    if: (otherwise, ...arms) => value(arms.find(([test]) => value(test))?.[1] ?? otherwise),
    min: (...operands) => operands.map(value).reduce(least),
    max: (...operands) => operands.map(value).reduce(most),
    abs: (operand) => most(value(operand), -value(operand)),
    clamp: (operand, low, high) => most(value(low), least(value(operand), value(high))),
    nth: (index, ...options) => value(options[most(0n, least(value(index), BigInt(options.length - 1)))]),
  };
  try {
    return value(metric.formula);
  } catch (error) {
    if (error === BLANK) return null;
    throw error;
  }
}
