// Dice.

import { MINSTD } from "./generated.js";
import { Fault } from "./values.js";

function mix32(x) {
  x = Math.imul(x ^ (x >>> 16), 0x85ebca6b);
  x = Math.imul(x ^ (x >>> 13), 0xc2b2ae35);
  return x ^ (x >>> 16);
}

/** xoshiro128**. Most streams of most runs are never drawn from, so seeding waits for the first draw. */
export class Xoshiro {
  state = new Int32Array(4);
  seed = 0;
  k = 0;
  seeded = false;

  reseed(seed, k) {
    this.seed = seed | 0;
    this.k = k | 0;
    this.seeded = false;
  }

  ready() {
    const state = this.state;
    if (!this.seeded) {
      const golden = 0x9e3779b9 | 0;
      state[0] = mix32((mix32((this.seed + golden) | 0) + this.k) | 0);
      state[1] = mix32((state[0] + this.seed + golden) | 0);
      state[2] = mix32((state[1] + golden) | 0);
      state[3] = mix32((state[2] + golden) | 0);
      this.seeded = true;
    }
    return state;
  }

  words() {
    return Array.from(this.ready(), (word) => word >>> 0);
  }

  restore(words) {
    this.state.set(words);
    this.seeded = true;
  }

  follow(other) {
    this.reseed(other.seed, other.k);
    if (other.seeded) this.restore(other.state);
  }

  below(n) {
    const state = this.ready();
    for (;;) {
      const b = state[1];
      const spun = Math.imul(b, 5);
      const r = Math.imul((spun << 7) | (spun >>> 25), 9) >>> 0;
      const c = state[2] ^ state[0];
      const d = state[3] ^ b;
      state[0] ^= d;
      state[1] = b ^ c;
      state[2] = c ^ (b << 9);
      state[3] = (d << 11) | (d >>> 21);
      if (n > 0xffffffff) return r;
      // The draw counts if the whole group of n that it falls in lies below 2³².
      const rest = (r % (n >>> 0)) >>> 0;
      if (r - rest + n <= 0x100000000) return rest;
    }
  }
}

export class Minstd {
  x = 1;

  reseed(seed) {
    this.x = seed | 0;
  }

  words() {
    return [this.x];
  }

  restore(words) {
    this.x = words[0] | 0;
  }

  follow(other) {
    this.x = other.x;
  }

  below(n) {
    // 2³¹ is 1 modulo 2³¹ - 1, so the product's high part is added to its low part.
    const upper = Math.imul(this.x >>> 15, 48271);
    const sum = (Math.imul(this.x & 0x7fff, 48271) + ((upper & 0xffff) << 15) + (upper >>> 16)) | 0;
    this.x = ((sum & 0x7fffffff) + (sum >>> 31)) | 0;
    return this.x % n;
  }
}

/** The streams of the world, of policies, of the fight and of flavour text. */
export function newDice() {
  return [new Xoshiro(), new Xoshiro(), MINSTD ? new Minstd() : new Xoshiro(), new Xoshiro()];
}

// Every draw goes through this function, so that `ashdsl explore` can try each outcome in its place.
export function drawBelow(dice, n) {
  return dice.below(n);
}

export function rollDice(dice, low, high, site) {
  if (high < low || high - low > 0xffffffff) throw new Fault("badDice", site);
  return low + drawBelow(dice, high - low + 1);
}

export function rollChance(dice, permille) {
  return drawBelow(dice, 1000) < permille;
}

export function rollWeighted(dice, totals, site) {
  return rollDice(dice, 1, totals[totals.length - 1], site);
}

export function shuffleZone(dice, zone) {
  const items = zone.items;
  for (let i = zone.size - 1; i > 0; i--) {
    const j = drawBelow(dice, i + 1);
    const piece = items[i];
    items[i] = items[j];
    items[j] = piece;
  }
}
