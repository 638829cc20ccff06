// Saves: JSON by names, in which a piece is known by its zone and index.

import { ARRAYS, MAX_PIECES, NAMES, VARIABLES, ZONES, is_consistent } from "./generated.js";
import { FIXED } from "./pieces.js";
import { FIELDS, decodePlain, isObject, ownPiece, pieceKind, tunedState } from "./tuning.js";
import { FAULTED, describe, numberOf } from "./values.js";

const SAVE_FORMAT = 1;
// The policies' stream belongs to whoever is playing, and not to the game.
const SAVED_STREAMS = [["world", 0], ["fight", 2], ["flavour", 3]];

function byCodePoint([a], [b]) {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  return (a.codePointAt(at) ?? -1) - (b.codePointAt(at) ?? -1);
}

export function saveState(s) {
  const zones = ZONES.filter(([, , name]) => name).map(([attribute, kind, name]) => [s[attribute].list(), kind, name]);
  const encode = (coding, value) => {
    if (Object.hasOwn(NAMES, coding)) return NAMES[coding][value];
    if (value === null || pieceKind(coding) === null) return value;
    if (value.zone === FIXED) return value.design.name;
    const home = ZONES.find(([attribute]) => s[attribute] === value.zone);
    return home ? [home[2], value.zone.items.indexOf(value)] : null;
  };
  const save = { format: SAVE_FORMAT, tunables: Object.fromEntries([...s.params.pinned].sort(byCodePoint)) };
  // With no prototype, any name of the spec's can be a key.
  const put = (section, key, value) => ((save[section] ??= Object.create(null))[key] = value);
  for (const [attribute, coding, section, key] of VARIABLES) {
    if (section) put(section, key, encode(coding, s[attribute]));
  }
  for (const [attribute, , isStack, table, section, key] of ARRAYS) {
    if (!section) continue;
    const numbers = s[attribute].list();
    const counts = () => Object.fromEntries(numbers.map((n, at) => [NAMES[table][at], n]).filter(([, n]) => n));
    put(section, key, isStack ? numbers.map((number) => NAMES[table][number]) : counts());
  }
  save.zones = Object.create(null);
  for (const [pieces, kind, name] of zones) {
    const fieldsOf = (piece) => FIELDS.get(kind).map(([key, at, coding]) => [key, encode(coding, piece[at])]);
    put("zones", name, pieces.map((piece) => [piece.design.name, Object.fromEntries(fieldsOf(piece))]));
  }
  for (const [name, stream] of SAVED_STREAMS) put("dice", name, s.dice[stream].words());
  save.fault = s.fault;
  return JSON.stringify(save);
}

function expectShape(holds, what) {
  if (!holds) throw new RangeError(`the save's ${what} is damaged, or does not fit this spec`);
}

/** Takes the value out, so that whatever is left over can be refused. */
function takeSaved(holder, key, what) {
  if (!isObject(holder) || !Object.hasOwn(holder, key)) throw new RangeError(`the save has no ${what}`);
  const value = holder[key];
  delete holder[key];
  return value;
}

function expectUsedUp(holder, what) {
  expectShape(isObject(holder), what);
  for (const key of Object.keys(holder)) throw new RangeError(`the save has ${what}.${key}, which this spec does not`);
}

function isFlat(value) {
  if (typeof value === "string") return !/\p{Surrogate}/u.test(value);
  return value === null || typeof value === "boolean" || Number.isSafeInteger(value);
}

function isRecord(row) {
  const fits = ([key, value]) => isFlat(key) && !/^[0-9]/.test(key) && isFlat(value);
  return isObject(row) && Object.entries(row).every(fits);
}

function parseSave(text) {
  let save;
  try {
    save = JSON.parse(text.replace(/^\ufeff/, ""));
  } catch {
    throw new RangeError("the save is not JSON text");
  }
  const version = takeSaved(save, "format", "format");
  if (version !== SAVE_FORMAT) {
    throw new RangeError(`the save has format ${describe(version)}, and this kernel reads format ${SAVE_FORMAT}`);
  }
  return save;
}

