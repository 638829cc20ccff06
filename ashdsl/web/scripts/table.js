// A fight: rivals and targets at the top, what is in play in the middle, and the hand at the bottom.

import { optionButton, pickable, promptElement, trayElement, traysOf } from "./controls.js";
import { button, el } from "./dom.js";
import { hueAt } from "./emblems.js";
import { channelsElement, isRing, valueElement } from "./gauges.js";
import { spec, zoneLook } from "./given.js";
import { foughtElement, outcomeElement } from "./outcome.js";
import { lookOf, pieceElement, pileElement } from "./pieces.js";
import { ownName, recapElement, seatOf, seatPlate } from "./seats.js";
import { linesOf } from "./story.js";
import { say, translated, worded } from "./words.js";

const MOST_IN_A_ROW = 8;

/** Where a zone goes: `hand`, `targets`, `row` or `pile`. */
function placeOf(app, zone) {
  const { role } = zoneLook(zone.name);
  const isPickable = app.view.options.some((option) => option.args.some((arg) => arg.zone === zone.name));
  if (role === "hand" && (zone.pieces || isPickable)) return "hand";
  if (role === "targets" || isPickable || (zone.pieces?.[0] && lookOf(zone.pieces[0]).shape === "figure")) return "targets";
  return role === "row" && zone.pieces && zone.size <= MOST_IN_A_ROW ? "row" : "pile";
}

function spreadElement(app, zone, earlier, label = worded(zone.name)) {
  const before = earlier?.zones.find(({ name, size }) => name === zone.name && size === zone.size)?.pieces;
  const pieces = Array.from({ length: zone.size }, (_, index) =>
    pickable(app, { zone: zone.name, index, piece: zone.pieces?.[index] ?? null }, before?.[index]),
  );
  return el("section.zone", { "data-zone": zone.name }, el("h2", label), el(".spread", pieces.length ? pieces : el(".slot")));
}

export function namedPieces(view, earlier) {
  const named = ({ name, piece }) => {
    const was = earlier?.pieces.find((other) => other.name === name)?.piece;
    return el("section.zone", el("h2", worded(name)), el(".spread", pieceElement(piece, was)));
  };
  return view.pieces.filter(({ piece }) => piece).map(named);
}

/** Another seat, with the backs of its hidden zones even if `show` leaves them out. */
function rivalElement(app, view, earlier, seat) {
  const zones = view.zones.filter((zone) => zone.seat === seat);
  for (const { name: own } of spec.zones.filter((zone) => zone.seated && zone.hidden)) {
    const name = `${seat}.${own}`;
    if (!zones.some((zone) => zone.name === name)) zones.unshift({ name, size: app.session.now.saved.zones[name].length, pieces: null });
  }
  const draw = (zone) => (placeOf(app, zone) === "pile" ? pileElement(zone, ownName(zone)) : spreadElement(app, zone, earlier, ownName(zone)));
  return el(".rival", seatPlate(app, view, earlier, seat), zones.filter((zone) => zone.size).map(draw));
}

/** The label that all the picks share, such as a question that a card asks. */
function questionElement({ next, path }) {
  const labels = new Set([...next.values()].flat().map((option) => option.label));
  const [label] = labels;
  return !path.length && labels.size === 1 && label && el(".prompt", translated(label));
}

function actionsElement(app) {
  const { picker } = app;
  const isStuck = !app.view.options.some((option) => !option.reason);
  return el(
    ".actions",
    isStuck && el("p.quiet", say("noMoves")),
    !picker.path.length && picker.complete.map((option) => optionButton(app, option, ".primary")),
    button(isStuck ? ".primary" : ".plain", "concede", () => app.send("concede"), say("concede")),
  );
}

export function tableElement(app, view, earlier) {
  const { viewer, session } = app;
  const outcome = outcomeElement(app, view);
  const own = view.zones.filter((zone) => zone.seat === null || zone.seat === viewer);
  const placed = (place) => own.filter((zone) => placeOf(app, zone) === place);
  const spread = (zone) => spreadElement(app, zone, earlier, zone.seat ? ownName(zone) : worded(zone.name));
  const filled = (zones) => zones.filter((zone) => zone.size);
  const isCardRow = (zone) => (zone.size ? lookOf(zone.pieces[0]).shape !== "token" : viewer !== null && !zone.seat);
  const values = view.values.filter((item) => !seatOf(item) && item.value !== false);
  const draw = (item) => valueElement(item, earlier?.values, hueAt(view.values.indexOf(item)));
  const shownZones = view.zones.filter((zone) => placeOf(app, zone) !== "pile").map((zone) => zone.name);
  const rivals = spec.seats.filter((seat) => seat !== viewer).map((seat) => rivalElement(app, view, earlier, seat));
  return el(
    outcome ? ".table.over" : ".table",
    channelsElement(view, earlier),
    rivals,
    el(".passage", !outcome && foughtElement(session.now), linesOf(view.lines)),
    el(
      ".field",
      namedPieces(view, earlier),
      values.some(isRing) && el(".rings", values.filter(isRing).map(draw)),
      filled(placed("targets")).map(spread),
      !outcome && placed("row").filter(isCardRow).map((zone) => el(".small", spread(zone))),
      viewer && recapElement(session, viewer),
    ),
    outcome,
    el(
      ".supplies",
      viewer && seatPlate(app, view, earlier, viewer),
      values.filter((item) => !isRing(item)).map(draw),
      filled(placed("row")).filter((zone) => !isCardRow(zone)).map(spread),
    ),
    !outcome && [
      el(".hint", promptElement(app), questionElement(app.picker), app.noticeElement()),
      traysOf(app.picker, shownZones).map((tray) => trayElement(app, tray)),
      el(
        ".dock",
        { style: `--cards:${Math.max(1, placed("hand").reduce((sum, zone) => sum + zone.size, 0))}` },
        el(".piles", placed("pile").map((zone) => pileElement(zone))),
        el(".hands", filled(placed("hand")).map(spread)),
        actionsElement(app),
      ),
    ],
  );
}
