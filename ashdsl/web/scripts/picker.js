// Turns clicks into a command: a piece, then its target, then which command if several still fit.

export function pieceKey({ zone, index }) {
  return `${zone}#${index}`;
}

export class Picker {
  /** `path` holds the keys of the pieces picked so far; `name` limits them to one command. */
  constructor(options, { path, name } = { path: [], name: null }) {
    this.path = path;
    this.name = name;
    const fits = (option) => path.every((key, at) => option.args[at] && pieceKey(option.args[at]) === key);
    this.options = options.filter((option) => (name ?? option.name) === option.name && fits(option));
    /** The options that need no further piece. */
    this.complete = this.options.filter((option) => option.args.length === path.length);
    /** By the key of each piece that may be picked next, the options that it leads to. */
    this.next = new Map();
    for (const option of this.options) {
      if (option.args.length === path.length) continue;
      const key = pieceKey(option.args[path.length]);
      (this.next.get(key) ?? this.next.set(key, []).get(key)).push(option);
    }
  }

  /** The piece picked last. */
  get piece() {
    return this.path.length ? this.options[0].args[this.path.length - 1].piece : null;
  }

  leadsTo(key, name = null) {
    return (this.next.get(key) ?? []).filter((option) => (name ?? option.name) === option.name);
  }

  /** A `command` to send, where only one is left or all are refused; else the longer `path`. */
  pick(key, name = this.name) {
    const options = this.leadsTo(key, name);
    const isSettled = options.length === 1 || options.every((option) => option.reason);
    return isSettled ? { command: options[0].command } : { path: [...this.path, key], name };
  }
}
