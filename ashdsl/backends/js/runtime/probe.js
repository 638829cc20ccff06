// What `ashdsl explore` needs of a state: a key that equal states share, and the state again from its key.

import { ARRAYS, KINDS, NAMES, VARIABLES, ZONES } from "./generated.js";
import { FIXED } from "./pieces.js";
import { Play, beginPlay } from "./play.js";
import { FIELDS } from "./tuning.js";
import { $steering } from "./steering.js";
import { tunedState } from "./tuning.js";
import { Fault } from "./values.js";

/**
 * One state, which is reused. `bounds` maps a save's `section.key` to `[low, high]`, beyond which all values
 * mean the same, or to null if the value means nothing. With `seeded`, the dice are part of the state.
 */
export function $probe(tunables, bounds, seeded) {
  const s = tunedState(tunables);
  const play = new Play(s);
  const every = new Map(KINDS.map(([kind, attribute]) => [kind, s[attribute]]));
  const field = (attribute, coding, [low, high] = []) => ({
    attribute,
    low: low ?? -Infinity,
    high: high ?? Infinity,
    isBool: coding === "bool",
    designs: coding.startsWith("piece ") ? every.get(coding.slice("piece ".length)) : null,
  });

  const record = ["machine.commands", "machine.lines", "machine.ledger"];
  const ignored = new Set([...record, ...(seeded ? [] : ["machine.seed", "machine.fight_seed"])]);
  const isScriptCursor = (attribute) => /^(place|lap)_/.test(attribute);
  const counts = (attribute, section, key) => {
    if (!section) return attribute === "pieces" || isScriptCursor(attribute);
    const name = `${section}.${key}`;
    return !["broken", "beforeFight"].includes(section) && !ignored.has(name) && bounds[name] !== null;
  };
  const variables = VARIABLES.filter(([attribute, , section, key]) => counts(attribute, section, key)).map(
    ([attribute, coding, section, key]) => field(attribute, coding, bounds[`${section}.${key}`]),
  );
  const blank = new s.constructor();
  const others = VARIABLES.filter(([attribute, , section, key]) => !counts(attribute, section, key));
  const arrays = ARRAYS.filter(([attribute, , , , section, key]) => counts(attribute, section, key)).map(([a]) => s[a]);
  const zones = ZONES.map(([attribute, kind]) => ({
    zone: s[attribute],
    designs: every.get(kind),
    fields: FIELDS.get(kind).map(([, member, coding]) => field(member, coding)),
  }));
  // Flavour text decides nothing, so its stream is left out.
  const streams = seeded ? s.dice.slice(0, 3) : [];
  const invariants = VARIABLES.filter(([, , section]) => section === "broken");
  const taken = s[ARRAYS.find(([attribute, , , , section]) => !section && attribute.startsWith("taken"))?.[0]];

  function numberOfValue(holder, { attribute, low, high, designs }) {
    const value = holder[attribute];
    if (!designs) return Math.max(low, Math.min(value, high));
    if (value === null) return 0;
    if (value.zone === FIXED) return -1 - value.design.index;
    let number = 1;
    for (const { zone } of zones) {
      if (zone === value.zone) return number + zone.items.indexOf(value);
      number += zone.size;
    }
    return 0;
  }

  function key() {
    const numbers = [];
    for (const { zone } of zones) {
      numbers.push(zone.size);
      for (let at = 0; at < zone.size; at++) numbers.push(zone.items[at].design.index);
    }
    for (const { zone, fields } of zones) {
      for (const member of fields) {
        for (let at = 0; at < zone.size; at++) numbers.push(numberOfValue(zone.items[at], member));
      }
    }
    for (const variable of variables) numbers.push(numberOfValue(s, variable));
    for (const array of arrays) numbers.push(array.size, ...array.list());
    for (const stream of streams) numbers.push(...stream.words());
    return numbers.join();
  }

  /** Takes a key's numbers. No branch is taken and no invariant broken in the state that results. */
  function restore(numbers) {
    let next = 0;
    const pieces = [null];
    const read = (holder, { attribute, isBool, designs }) => {
      const number = numbers[next++];
      if (designs) holder[attribute] = number < 0 ? designs.items[-1 - number] : pieces[number];
      else holder[attribute] = isBool ? number === 1 : number;
    };
    for (const { zone, designs } of zones) {
      zone.size = numbers[next++];
      for (let at = 0; at < zone.size; at++) pieces.push((zone.items[at] = designs.items[numbers[next++]].clone(zone)));
    }
    for (const { zone, fields } of zones) {
      for (const member of fields) {
        for (let at = 0; at < zone.size; at++) read(zone.items[at], member);
      }
    }
    for (const variable of variables) read(s, variable);
    for (const [attribute, coding] of others) s[attribute] = coding === "data" ? [] : blank[attribute];
    for (const array of arrays) {
      array.size = numbers[next++];
      array.items = numbers.slice(next, (next += array.size));
    }
    for (const stream of streams) stream.restore(numbers.slice(next, (next += stream.words().length)));
    taken?.clear();
    s.kept = s.fault = null;
  }

  return {
    Fault,
    play,
    key,
    restore,
    steer: (guide) => void ($steering.guide = guide),
    start(entry, seed) {
      s.kept = null;
      beginPlay(s, entry, seed, null);
    },
    phase: () => NAMES.phase[s.phase],
    scene: () => NAMES.scene[s.scene],
    outcome: () => NAMES.ending[s.ending] ?? (s.won ? "won" : "lost"),
    fault: () => s.fault,
    broken: () => invariants.filter(([attribute]) => s[attribute]).map((row) => row[3]),
    branches: () => (taken?.items.includes(1) ? NAMES.branch.filter((_, at) => taken.items[at]) : []),
  };
}
