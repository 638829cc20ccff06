// Exact probabilities on a graph of states, cycles included. A fraction is two BigInts in lowest terms.

const ZERO = [0n, 1n];
const ONE = [1n, 1n];

export class TooLong extends Error {}

/** Fractions can grow without bound, so the work on them is counted. */
export class Fractions {
  constructor(budget) {
    this.budget = budget;
  }

  reduced([top, bottom]) {
    let [a, b] = [top, bottom];
    const cost = bottom > 0xffffffffffffffffn ? 1 + (bottom.toString(16).length >> 7) : 0;
    while (b) {
      [a, b] = [b, a % b];
      this.budget -= cost;
    }
    if ((this.budget -= 8) < 0) throw new TooLong();
    return [top / a, bottom / a];
  }

  add([a, b], [c, d]) {
    return this.reduced(b === d ? [a + c, b] : [a * d + c * b, b * d]);
  }

  multiply([a, b], [c, d]) {
    return this.reduced([a * c, b * d]);
  }
}

/**
 * Where the probability that starts in state 0 comes to rest: a Map from a state's number to a fraction.
 * `edges[i]` maps each next state to its probability, and is missing for a state that leads nowhere. What goes
 * round for ever comes to rest in one state of its cycle. The edges are used up.
 *
 * States are removed one by one, and what led to each is redirected to what it led to. One that nothing leads
 * to is taken first, so a graph without cycles needs no redirecting.
 */
export function restingOdds(edges, fractions) {
  const sources = [];
  const link = (from, to) => from !== to && edges[to] && (sources[to] ??= new Set()).add(from);
  edges.forEach((out, from) => out.forEach((_, to) => link(from, to)));
  const mass = new Map([[0, ONE]]);
  const pour = (into, to, odds) => into.set(to, fractions.add(into.get(to) ?? ZERO, odds));
  const ready = [];

  function remove(state) {
    const out = edges[state];
    delete edges[state];
    const [stay, of] = out.get(state) ?? ZERO;
    if (stay === of) return;
    out.delete(state);
    if (stay) out.forEach((odds, to) => out.set(to, fractions.multiply(odds, [of, of - stay])));
    const spread = (into) => {
      const share = into.get(state);
      into.delete(state);
      if (share) out.forEach((odds, to) => pour(into, to, fractions.multiply(share, odds)));
    };
    spread(mass);
    for (const from of sources[state] ?? []) {
      spread(edges[from]);
      out.forEach((_, to) => link(from, to));
    }
    for (const to of out.keys()) {
      if (sources[to]?.delete(state) && !sources[to].size) ready.push(to);
    }
    sources[state] = null;
  }

  for (let first = 0; first < edges.length; first++) {
    for (ready.push(first); ready.length; ) {
      const state = ready.pop();
      if (edges[state]) remove(state);
    }
  }
  return mass;
}
