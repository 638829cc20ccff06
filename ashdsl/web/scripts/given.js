// What the template gives the page. This also runs in a worker, which has no document.

export * as kernel from "./kernel.js";
export const spec = JSON.parse(globalThis.document?.getElementById("facts").textContent ?? "null");

const byName = (items = []) => new Map(items.map((item) => [item.name, item]));
export const KINDS = byName(spec?.kinds);
export const ENUMS = new Map(spec?.enums);
export const TITLES = new Map(spec?.designs.map(([, name, title]) => [name, title]));
const ZONES = byName(spec?.zones);

/** How a zone is drawn, by a name such as `pool`, `SEAT.pool` or `pool[2]`. */
export function zoneLook(name) {
  return ZONES.get(name.split("[")[0].split(".").at(-1)) ?? { role: "row", kind: "" };
}

/** What a kernel is given: the changes, over those that the page was built with. */
export function tunablesWith(changes) {
  return Object.fromEntries([...spec.pinned, ...changes]);
}
