// The dice of ashdsl's `random` policy, so that a peer makes the same choices as a kernel.

const GOLDEN = 0x9e3779b9;
const POLICY_STREAM = 1;

/** @param {number} x */
function mix(x) {
  x = Math.imul(x ^ (x >>> 16), 0x85ebca6b);
  x = Math.imul(x ^ (x >>> 13), 0xc2b2ae35);
  return x ^ (x >>> 16);
}

/** Gives a function that draws a number below its argument. @param {number} seed */
export function policyDice(seed) {
  let a = mix(mix(seed + GOLDEN) + POLICY_STREAM);
  let b = mix(a + seed + GOLDEN);
  let c = mix(b + GOLDEN);
  let d = mix(c + GOLDEN);
  return (/** @type {number} */ count) => {
    for (;;) {
      const spun = Math.imul(b, 5);
      const drawn = Math.imul((spun << 7) | (spun >>> 25), 9) >>> 0;
      const shifted = b << 9;
      c ^= a;
      d ^= b;
      b ^= c;
      a ^= d;
      c ^= shifted;
      d = (d << 11) | (d >>> 21);
      if (drawn - (drawn % count) + count <= 2 ** 32) return drawn % count;
    }
  };
}
