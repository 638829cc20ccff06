// Counts the games of a search that is complete and has no dice, and finds who can force a win.

/** More games than this are not counted, since each state would need a very long number. */
const MOST_GAMES = 10n ** 100n;
/** State 0 stands before the start. */
const START = 1;

/**
 * @typedef {object} Graph
 * @property {number[][]} successors For each state that is no end, where each legal command leads.
 * @property {(string | null)[]} movers The seat that decides there; null in a game without seats.
 * @property {Map<number, string[]>} outcomes The goals of each end.
 */

/**
 * Works back from the ends. A state is settled once `needed` of its commands lead to settled states.
 * @param {Graph} graph
 * @param {number[]} ends
 * @param {(state: number) => number} needed
 * @returns {number[]} The states, each after those that settled it.
 */
function settle({ successors }, ends, needed) {
  /** @type {number[][]} */
  const sources = [];
  successors.forEach((next, from) => next.forEach((to) => (sources[to] ??= []).push(from)));
  const missing = successors.map((_, state) => needed(state));
  const settled = [...ends];
  for (const state of settled) {
    for (const from of sources[state] ?? []) {
      if (--missing[from] === 0) settled.push(from);
    }
  }
  return settled;
}

/**
 * @param {Graph} graph
 * @returns {{ games: string | null, cycles: boolean }} The number is decimal text.
 */
export function countGames(graph) {
  const { successors, outcomes } = graph;
  /** @type {bigint[]} */
  const games = [];
  for (const state of settle(graph, [...outcomes.keys()], (from) => successors[from].length)) {
    const count = successors[state]?.reduce((sum, to) => sum + games[to], 0n) ?? 1n;
    games[state] = count > MOST_GAMES ? MOST_GAMES + 1n : count;
  }
  const cycles = !(START in games);
  return { games: cycles || games[START] > MOST_GAMES ? null : String(games[START]), cycles };
}

/**
 * Whether that seat can win, whatever the others do.
 * @param {Graph} graph
 * @param {string} seat
 */
export function canForceWin(graph, seat) {
  const { successors, movers, outcomes } = graph;
  const ends = [...outcomes].filter(([, goals]) => goals.includes(`win ${seat}`)).map(([state]) => state);
  const needed = (/** @type {number} */ from) => (movers[from] === seat ? 1 : successors[from].length);
  return settle(graph, ends, needed).includes(START);
}
