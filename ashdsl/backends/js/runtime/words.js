// Commands as words: a name and its indices.

import { ARITY, COMMANDS, INDEX_CAP } from "./generated.js";
import { FIGHTING } from "./values.js";

const UNKNOWN_WORD = 1;
const MALFORMED_WORD = 2;

/** The names that each scene knows, longest first. */
function makeMenus() {
  const menus = new Map();
  COMMANDS.forEach(([name, short, , scene], order) => {
    if (!menus.has(scene)) menus.set(scene, []);
    menus.get(scene).push(...[name, short].filter(Boolean).map((known) => [known, order]));
  });
  for (const menu of menus.values()) menu.sort(([a], [b]) => b.length - a.length);
  return menus;
}

const MENUS = makeMenus();

/** The command's number, then ARITY indices. */
export function readWord(s, word) {
  const padded = (...given) => [...given, ...new Array(1 + ARITY - given.length).fill(0)];
  for (const [name, order] of MENUS.get(s.phase === FIGHTING ? 0 : s.scene) ?? []) {
    if (!word.startsWith(name)) continue;
    const digits = word === name ? [] : word.slice(name.length).split(",");
    if (!digits.every((index) => /^[0-9]+$/.test(index))) continue;
    if (digits.length !== COMMANDS[order][2]) return padded(MALFORMED_WORD);
    return padded(order, ...digits.map((index) => Math.min(Number(index), INDEX_CAP)));
  }
  return padded(UNKNOWN_WORD);
}

export function writeWord(s, order, indices) {
  const [name, short, arity] = COMMANDS[order];
  const digits = indices.slice(0, arity).join(",");
  let word = short ?? name;
  // Where another command is named `go2`, index 2 of `go` is written `go02`.
  while (arity && readWord(s, word + digits)[0] !== order) word += "0";
  return word + digits;
}
