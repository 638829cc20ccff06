// Breadth-first search over a kernel's states. A goal is text: its kind, a space, and a name.

import { Odometer } from "./explore_dice.mjs";

/** No spec has this command, and one rejection has the effect of any other. */
export const REJECTED = "?";
const FALLS_PER_STATE = 10;
/** Bounds memory where each state is large. */
const MOST_KEY_CHARACTERS = 400e6;

/** Plays on one state of a kernel that was linked for a search, and says which goals it meets. */
export class Player {
  #situation = null;

  constructor(kernel, { entry, tunables, policies, seats }) {
    this.Fault = kernel.Fault;
    this.lab = new kernel.Lab(tunables);
    this.entry = entry;
    this.seats = seats;
    this.policy = policies.length > 1 ? policies : (policies[0] ?? null);
    this.stalled = false;
  }

  situation() {
    if (this.#situation) return this.#situation;
    // Ranking the seats can fault, in a score that ending the game did not need.
    const found = this.#attempt(() => this.lab.call("situation"));
    return (this.#situation = found instanceof this.Fault ? { fault: found, branches: [], broken: [] } : found);
  }

  key() {
    return this.lab.call("state_key").join();
  }

  restore(numbers) {
    this.#situation = null;
    this.lab.call("restore_key", numbers);
  }

  /** Null makes the dice real again. */
  steer(odometer) {
    const guide = (choices) => (Array.isArray(choices) ? odometer.weighted(choices) : odometer.uniform(choices));
    this.lab.call("steer", odometer && guide);
  }

  #attempt(run) {
    this.#situation = null;
    try {
      return run();
    } catch (error) {
      if (!(error instanceof this.Fault)) throw error;
      return error;
    }
  }

  start(seed) {
    this.stalled = false;
    const started = this.#attempt(() => this.lab.start(this.entry, seed));
    this.play = started.play ?? started;
  }

  /** Whether it was accepted, or faulted. */
  send(command) {
    this.stalled = false;
    return typeof this.#attempt(() => this.play.send(command)) !== "string";
  }

  /** Sends what the policy chooses, and gives that; null if it chose nothing. */
  follow() {
    const command = this.#attempt(() => this.play.choose(this.policy));
    if (typeof command === "string") this.send(command);
    this.stalled = command === null;
    return typeof command === "string" ? command : null;
  }

  done() {
    return this.stalled || this.play.done();
  }

  /** The legal commands, or the fault of listing them. */
  legal() {
    return this.#attempt(() => this.play.legal());
  }

  /** The goals of a state that is not done, given what `legal` gave. */
  waitingGoals(legal) {
    if (!Array.isArray(legal)) return [`offerFault ${legal.code} ${legal.site}`];
    return legal.length ? [] : [`noCommand ${this.situation().scene ?? this.entry}`];
  }

  /** How a playthrough that is done has ended; the first goal is its outcome. */
  endingGoals() {
    const { fault, phase, scene, ending, won, ranks } = this.situation();
    if (fault) return ["outcome fault", `fault ${fault.code} ${fault.site}`];
    const blocked = this.stalled || phase === "blocked";
    const goals = blocked ? ["outcome blocked", `deadEnd ${scene}`] : [`outcome ${ending ?? (won ? "won" : "lost")}`];
    if (this.seats.length && ranks && !ending) {
      const firsts = this.seats.filter((seat) => ranks[seat] === 1);
      goals.push(firsts.length === 1 ? `win ${firsts[0]}` : "draw ");
    }
    const digest = this.#attempt(() => this.play.digest());
    return typeof digest === "string" ? goals : [...goals, `fault ${digest.code} ${digest.site}`];
  }

  brokenGoals() {
    return this.situation().broken.map((name) => `invariant ${name}`);
  }
}

/**
 * State 0 stands before the start. With `forcing`, a player may also concede, and with `rejecting` send what
 * is rejected. `fractions` asks for the exact odds of each step, and `solving` for the positions.
 */
export class Search {
  keys = [""];
  numbers = new Map();
  /** For each state, the likeliest of its shortest ways: `{ from, command, length, odds }`. */
  ways = [{ from: -1, command: null, length: -1, odds: 1 }];
  /** By goal. */
  found = new Map();
  branches = new Set();
  /** The goals of each state that is an end. */
  outcomes = new Map();
  /** For each state whose steps are all known, where its legal commands lead. */
  successors = [];
  places = [];
  movers = [];
  exactEdges = [];
  complete = true;
  /** Whether one command was seen to lead to several positions; only when solving. */
  hasDice = false;
  /** The keys of the positions that are ends; null once they cannot all be known. */
  endKeys = null;
  #endCharacters = 0;
  #odometer = new Odometer();
  #characters = 0;
  #full = false;
  #followed = new Set();

