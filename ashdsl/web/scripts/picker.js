// Turns clicks into a command: a piece, then its target, then which command if several still fit.

export function pieceKey({ zone, index }) {
  return `${zone}#${index}`;
}

/** The names of the commands that take a set of pieces: from one zone, and each set listed in one order. */
function takingSets(options) {
  const isRising = ({ args }) =>
    args.length > 1 &&
    args.every((arg, at) => !at || (arg.zone === args[0].zone && arg.index > args[at - 1].index));
  const names = new Set(options.map((option) => option.name));
  for (const option of options) if (!isRising(option)) names.delete(option.name);
  return names;
}

/** The option with the pieces of `path` first, once for each of the others that could come next. */
function reordered(option, path) {
  const picked = path.map((key) => option.args.find((arg) => pieceKey(arg) === key));
  if (picked.includes(undefined)) return [];
  const rest = option.args.filter((arg) => !picked.includes(arg));
  const orders = rest.length ? rest.map((next) => [next, ...rest.filter((arg) => arg !== next)]) : [[]];
  return orders.map((order) => ({ ...option, args: [...picked, ...order] }));
}

export class Picker {
  /** `path` holds the keys of the pieces picked so far; `name` limits them to one command. */
  constructor(options, { path, name } = { path: [], name: null }) {
    this.path = path;
    this.name = name;
    const fits = (option) => path.every((key, at) => option.args[at] && pieceKey(option.args[at]) === key);
    this.sets = takingSets(options);
    this.options = options
      .flatMap((option) => (this.sets.has(option.name) ? reordered(option, path) : [option]))
      .filter((option) => (name ?? option.name) === option.name && fits(option));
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

  /** The pieces picked so far. */
  get pieces() {
    return this.path.map((_, at) => this.options[0].args[at].piece);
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
