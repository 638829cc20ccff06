// Turns clicks into a command: a piece, then its target, then which command if several still fit.

/** @import { Argument, Click, Option } from "./page.d.ts" */
/** `path` holds the keys of the pieces picked so far; `name` limits them to one command;
 * `from` is the cell of an array that a move starts at.
 * @typedef {{ path: string[], name: string | null, from?: number[] }} Picked */

/** @param {Pick<Argument, "zone" | "index">} argument */
export function pieceKey({ zone, index }) {
  return `${zone}#${index}`;
}

/** Its arguments that are numbers or enum members, which follow the pieces. @param {Option} option */
export function numbersOf({ indices, args }) {
  return indices.slice(args.length);
}

/** @param {Option} option @param {number[]} place */
function startsAt(option, place) {
  return place.every((index, at) => numbersOf(option)[at] === index);
}

/** The names of the commands that take a set of pieces: from one zone, and each set listed in one order.
 * @param {Option[]} options */
function takingSets(options) {
  const isRising = (/** @type {Option} */ { args }) =>
    args.length > 1 &&
    args.every((arg, at) => !at || (arg.zone === args[0].zone && arg.index > args[at - 1].index));
  const names = new Set(options.map((option) => option.name));
  for (const option of options) if (!isRising(option)) names.delete(option.name);
  return names;
}

/** The option with the pieces of `path` first, once for each of the others that could come next.
 * @param {Option} option @param {string[]} path @returns {Option[]} */
function reordered(option, path) {
  const picked = path.flatMap((key) => option.args.find((arg) => pieceKey(arg) === key) ?? []);
  if (picked.length < path.length) return [];
  const rest = option.args.filter((arg) => !picked.includes(arg));
  const orders = rest.length ? rest.map((next) => [next, ...rest.filter((arg) => arg !== next)]) : [[]];
  return orders.map((order) => ({ ...option, args: [...picked, ...order] }));
}

export class Picker {
  /** The options that something on the table already leads to. @type {Set<Option>} */
  placed = new Set();

  /** @param {Option[]} options @param {Picked} picked */
  constructor(options, { path, name, from = [] } = { path: [], name: null }) {
    this.path = path;
    this.from = from;
    this.name = name;
    const fits = (/** @type {Option} */ { args }) =>
      path.every((key, at) => args[at] && pieceKey(args[at]) === key);
    this.sets = takingSets(options);
    this.options = options
      .flatMap((option) => (this.sets.has(option.name) ? reordered(option, path) : [option]))
      .filter((option) => (name ?? option.name) === option.name && fits(option) && startsAt(option, from));
    /** The options that need no further piece. */
    this.complete = this.options.filter((option) => option.args.length === path.length);
    /** By the key of each piece that may be picked next, the options that it leads to.
     * @type {Map<string, Option[]>} */
    this.next = new Map();
    for (const option of this.options.filter(({ args }) => args.length > path.length)) {
      const key = pieceKey(option.args[path.length]);
      if (!this.next.has(key)) this.next.set(key, []);
      this.next.get(key)?.push(option);
    }
  }

  get isHolding() {
    return this.path.length + this.from.length > 0;
  }

  /** The pieces picked so far. */
  get pieces() {
    return this.path.map((_, at) => this.options[0]?.args[at].piece);
  }

  /** @param {string} key @param {string | null} name */
  leadsTo(key, name = null) {
    return (this.next.get(key) ?? []).filter((option) => (name ?? option.name) === option.name);
  }

  /** The command to send for that piece, where only one is left or all are refused. Else null.
   * @param {string} key @param {string | null} name */
  settledBy(key, name) {
    const options = this.leadsTo(key, name);
    const isSettled = options.length === 1 || options.every((option) => option.reason);
    return isSettled ? (options[0]?.command ?? null) : null;
  }

  /** The options that a `click` of the table completes, whatever numbers they take. @param {Click[]} clicks */
  clickable(clicks) {
    const depth = this.path.length;
    /** @param {Click} click @param {Option} option */
    const fits = ({ name, argument }, option) =>
      name === option.name &&
      (typeof argument === "string"
        ? option.args.length === depth + 1 && option.args[depth].piece?.design === argument
        : option.args.length === depth && (argument === null || option.indices.at(-1) === argument));
    return clicks.flatMap((click) => this.options.filter((option) => fits(click, option)));
  }

  /** Those that a click at that place of an array gives, or with no indices a click on the whole.
   * @param {Click[]} clicks @param {number[]} indices */
  clickedAt(clicks, indices) {
    return clicks.flatMap((click) =>
      this.clickable([click]).filter((option) => {
        const numbers = numbersOf(option).slice(0, typeof click.argument === "number" ? -1 : undefined);
        return String(numbers) === String([...this.from, ...indices]);
      }),
    );
  }

  /** Those that go from that cell to another. @param {Click[]} clicks @param {number[]} indices */
  leaving(clicks, indices) {
    const isStep = (/** @type {Option} */ option) => numbersOf(option).length === 2 * indices.length;
    const plain = clicks.filter(({ argument }) => argument === null);
    return this.clickable(plain).filter((option) => isStep(option) && startsAt(option, indices));
  }
}
