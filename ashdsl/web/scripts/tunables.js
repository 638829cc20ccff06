// Every tunable of the spec, with its built value.

import { ENUMS, KINDS, spec, tunablesWith } from "./given.js";
import { labWith } from "./lab.js";
import { unlessFault } from "./session.js";

const MAX_INT = 1e12;
let known = null;
let tuned = { changes: null, lab: null };

/** By name: `name`, `type`, `value`, and the `formula` that it follows, or null. */
export function allTunables() {
  if (known) return known;
  known = new Map();
  const add = (name, type, value, ...lines) =>
    known.set(name, { name, type, value, formula: lines.join("\n") || null });
  for (const row of spec.tunables) add(...row);
  for (const [kind, design] of spec.designs) {
    for (const [field, type, value] of KINDS.get(kind).fields) {
      if (!known.has(`${design}.${field}`)) add(`${design}.${field}`, type, value);
    }
  }
  return known;
}

/** Its value under the changes. Undefined for a formula while any of them faults. */
export function presentValue({ name, value, formula }, changes) {
  if (changes.has(name)) return changes.get(name);
  if (!formula || !changes.size) return value;
  if (tuned.changes !== changes) tuned = { changes, lab: unlessFault(() => labWith(tunablesWith(changes))) };
  return tuned.lab?.tunable(name);
}

/** All that a tunable can be; null for a number. */
export function choicesOf({ type }) {
  const [tag, name] = type.split(" ");
  if (tag === "int") return null;
  if (tag === "bool") return [false, true];
  if (tag === "enum") return ENUMS.get(name) ?? [];
  const designs = spec.designs.filter(([kind]) => kind === name).map(([, design]) => design);
  return [null, ...(name === "seat" ? spec.seats : designs)];
}

/** As a spec writes it. */
export function settingText(value) {
  return String(value ?? "none");
}

/** Undefined unless the text is a whole number in range. Full-width digits are digits. */
export function readNumber(text, low = -MAX_INT, high = MAX_INT) {
  const plain = text.normalize("NFKC").replace("−", "-").trim();
  const number = /^[-+]?\d+$/.test(plain) ? Number(plain) + 0 : NaN;
  return number >= low && number <= high ? number : undefined;
}

/** Undefined unless the tunable can take it. */
export function readSetting(tunable, text) {
  const choices = choicesOf(tunable);
  return choices ? choices.find((choice) => settingText(choice) === text) : readNumber(text);
}
