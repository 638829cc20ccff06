// Tries every way that the dice can fall, by running the same code again with other draws.

/** More draws than this in one command are taken for a loop that may never stop. */
const MOST_DRAWS = 256;
const MOST_ABANDONED = 16;
const TOO_DEEP = Symbol("too deep");

/** A kernel's guide. Each draw is `{ choice, count, weights }`; null weights are all equal. */
export class Odometer {
  #draws = [];
  #next = 0;

  uniform(count) {
    return this.#draw(count, null);
  }

  weighted(weights) {
    return weights.length === 1 ? 0 : this.#draw(weights.length, weights);
  }

  #draw(count, weights) {
    if (this.#next === this.#draws.length) {
      if (this.#next === MOST_DRAWS) throw TOO_DEEP;
      const total = weights ? weights.reduce((sum, weight) => sum + weight) : count;
      this.#draws.push({ choice: 0, count, weights, total });
    }
    return this.#draws[this.#next++].choice;
  }

  /** Calls `run` once for each fall of the dice, while it returns true. Says whether all were tried. */
  each(run) {
    const draws = (this.#draws = []);
    let abandoned = 0;
    for (;;) {
      this.#next = 0;
      let goOn = true;
      try {
        goOn = run();
      } catch (error) {
        if (error !== TOO_DEEP) throw error;
        goOn = ++abandoned < MOST_ABANDONED;
      }
      while (draws.length && ++draws.at(-1).choice === draws.at(-1).count) draws.pop();
      if (!draws.length) return abandoned === 0;
      if (!goOn) return false;
    }
  }

  /** Of the present fall, roughly. */
  odds() {
    return this.#draws.reduce((odds, { choice, weights, total }) => (odds * (weights?.[choice] ?? 1)) / total, 1);
  }

  /** Of the present fall, as a numerator and a denominator. */
  exactOdds() {
    let [ways, of] = [1n, 1n];
    for (const { choice, weights, total } of this.#draws) {
      if (weights) ways *= BigInt(weights[choice]);
      of *= BigInt(total);
    }
    return [ways, of];
  }
}