export function loadState(text) {
  const save = parseSave(text);
  const tunables = takeSaved(save, "tunables", "tunables");
  expectShape(isObject(tunables), "tunables");
  const s = tunedState(tunables);
  const zones = new Map(ZONES.filter(([, , name]) => name).map(([attribute, kind, name]) => [name, [s[attribute], kind]]));
  const decode = (coding, value, what) => {
    if (coding === "data") {
      expectShape(Array.isArray(value) && value.every(isRecord), what);
      return value;
    }
    const kind = pieceKind(coding);
    if (kind === null) return decodePlain(coding, value, what);
    if (value === null) return null;
    if (typeof value === "string" && kind !== "seat") return ownPiece(s, kind, value, what);
    expectShape(Array.isArray(value) && value.length === 2 && Number.isInteger(value[1]), what);
    const [zone, held] = zones.get(value[0]) ?? [];
    expectShape(held === kind && value[1] >= 0 && value[1] < zone.size, what);
    return zone.items[value[1]];
  };

  const made = [];
  for (const [name, [zone, kind]] of zones) {
    const what = `zones.${name}`;
    const rows = takeSaved(save.zones, name, what);
    expectShape(Array.isArray(rows), what);
    s.pieces += kind === "seat" ? 0 : rows.length;
    expectShape(s.pieces <= MAX_PIECES && (kind !== "seat" || rows.length === NAMES.seat.length), what);
    for (const row of rows) {
      expectShape(Array.isArray(row) && row.length === 2, what);
      const piece = ownPiece(s, kind, row[0], `a design in ${what}`).clone(zone);
      zone.add(piece, false);
      made.push([piece, FIELDS.get(kind), row[1], what]);
    }
  }
  for (const [piece, fields, values, what] of made) {
    for (const [key, attribute, coding] of fields) {
      piece[attribute] = decode(coding, takeSaved(values, key, `${what}.${key}`), `${what}.${key}`);
    }
    expectUsedUp(values, what);
  }
  for (const [attribute, coding, section, key] of VARIABLES) {
    const what = `${section}.${key}`;
    if (section) s[attribute] = decode(coding, takeSaved(save[section], key, what), what);
  }
  loadArrays(s, save);
  loadDice(s, save);
  s.fault = takeSaved(save, "fault", "fault");
  expectShape(s.phase === FAULTED ? isRecord(s.fault) : s.fault === null, "fault");
  for (const [section, rest] of Object.entries(save)) expectUsedUp(rest, section);
  expectShape(is_consistent(s), "machine");
  return s;
}

function loadArrays(s, save) {
  for (const [attribute, size, isStack, table, section, key] of ARRAYS) {
    if (!section) continue;
    const what = `${section}.${key}`;
    const value = takeSaved(save[section], key, what);
    expectShape((isStack ? Array.isArray(value) : isObject(value)) && Object.keys(value).length <= size, what);
    for (const name of isStack ? value : Object.keys(value)) {
      expectShape(name !== null, what);
      if (isStack) s[attribute].push(numberOf(table, name, what));
      else s[attribute].items[numberOf(table, name, what)] = decodePlain("int", value[name], what);
    }
  }
}

function loadDice(s, save) {
  for (const [name, stream] of SAVED_STREAMS) {
    const words = takeSaved(save.dice, name, `dice.${name}`);
    const fits = Array.isArray(words) && words.length === s.dice[stream].words().length;
    const top = fits && words.length === 1 ? 2147483646 : 0xffffffff;
    expectShape(fits && words.every((word) => Number.isInteger(word) && word >= 0 && word <= top), `dice.${name}`);
    s.dice[stream].restore(words);
  }
  s.dice[1].reseed(s.seed, 1);
}
