// Dice for `ashdsl explore`. With a guide, each draw asks it which of the distinct outcomes to take.
// No name in a spec has a `$`, so none of these can collide with one.

import { drawBelow, rollDice, shuffleZone } from "./dice.js";
import { VARIABLES, ZONES } from "./generated.js";
import { FIELDS } from "./tuning.js";
import { Fault } from "./values.js";

/** A guide has `uniform(n)` and `weighted(weights)`, which give an index. Without one, dice are real. */
export const $steering = { guide: null, held: [] };

/** The values that a roll may still take. */
export function $range(dice, low, high, site) {
  if (high < low || high - low > 0xffffffff) throw new Fault("badDice", site);
  if ($steering.guide) return { low, high };
  const value = rollDice(dice, low, high, site);
  return { low: value, high: value };
}

export function $roll(dice, from, to, site) {
  const { low, high } = $range(dice, from, to, site);
  return low === high ? low : low + $steering.guide.uniform(high - low + 1);
}

function $happens(ways, of) {
  return ways >= of || (ways > 0 && $steering.guide.weighted([ways, of - ways]) === 0);
}

/** A roll that is only compared has two outcomes, however many sides the die has. */
export function $compare(left, right, test) {
  const rolledLeft = typeof left === "object";
  const [{ low, high }, other] = rolledLeft ? [left, right] : [right, left];
  const ways = (from, to) => (from <= to && (rolledLeft ? test(from, other) : test(other, from)) ? to - from + 1 : 0);
  const equal = ways(Math.max(low, other), Math.min(high, other));
  return $happens(ways(low, Math.min(high, other - 1)) + equal + ways(Math.max(low, other + 1), high), high - low + 1);
}

export function $chance(dice, permille) {
  return $steering.guide ? $happens(permille, 1000) : drawBelow(dice, 1000) < permille;
}

export function $weighted(dice, totals, site) {
  const { low, high } = $range(dice, 1, totals.at(-1), site);
  if (low === high) return low;
  const distinct = totals.filter((total, at) => total > (totals[at - 1] ?? 0));
  return distinct[$steering.guide.weighted(distinct.map((total, at) => total - (distinct[at - 1] ?? 0)))];
}

export function $holding(held, run) {
  $steering.held.push(held);
  try {
    return run();
  } finally {
    $steering.held.pop();
  }
}

const $references = VARIABLES.filter(([, coding]) => coding.startsWith("piece ")).map(([attribute]) => attribute);
const $links = [...FIELDS.values()].flat().flatMap(([, field, coding]) => (coding.startsWith("piece ") ? [field] : []));

/** The pieces that something refers to, and the kinds that are held as a whole. */
function $singledOut(s) {
  const found = new Set($steering.held.flat());
  for (const attribute of $references) found.add(s[attribute]);
  const follow = (piece) => $links.forEach((field) => piece[field]?.design && found.add(piece[field]));
  for (const [attribute] of $links.length ? ZONES : []) s[attribute].list().forEach(follow);
  // A removed piece is in no zone, and its fields can still be read.
  for (const piece of found) if (piece?.design) follow(piece);
  return found;
}

/** Orders that differ only in which of two equal pieces lies where are one outcome. */
export function $shuffle(s, dice, zone) {
  if (!$steering.guide) return shuffleZone(dice, zone);
  const [, kind] = ZONES.find(([attribute]) => s[attribute] === zone);
  const singled = $singledOut(s);
  const isPlain = (piece) => !singled.has(piece) && !singled.has(kind);
  const alike = (a, b) => a.design === b.design && FIELDS.get(kind).every(([, field]) => a[field] === b[field]);
  const piles = [];
  for (const piece of zone.list()) {
    const pile = isPlain(piece) && piles.find(([first]) => isPlain(first) && alike(first, piece));
    if (pile) pile.push(piece);
    else piles.push([piece]);
  }
  for (let at = 0; at < zone.size; at++) {
    const chosen = $steering.guide.weighted(piles.map((pile) => pile.length));
    zone.items[at] = piles[chosen].pop();
    if (!piles[chosen].length) piles.splice(chosen, 1);
  }
}
