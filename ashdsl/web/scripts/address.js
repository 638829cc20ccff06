// The page's place, which lives in its address, and small preferences, which live in the tab.

import { spec } from "./given.js";
import { allTunables, readNumber, readSetting, settingText } from "./tunables.js";

/** The same place, before its first move. */
export function afresh(place) {
  return { ...place, moves: [], refused: [], memories: {}, peeks: 0 };
}

export function startingPlace() {
  const entry = spec.defaultEntry ?? spec.entries[0]?.name ?? null;
  const loop = entry === null ? (spec.loops[0] ?? null) : null;
  return {
    ...afresh({ entry, loop, seed: 1, changes: new Map(), test: null, seat: null, rival: null }),
    refused: null,
  };
}

/** The place, and the parts of the address that do not fit this spec. */
export function readAddress(hash) {
  const place = startingPlace();
  const misfits = [];
  const fields = new URLSearchParams(hash.replace(/^#/, ""));
  const names = (items) => items.map((item) => item.name);
  const known = new Map([
    ["entry", names(spec.entries)],
    ["loop", spec.loops],
    ["test", names(spec.tests)],
    ["seat", spec.seats],
    ["rival", spec.policies],
  ]);
  for (const [key, text] of fields) {
    let value;
    if (key === "set") {
      const [name, ...written] = text.split("=");
      const tunable = allTunables().get(name) ?? allTunables().get(`params.${name}`);
      value = tunable && readSetting(tunable, written.join("="));
      if (value !== undefined) place.changes.set(tunable.name, value);
    } else {
      if (key === "moves") value = text.match(/\S+/g) ?? [];
      else if (key === "seed") value = readNumber(text, ...spec.seeds);
      else if (key === "peeks") value = readNumber(text, 0);
      else if (key === "refused") value = (text.match(/\d+/g) ?? []).map((number) => number - 1);
      else if (known.has(key)) value = known.get(key).find((name) => name === text);
      else continue;
      if (value !== undefined) place[key] = value;
    }
    if (value === undefined) misfits.push(`${key}=${text}`);
  }
  place.seat = place.rival && (place.seat ?? spec.seats[0] ?? null);
  if (!place.seat) place.rival = null;
  return { place, misfits, isLifted: fields.get("curtain") === "up" };
}

export function addressOf({ entry, loop, seed, moves, refused, peeks, changes, test, seat, rival }) {
  const numbers = refused?.filter((at) => at < moves.length).map((at) => at + 1);
  const marks = { refused: numbers?.join(" ") || null, peeks: peeks || null };
  const parts = loop ? { loop } : { entry, seed, moves: moves.join(" "), ...marks, test, seat, rival };
  const settings = [...changes].map(([name, value]) => ["set", `${name}=${settingText(value)}`]);
  return `#${new URLSearchParams([...Object.entries(parts).filter(([, value]) => value !== null), ...settings])}`;
}

/** A browser may refuse, in a sandboxed frame. The game goes on. */
export function remembered(key, value) {
  try {
    if (value !== undefined) sessionStorage.setItem(`ashdsl 1 ${spec.name} ${key}`, JSON.stringify(value));
    return JSON.parse(sessionStorage.getItem(`ashdsl 1 ${spec.name} ${key}`));
  } catch {
    return value ?? null;
  }
}
