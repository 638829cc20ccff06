// The page's place, which lives in its address, and small preferences, which live in the tab.

import { spec } from "./given.js";
import { allTunables, readNumber, readSetting, settingText } from "./tunables.js";

export function startingPlace() {
  const entry = spec.defaultEntry ?? spec.entries[0]?.name ?? null;
  const loop = entry === null ? (spec.loops[0] ?? null) : null;
  return { entry, loop, seed: 1, moves: [], changes: new Map(), test: null, seat: null, rival: null };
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

export function addressOf({ entry, loop, seed, moves, changes, test, seat, rival }) {
  const parts = loop ? { loop } : { entry, seed, moves: moves.join(" "), test, seat, rival };
  const settings = [...changes].map(([name, value]) => ["set", `${name}=${settingText(value)}`]);
  return `#${new URLSearchParams([...Object.entries(parts).filter(([, value]) => value !== null), ...settings])}`;
}

// A browser may refuse either of these, in a sandboxed frame or when asked too often. The game goes on.

/** Anyone can read the address, so sealed answers go only into its entry in the history, for a reload. */
export function writeAddress(place, moves = place.moves) {
  try {
    history.replaceState(addressOf(place), "", addressOf({ ...place, moves }));
  } catch {}
}

export function remembered(key, value) {
  try {
    if (value !== undefined) sessionStorage.setItem(`ashdsl 1 ${spec.name} ${key}`, JSON.stringify(value));
    return JSON.parse(sessionStorage.getItem(`ashdsl 1 ${spec.name} ${key}`));
  } catch {
    return value ?? null;
  }
}
