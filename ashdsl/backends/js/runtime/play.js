// The public interface.

import { ARITY, DEFAULT_ENTRY, MAX_SEED, MINSTD, NAMES } from "./generated.js";
import { active_seat, begin, check_expects, choose_command, dispatch, forget_removed } from "./generated.js";
import { list_legal, make_digest, make_status, make_view } from "./generated.js";
import { loadState, saveState } from "./saves.js";
import { copyState, rollback } from "./snapshots.js";
import { tunedState } from "./tuning.js";
import { FAULTED, FINISHED, Fault, describe, numberOf } from "./values.js";
import { readWord, writeWord } from "./words.js";

export function stopAtFault(s, { code, position, site }) {
  if (s.kept) rollback(s);
  s.phase = FAULTED;
  s.fault = { code, position, site };
  forget_removed(s);
}

function checkSeed(seed) {
  const [low, high] = MINSTD ? [1, 2147483646] : [0, MAX_SEED];
  if (!Number.isInteger(seed) || seed < low || seed > high) {
    throw new RangeError(`the seed must be a whole number from ${low} to ${high}, not ${describe(seed)}`);
  }
}

/** One playthrough. */
export class Play {
  constructor(state) {
    this._state = state;
  }

  _call(fatal, run, ...args) {
    try {
      return run(this._state, ...args);
    } catch (error) {
      if (error instanceof Fault) {
        if (fatal) stopAtFault(this._state, error);
        error.play = this;
      }
      throw error;
    }
  }

  done() {
    return this._state.phase >= FINISHED;
  }

  legal() {
    this._call(false, list_legal);
    const s = this._state;
    const options = s.options.list();
    const words = [];
    for (let at = 0; at < options.length; at += 1 + ARITY) {
      words.push(writeWord(s, options[at], options.slice(at + 1, at + 1 + ARITY)));
    }
    return words;
  }

  /** Null, or the reason for rejecting the command. */
  send(command) {
    if (typeof command !== "string") throw new RangeError(`a command must be text, not ${describe(command)}`);
    return NAMES.reason[this._call(true, dispatch, ...readWord(this._state, command))];
  }

  /** The command that a policy would send. A list gives a policy to each seat. */
  choose(policy) {
    const s = this._state;
    const names = Array.isArray(policy) ? policy : [policy];
    if (names.length !== 1 && names.length !== Math.max(1, NAMES.seat.length)) {
      throw new RangeError("give one policy, or one for each seat");
    }
    const numbers = names.map((name) => numberOf("policy", name, "the policy"));
    if (this.done()) return null;
    this._call(true, choose_command, numbers[active_seat(s) % numbers.length]);
    if (s.word || !s.order) return NAMES.words[s.word];
    return writeWord(s, s.order, Array.from({ length: ARITY }, (_, at) => s[`index${at}`]));
  }

  digest() {
    return JSON.stringify(this._call(false, make_digest));
  }

  status() {
    const s = this._state;
    let status;
    try {
      status = make_status(s, true);
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      status = make_status(s, false);
    }
    const copied = (rows) => rows.map((row) => ({ ...row }));
    return { ...status, lines: copied(status.lines), ledger: copied(status.ledger), fault: s.fault && { ...s.fault } };
  }

  view(seat = null) {
    const s = this._state;
    const view = this._call(false, make_view, seat === null ? active_seat(s) : numberOf("seat", seat, "the seat"));
    for (const option of view.options) {
      option.command = writeWord(s, option.command, option.indices);
    }
    return { ...this.status(), ...view };
  }

  expects(test) {
    return this._call(false, check_expects, numberOf("test", test, "the test"));
  }

  copy() {
    return new Play(copyState(this._state));
  }

  save() {
    return saveState(this._state);
  }
}

export function beginPlay(s, entry, seed, test) {
  checkSeed(seed);
  const number = numberOf("entry", entry ?? DEFAULT_ENTRY, "the entry");
  s.fault = null;
  const play = new Play(s);
  play._call(true, begin, number, seed + 0, numberOf("test", test ?? null, "the test"));
  return play;
}

export function start(entry = null, seed = 1, tunables = null) {
  return beginPlay(tunedState(tunables), entry, seed, null);
}

export function load(text) {
  return new Play(loadState(text));
}