  constructor(player, { seed, cap, forcing, rejecting, fractions, solving }) {
    Object.assign(this, { player, seed, cap, forcing, rejecting, fractions });
    if (solving) this.endKeys = new Set();
    this.fallsLeft = Math.max(FALLS_PER_STATE * cap, 1000);
    player.steer(seed === null ? this.#odometer : null);
    if (this.#step(0, () => (player.start(seed ?? 1), null), [])) this.#followed.add(0);
    for (let state = 1; state < this.keys.length && !this.#full; state++) {
      if (!this.outcomes.has(state)) this.#expand(state);
    }
    if (this.#full) this.complete = false;
    player.steer(null);
    this.#findEndless();
  }

  get states() {
    return this.keys.length - 1;
  }

  /** Where the states stand whose steps are not all known. */
  get frontier() {
    const open = [...this.keys.keys()].filter((state) => !this.#followed.has(state) && !this.outcomes.has(state));
    return new Set(open.map((state) => this.places[state] ?? ""));
  }

  /** A goal's commands. Null stands for a choice of the policy that ended the playthrough. */
  commands(goal) {
    const commands = [];
    for (let way = this.found.get(goal); way.from > 0; way = this.ways[way.from]) commands.push(way.command);
    return commands.reverse();
  }

  #expand(state) {
    const { player } = this;
    const numbers = JSON.parse(`[${this.keys[state]}]`);
    const next = [];
    const from = (act) => () => (player.restore(numbers), act());
    const send = (command, into) => this.#step(state, from(() => (player.send(command), command)), into);
    player.restore(numbers);
    const fighting = player.situation().phase === "fight";
    this.movers[state] = player.situation().active ?? null;
    let whole = true;
    let forced = true;
    if (player.policy) {
      whole = this.#step(state, from(() => player.follow()), next);
    } else {
      const legal = player.legal();
      for (const goal of player.waitingGoals(legal)) this.#reach(goal, this.ways[state]);
      if (!Array.isArray(legal)) this.complete = whole = false;
      // With no legal command, conceding is no choice but the only move.
      else for (const command of legal.length ? legal : ["concede"]) whole = send(command, next) && whole;
      if (this.forcing && fighting) forced = send("concede", []);
      if (this.forcing && this.rejecting) forced = send(REJECTED, []) && forced;
    }
    if (whole) this.successors[state] = next;
    if (whole && forced) this.#followed.add(state);
  }

  /** Runs `act`, which gives a command, under each fall of the dice. Says whether all were followed. */
  #step(from, act, into) {
    if (this.#full) return false;
    const { player } = this;
    const before = this.ways[from];
    const arrivals = new Map();
    const positions = new Set();
    const lastFall = this.fallsLeft - this.fallsLeft / 4;
    const whole = this.#odometer.each(() => {
      const way = { from, command: act(), length: before.length + 1, odds: before.odds * this.#odometer.odds() };
      for (const branch of player.situation().branches) this.branches.add(branch);
      for (const goal of player.brokenGoals()) this.#reach(goal, way);
      const state = this.#arrive(way);
      if (state === null) return false;
      if (this.endKeys) positions.add(this.outcomes.has(state) ? this.#noteEnd() : state);
      if (arrivals.has(state)) arrivals.get(state).odds += way.odds;
      else arrivals.set(state, way);
      if (this.fractions) {
        const edges = (this.exactEdges[from] ??= new Map());
        edges.set(state, this.fractions.add(edges.get(state) ?? [0n, 1n], this.#odometer.exactOdds()));
      }
      // One command may not use up all the work that is left.
      return --this.fallsLeft > lastFall;
    });
    this.hasDice ||= positions.size > 1;
    if (this.hasDice || this.#endCharacters > MOST_KEY_CHARACTERS) this.endKeys = null;
    for (const [state, way] of arrivals) {
      if (isBetter(way, this.ways[state])) this.ways[state] = way;
      into.push(state);
    }
    if (this.fallsLeft < 4) this.#full = true;
    if (!whole || this.#full) this.complete = false;
    return whole && !this.#full;
  }

  /** The number of the state that the player is in; null if there is no room for it. */
  #arrive(way) {
    const { player } = this;
    const goals = player.done() ? player.endingGoals() : [];
    for (const goal of goals) this.#reach(goal, way);
    // Nothing follows an end, so ends that meet the same goals are one state.
    const key = goals.length ? goals.join() : player.key();
    let state = this.numbers.get(key);
    if (state !== undefined) return state;
    this.#full = this.states >= this.cap || (this.#characters += key.length) > MOST_KEY_CHARACTERS;
    if (this.#full) return null;
    state = this.keys.push(key) - 1;
    this.numbers.set(key, state);
    this.ways.push(way);
    this.places[state] = player.situation().scene ?? player.entry;
    if (goals.length) this.outcomes.set(state, goals);
    return state;
  }

  /** Ends share their states, so they are told apart here. */
  #noteEnd() {
    const key = this.player.key();
    if (!this.endKeys.has(key)) this.#endCharacters += key.length;
    this.endKeys.add(key);
    return key;
  }

  #reach(goal, way) {
    const known = this.found.get(goal);
    // Once some dice have been passed over, a shorter way may lie among them.
    if (!known || isBetter(way, known)) this.found.set(goal, { ...way, shortest: this.complete });
  }

  /** Marks the states from which no legal commands lead to an end. One not fully known may have a way out. */
  #findEndless() {
    const sources = this.keys.map(() => []);
    this.successors.forEach((next, from) => next.forEach((to) => sources[to].push(from)));
    this.endless = this.keys.map((_, state) => state in this.successors);
    const free = [...this.keys.keys()].filter((state) => !this.endless[state]);
    for (const state of free) {
      for (const from of sources[state]) {
        if (this.endless[from]) free.push(from);
        this.endless[from] = false;
      }
    }
    this.endless.forEach((trapped, state) => trapped && this.#reach(`endless ${this.places[state]}`, this.ways[state]));
  }
}

function isBetter(way, other) {
  return way.length < other.length || (way.length === other.length && way.odds > other.odds);
}
