// A fight: rivals and targets at the top, what is in play in the middle, and the hand at the bottom.

import { optionButton, promptElement, trayElement, traysOf } from "./controls.js";
import { button, el } from "./dom.js";
import { hueAt } from "./emblems.js";
import { channelsElement, isRing, ringElement, valueElement } from "./gauges.js";
import { spec } from "./given.js";
import { foughtElement, outcomeElement } from "./outcome.js";
import { lookOf, pileElement } from "./pieces.js";
import { movesSince, ownName, recapElement, seatOf, seatPlate } from "./seats.js";
import { linesOf } from "./story.js";
import { say, translated, worded } from "./words.js";
import { namedPieces, placeOf, spreadElement, tableauElement } from "./zones.js";

/** Another seat, with the backs of its hidden zones even if `show` leaves them out. */
function rivalElement(app, view, earlier, seat) {
  const zones = view.zones.filter((zone) => zone.seat === seat);
  for (const { name: own } of spec.zones.filter((zone) => zone.seated && zone.hidden)) {
    const name = `${seat}.${own}`;
    const size = app.session.now.saved.zones[name].length;
    if (!zones.some((zone) => zone.name === name)) zones.unshift({ name, size, pieces: null });
  }
  const draw = (zone) =>
    placeOf(view, zone) === "pile"
      ? pileElement(zone, ownName(zone))
      : spreadElement(app, zone, earlier, ownName(zone));
  return el(".rival", seatPlate(app, view, earlier, seat), zones.filter((zone) => zone.size).map(draw));
}

/** The label that all the picks share, such as a question that a card asks. */
function questionElement({ next, path, complete }) {
  const options = [...next.values()].flat();
  const [label, ...others] = new Set(options.map((option) => option.label));
  const isQuestion = !path.length && label && !others.length && (options.length > 1 || !complete.length);
  return isQuestion && el(".prompt", translated(label));
}

function actionsElement(app, view) {
  const { picker } = app;
  const isStuck = !view.options.some((option) => !option.reason);
  return el(
    ".actions",
    isStuck && el("p.quiet", say("noMoves")),
    !picker.path.length && picker.complete.map((option) => optionButton(app, option, ".primary")),
    button(isStuck ? ".primary" : ".plain", "concede", () => app.send("concede"), say("concede")),
  );
}

export function tableElement(app, view, earlier) {
  const { viewer, session, picker } = app;
  const outcome = outcomeElement(app, view);
  const own = view.zones.filter((zone) => zone.seat === null || zone.seat === viewer);
  const tableau = !outcome && tableauElement(app, view, own, earlier);
  const placed = (place) => own.filter((zone) => placeOf(view, zone) === place);
  const spread = (zone) => spreadElement(app, zone, earlier, zone.seat ? ownName(zone) : worded(zone.name));
  const filled = (zones) => zones.filter((zone) => zone.size);
  const isCardRow = (zone) =>
    zone.size ? lookOf(zone.pieces[0]).shape !== "token" : viewer !== null && !zone.seat;
  const values = view.values.filter((item) => !seatOf(item) && item.value !== false);
  const rings = tableau ? [] : values.filter(isRing);
  const drawn = (items, draw) =>
    items.map((item) => draw(item, earlier?.values, hueAt(view.values.indexOf(item))));
  // Where no seat holds pieces, nobody sits at the bottom, and the seats keep their places.
  const seated = spec.zones.some((zone) => zone.seated) ? viewer : null;
  const rivals = spec.seats
    .filter((seat) => seat !== seated)
    .map((seat) => rivalElement(app, view, earlier, seat));
  const laidOpen = view.zones.filter((zone) => placeOf(view, zone) !== "pile").map((zone) => zone.name);
  const [hands, piles] = tableau ? [[], []] : [filled(placed("hand")), placed("pile")];
  const lines = session.place.rival ? movesSince(session, viewer).flatMap((moment) => moment.said) : [];
  if (!lines.length) lines.push(...view.lines);
  const asking = [
    el(".hint", promptElement(app), questionElement(picker), app.noticeElement()),
    traysOf(picker, laidOpen).map((tray) => trayElement(app, tray)),
  ];
  const held = hands.reduce((sum, zone) => sum + zone.size, 0);
  const dock = () =>
    el(
      tableau || !own.length ? ".dock.handless" : ".dock",
      { style: `--cards:${Math.max(1, held)}` },
      el(
        ".piles",
        piles.map((zone) => pileElement(zone)),
      ),
      el(".hands", hands.map(spread)),
      actionsElement(app, view),
    );
  return el(
    `.table${outcome ? ".over" : ""}${own.length ? "" : ".bare"}`,
    channelsElement(view, earlier),
    el(".rivals", rivals),
    el(".passage", !outcome && foughtElement(session.now), linesOf(lines)),
    el(
      ".field",
      namedPieces(view, earlier),
      rings.length > 0 && el(".rings", drawn(rings, ringElement)),
      filled(placed("targets")).map(spread),
      !outcome &&
        placed("row")
          .filter(isCardRow)
          .map((zone) => el(".small", spread(zone))),
      viewer && recapElement(session, viewer),
    ),
    outcome,
    el(
      ".supplies",
      seated && seatPlate(app, view, earlier, seated),
      drawn(
        values.filter((item) => !rings.includes(item)),
        valueElement,
      ),
      filled(placed("row"))
        .filter((zone) => !isCardRow(zone))
        .map(spread),
    ),
    tableau,
    !outcome && el(".reach", asking, dock()),
  );
}
