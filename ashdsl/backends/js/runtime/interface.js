// The kernel's interface.
/* oxlint-disable no-unused-vars */

/** @param {string} text @param {string} what */
function parseJson(text, what) {
  try {
    return JSON.parse(text.replace(/^\ufeff/, ""), (key, value) => {
      // Half a surrogate pair is no text, and these throw at one.
      encodeURI(typeof value === "string" ? `${key} ${value}` : key);
      return value;
    });
  } catch {
    throw new RangeError(`${what} is not JSON text`);
  }
}

/** One playthrough. */
class Play {
  /** @param {State} state */
  constructor(state) {
    this._state = state;
  }

  /** @param {string} name @param {unknown[]} args @returns {any} */
  _call(name, args = [], fatal = false) {
    try {
      return ENTRY_POINTS[name](this._state, ...args);
    } catch (error) {
      if (error instanceof Fault) {
        if (fatal) this._call("stop_at_fault", [error.code, error.position, error.site]);
        error.play = this;
      }
      throw error;
    }
  }

  done() {
    return this._call("done");
  }

  legal() {
    return this._call("legal");
  }

  /** Null, or the reason for rejecting the command. @param {string} command */
  send(command) {
    return this._call("send", [command], true);
  }

  /** The command that a policy would send. A list gives a policy to each seat. @param {string | string[]} policy */
  choose(policy) {
    return this._call("choose", [policy], true);
  }

  digest() {
    return JSON.stringify(this._call("digest"));
  }

  status() {
    try {
      return this._call("status", [true]);
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      return this._call("status", [false]);
    }
  }

  /** @param {string | null} seat */
  view(seat = null) {
    const view = this._call("view", [seat]);
    return { ...this.status(), ...view };
  }

  /** @param {string | null} seat */
  events(seat = null) {
    return this.copy()._attempt("retell", [seat], ["told"]);
  }

  /** @param {string} command */
  preview(command) {
    return this.copy()._attempt("preview", [command], ["preview_so_far", "previewed"]);
  }

  /** After each fault, the next fallback. @param {string} name @param {unknown[]} args @param {string[]} fallbacks @returns {any} */
  _attempt(name, args, fallbacks) {
    try {
      return this._call(name, args);
    } catch (error) {
      if (!(error instanceof Fault && fallbacks[0])) throw error;
      return this._attempt(fallbacks[0], [], fallbacks.slice(1));
    }
  }

  /** @param {string} name */
  design(name) {
    return this.copy()._call("design", [name]);
  }

  /** @param {string} name */
  copies(name) {
    return this.copy()._call("copies", [name]);
  }

  languages() {
    return this._call("languages");
  }

  /** With null, texts are as the spec has them. @param {string | null} language */
  speak(language = null) {
    this._call("speak", [language]);
  }

  /** @param {string} name */
  translate(name) {
    return this._call("translate", [name]);
  }

  memory() {
    return JSON.stringify(this._call("memory"));
  }

  /** @param {string} text */
  remember(text) {
    this._call("remember", [parseJson(text, "the memory")]);
  }

  /** @param {string[]} words @param {string | null} seat */
  recount(words, seat = null) {
    return this.copy()._call("recount", [words, seat]);
  }

  /** @param {string} test */
  expects(test) {
    return this._call("expects", [test]);
  }

  copy() {
    const twin = new Play(new State());
    shareTunables(twin._state, this._state);
    twin._call("restore", [this._call("snapshot")]);
    return twin;
  }

  save() {
    return JSON.stringify(this._call("save"));
  }

  /** The names of what the loaded save had, and this spec has no place for. */
  dropped() {
    return this._call("dropped");
  }
}

/** Many runs on one state, for ashdsl's own use. */
class Lab {
  /** @param {object | null} tunables */
  constructor(tunables = null) {
    /** @type {State} */
    this._state = new State();
    this.call("tune", tunables instanceof Map ? Object.fromEntries(tunables) : tunables);
  }

  /** @param {string} name @param {unknown[]} args */
  call(name, ...args) {
    return ENTRY_POINTS[name](this._state, ...args);
  }

  /** @param {string | null} entry @param {unknown} seed @param {string | null} test */
  start(entry = null, seed = 1, test = null) {
    const play = new Play(this._state);
    play._call("start_play", [entry, seed, test], true);
    return play;
  }

  /** @param {string} name */
  tunable(name) {
    return this.call("tunable", name);
  }

  /** @param {string} study */
  plan(study) {
    return this.call("plan", study);
  }

  /** @param {string} name */
  loop(name) {
    return this.call("loop", name);
  }

  /** @param {string} study @param {number} first @param {number} last */
  run(study, first, last) {
    const number = this._open(study);
    while (first <= last) {
      try {
        this.call("play_runs", number, first, last);
        break;
      } catch (error) {
        first = this._note(error) + 1;
      }
    }
    return this._summary();
  }

  /** @param {string} study @param {[number, string[], number[]][]} recordings @param {number} first */
  replay(study, recordings, first) {
    const number = this._open(study);
    const misfits = recordings.flatMap((recording, offset) => {
      try {
        return this.call("replay_run", number, first + offset, ...recording) ?? [];
      } catch (error) {
        this._note(error);
        return [];
      }
    });
    return { ...this._summary(), misfits };
  }

  /** @param {string} study */
  _open(study) {
    this._state.histograms = [];
    return this.call("open_study", study);
  }

  /** @param {unknown} error */
  _note(error) {
    if (!(error instanceof Fault)) throw error;
    return this.call("note_fault", error.code, error.site);
  }

  _summary() {
    const summary = this.call("summary");
    for (const row of summary.slots) {
      const counts = this._state.histograms[row[0]];
      row.push(counts ? [...counts].sort(([a], [b]) => a - b) : null);
    }
    return summary;
  }
}

/** @param {string | null} entry @param {unknown} seed @param {object | null} tunables */
function start(entry = null, seed = 1, tunables = null) {
  return new Lab(tunables).start(entry, seed);
}

/** @param {string} text */
function load(text) {
  const play = new Play(new State());
  try {
    play._call("load", [parseJson(text, "the save")]);
  } catch (error) {
    throw error instanceof Fault ? new RangeError(`the rules fault on this save: ${error.message}`) : error;
  }
  return play;
}
