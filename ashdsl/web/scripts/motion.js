// Pieces fly as a move's events tell. The table is already drawn as it will be, so nothing waits for them.

import { byId, fill } from "./dom.js";
import { pieceElement } from "./pieces.js";

/** @import { GameEvent, Piece } from "./page.d.ts" */
/** A centre, and a card's width there. @typedef {{ x: number, y: number, width: number }} Point */
/** Where pieces lay, by their ids, and where the next would lie in each zone.
 * @typedef {{ pieces: Map<string, Point>, zones: Map<string, Point> }} Stock */
/** @typedef {{ piece: Piece | null, from?: string, legs: { zone?: string, start: number }[] }} Flight */

const FLIGHT = 320;
const STAGGER = 70;
/** How long a piece rests on the table before it moves on, as the last card of a trick must. */
const REST = 650;
const LONGEST = 2200;
const MOST_FLIGHTS = 40;

export function isStill() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

export function stopMotion() {
  fill(byId("flights"));
}

/** @param {Element} node @returns {Point} */
function pointOf(node) {
  const { left, top, width, height } = node.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2, width: /** @type {HTMLElement} */ (node).offsetWidth };
}

/** @param {string} selector */
function onStage(selector) {
  return [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(`main ${selector}`))];
}

/** @param {boolean} withPieces false if the ids are about to be another seat's @returns {Stock} */
export function takeStock(withPieces) {
  /** @type {Stock} */
  const stock = { pieces: new Map(), zones: new Map() };
  if (isStill()) return stock;
  for (const node of withPieces ? onStage("[data-id]") : [])
    stock.pieces.set(node.dataset.id ?? "", pointOf(node));
  for (const node of onStage("[data-zones]")) {
    const last = [...node.querySelectorAll(".piece, .slot")].at(-1) ?? node;
    const point = pointOf(last);
    if (node.matches(".row") && last.matches(".piece")) point.x += point.width + 10;
    for (const name of node.dataset.zones?.split(" ") ?? []) stock.zones.set(name, point);
  }
  return stock;
}

/** Each piece's way, with the time at which each leg starts.
 * @param {GameEvent[]} events @param {(zone?: string) => boolean} isOnTable */
function flightsOf(events, isOnTable) {
  /** @type {Map<unknown, Flight>} */
  const flights = new Map();
  let [time, route] = [-FLIGHT, ""];
  for (const event of events) {
    if (event.type !== "made" && event.type !== "moved" && event.type !== "removed") continue;
    const { id, piece, from, zone } = event;
    if (!isOnTable(from) && !isOnTable(zone)) continue;
    const flight = flights.get(id) ?? { piece, from, legs: [] };
    const isNewRoute = route !== (route = `${from} ${zone}`);
    const hasJustLanded = [...flights.values()].some(
      ({ legs }) => legs.at(-1)?.zone === from && isOnTable(from),
    );
    time += isNewRoute ? FLIGHT + (hasJustLanded ? REST : 0) : STAGGER;
    flight.legs.push({ zone, start: time });
    flights.set(id ?? event, flight);
  }
  return { flights: [...flights.values()].slice(0, MOST_FLIGHTS), duration: time + FLIGHT };
}

/** @param {Point[]} stops @param {boolean[]} seen @param {Flight} flight @param {number} duration */
function keyframes(stops, seen, { legs }, duration) {
  const width = Math.max(...stops.map((stop) => stop.width));
  const frame = (/** @type {number} */ at, /** @type {number} */ time) => ({
    offset: Math.min(1, time / duration),
    translate: `calc(${stops[at].x}px - 50%) calc(${stops[at].y}px - 50%)`,
    scale: String(stops[at].width / width),
    opacity: seen[at] ? 1 : 0,
    easing: "ease-in-out",
  });
  const frames = legs.flatMap(({ start }, at) => [
    frame(at, start),
    frame(at + 1, Math.min(start + FLIGHT, legs[at + 1]?.start ?? Infinity)),
  ]);
  return { width, frames: [frame(0, 0), ...frames, frame(legs.length, duration)] };
}

/** @param {Flight} flight @param {Stock} before @param {Stock} after @param {number} duration @param {number} pace */
function fly(flight, before, after, duration, pace) {
  const { piece, from, legs } = flight;
  const id = String(piece?.id);
  const plateOf = (/** @type {string} */ zone) =>
    onStage(`[data-seat="${CSS.escape(zone.split(".")[0])}"]`)[0];
  /** @param {string | undefined} zone */
  const within = (zone = "") =>
    before.zones.get(zone) ??
    after.zones.get(zone) ??
    (plateOf(zone) && { ...pointOf(plateOf(zone)), width: 40 });
  const found = [
    before.pieces.get(id) ?? within(from),
    ...legs.map(({ zone }, at) => (at + 1 === legs.length && after.pieces.get(id)) || within(zone)),
  ];
  const first = found.find(Boolean);
  if (!first) return;
  // Off the table, a piece fades where it last was.
  const stops = found.map((point, at) => point ?? found.slice(0, at).findLast(Boolean) ?? first);
  const { width, frames } = keyframes(stops, found.map(Boolean), flight, duration);
  const likeness = pieceElement(piece && { ...piece, id: null });
  likeness.style.setProperty("--card", `${width}px`);
  likeness.inert = true;
  byId("flights")?.append(likeness);
  const [leaves, lands] = [legs[0].start * pace, (legs[legs.length - 1].start + FLIGHT) * pace];
  likeness.animate(frames, duration * pace);
  if (!before.pieces.has(id)) likeness.animate({ visibility: ["hidden", "hidden"] }, leaves);
  likeness.animate({}, lands).onfinish = () => likeness.remove();
  for (const node of onStage(`[data-id="${id}"]`)) node.animate({ opacity: [0, 0] }, lands);
}

/** Gives the milliseconds that it will take. @param {Stock} before @param {GameEvent[]} events */
export function animate(before, events) {
  if (isStill()) return 0;
  const after = takeStock(true);
  const { flights, duration } = flightsOf(
    events,
    (zone = "") => before.zones.has(zone) || after.zones.has(zone),
  );
  const pace = Math.min(1, LONGEST / duration);
  for (const flight of flights) fly(flight, before, after, duration, pace);
  const flown = new Set(flights.map(({ piece }) => String(piece?.id)));
  for (const node of onStage("[data-id]")) {
    const [was, is] = [before, after].map(({ pieces }) => pieces.get(node.dataset.id ?? ""));
    if (!was || !is || flown.has(node.dataset.id ?? "") || Math.hypot(was.x - is.x, was.y - is.y) < 2)
      continue;
    node.animate(
      { translate: [`${was.x - is.x}px ${was.y - is.y}px`, "0 0"] },
      { duration: FLIGHT, easing: "ease-out" },
    );
  }
  return duration * pace;
}
