// The worker's `explore`: searches a kernel's states, and finds a real seed for each way that it reports.

import { Fractions, TooLong, restingOdds } from "./explore_odds.mjs";
import { Player, REJECTED, Search } from "./explore_search.mjs";
import { canForceWin, countGames } from "./explore_solve.mjs";

// Work is counted and never timed, so that the answers are the same on any machine. All are per state of the cap.
const FRACTION_WORK = 1500;
const REPLAYED_COMMANDS = 20;
const SAMPLED_COMMANDS = 1;
const LONGEST_SAMPLE = 2000;

/** Whether the player, after real play, meets a goal that `search` found. */
function meets(player, goal, search) {
  if (goal.startsWith("invariant ")) return player.brokenGoals().includes(goal);
  if (player.done()) return player.endingGoals().includes(goal);
  if (/^(offerFault|noCommand) /.test(goal)) return player.waitingGoals(player.legal()).includes(goal);
  if (!goal.startsWith("endless ")) return false;
  const state = search.numbers.get(player.key());
  return search.endless[state] === true && goal === `endless ${search.places[state]}`;
}

/** The first seed under which a way of this length works. A policy chooses its own commands. */
function seeded(player, goal, search, seeds, budget) {
  const planned = search.commands(goal);
  for (const seed of seeds()) {
    player.start(seed);
    const commands = [];
    for (const command of planned) {
      if (player.done()) break;
      commands.push(player.policy ? player.follow() : command);
      if (!player.policy && !player.send(command) && command !== REJECTED) break;
    }
    if (commands.length === planned.length && meets(player, goal, search)) return { seed, commands };
    if ((budget -= commands.length + 2) < 0) break;
  }
  return { seed: null, commands: planned };
}

/** The shortest ways that real playthroughs happen on, which reach depths that a capped search cannot. */
function sampled(player, seeds, budget, branches) {
  const ways = new Map();
  let random = 1;
  for (const seed of seeds()) {
    const commands = [];
    const note = (goal) => {
      if (commands.length < (ways.get(goal)?.commands.length ?? Infinity)) {
        ways.set(goal, { seed, commands: [...commands], shortest: false, forced: false });
      }
    };
    player.start(seed);
    for (player.brokenGoals().forEach(note); !player.done() && commands.length < LONGEST_SAMPLE; ) {
      if (player.policy) {
        commands.push(player.follow());
      } else {
        const legal = player.legal();
        player.waitingGoals(legal).forEach(note);
        if (!Array.isArray(legal)) break;
        random = (random * 48271) % 2147483647;
        commands.push(legal[random % legal.length] ?? "concede");
        player.send(commands.at(-1));
      }
      player.brokenGoals().forEach(note);
    }
    if (player.done()) player.endingGoals().forEach(note);
    for (const branch of player.situation().branches) branches.add(branch);
    if ((budget -= commands.length + 2) < 0) break;
  }
  return ways;
}

/** By goal; what a capped search did not follow is left out. Null if the fractions grow too long. */
function outcomeOdds(search, budget) {
  const fractions = new Fractions(budget);
  const totals = new Map();
  try {
    for (const [state, odds] of restingOdds(search.exactEdges, fractions)) {
      const goals = search.endless[state] ? ["outcome endless"] : (search.outcomes.get(state) ?? []);
      for (const goal of goals) totals.set(goal, fractions.add(totals.get(goal) ?? [0n, 1n], odds));
    }
  } catch (error) {
    if (error instanceof TooLong) return null;
    throw error;
  }
  return [...totals].map(([outcome, odds]) => [outcome, ...odds.map((part) => part.toString(16))]);
}

/** Null unless every position is known, and none is reached by dice. */
function solution(search, seats) {
  if (!search.complete || !search.endKeys) return null;
  const winner = seats.find((seat) => canForceWin(search, seat)) ?? null;
  return { positions: search.states - search.outcomes.size + search.endKeys.size, ...countGames(search), winner };
}

export function explore(kernel, question) {
  const { seed, cap, policies, rejecting } = question;
  const player = new Player(kernel, question);
  const fractions = policies.length ? new Fractions(Infinity) : null;
  const ways = new Map();
  const isSettled = (goal) => (ways.get(goal)?.seed ?? null) !== null;

  function* seeds(repeated = false) {
    if (seed === null) for (let next = 1; ; next++) yield next;
    do yield seed;
    while (repeated);
  }

  function run(forcing, cap) {
    const solving = question.solving && !forcing;
    const search = new Search(player, { seed, cap, forcing, rejecting, fractions, solving });
    // Each goal for which no seed turns up halves the effort for the next, which bounds the whole.
    const goals = [...search.found.keys()].filter((goal) => !ways.has(goal));
    let budget = REPLAYED_COMMANDS * cap;
    for (const goal of goals) {
      const way = seeded(player, goal, search, seeds, budget);
      ways.set(goal, { ...way, shortest: search.found.get(goal).shortest, forced: forcing });
      if (way.seed === null) budget /= 2;
    }
    const { states, complete, branches, hasDice, frontier } = search;
    const odds = fractions && outcomeOdds(search, FRACTION_WORK * cap);
    return { states, complete, branches, hasDice, frontier, odds, solution: solution(search, question.seats) };
  }

  // Ways by legal commands alone come first, since conceding loses any fight in one step.
  const fair = run(false, cap);
  if (!fair.complete || ![...ways.keys()].every(isSettled)) {
    const budget = policies.length && seed !== null ? 0 : SAMPLED_COMMANDS * cap;
    for (const [goal, way] of sampled(player, () => seeds(true), budget, fair.branches)) {
      if (!isSettled(goal)) ways.set(goal, way);
    }
  }
  // The wider search cannot be complete if the narrower was not, so then it only looks near the start.
  const canForce = !policies.length && (question.conceding || rejecting);
  const whole = canForce ? run(true, fair.complete ? cap : Math.ceil(cap / 10)) : fair;
  return {
    states: Math.max(fair.states, whole.states),
    complete: fair.complete && whole.complete,
    legalComplete: fair.complete,
    branches: [...fair.branches],
    forcedBranches: [...whole.branches].filter((branch) => !fair.branches.has(branch)),
    ways: [...ways].map(([goal, way]) => ({ goal, ...way, commands: way.commands.filter((word) => word !== null) })),
    odds: fair.odds,
    hasDice: fair.hasDice,
    solution: fair.solution,
    frontier: [...whole.frontier],
  };
}
