// A fight: rivals and targets at the top, what is in play in the middle, and the hand at the bottom.

import { hintMark } from "./advice.js";
import { arrayElement, zoneArrayElement, zoneArrays } from "./arrays.js";
import { backsOf } from "./backs.js";
import { optionButton, promptElement, trayElement, traysOf } from "./controls.js";
import { el } from "./dom.js";
import { hueAt } from "./emblems.js";
import { channelsElement, isRing, ringElement, valueElement } from "./gauges.js";
import { spec } from "./given.js";
import { knownElement } from "./known.js";
import { linesFor } from "./news.js";
import { foughtElement, outcomeElement } from "./outcome.js";
import { lookOf, pileElement } from "./pieces.js";
import { questionElement } from "./questions.js";
import { ownName, recapElement, seatPlate } from "./seats.js";
import { EVERYONE, seatOf } from "./shown.js";
import { linesOf } from "./story.js";
import { say, worded } from "./words.js";
import { namedPieces, placeOf, spreadElement, tableauElement, tableauZones, zoneElement } from "./zones.js";

const MOST_STACKED_BUTTONS = 3;

/** The seat's arrays, or with null those of no seat: of values, and then those of zones that are given. */
function arraysOf(app, view, earlier, seat, ofZones) {
  const label = (item) => (seat ? ownName(item) : worded(item.name));
  const draw = (zone) => zoneElement(app, view, zone, earlier);
  const isOwn = (item) => seatOf(item) === seat;
  return [
    ...view.arrays.filter(isOwn).map((array) => arrayElement(array, earlier, label(array))),
    ...ofZones.filter(isOwn).map((array) => zoneArrayElement(array, draw, label(array))),
  ];
}

/** Another seat, with the backs of its hidden zones. */
function rivalElement(app, view, earlier, seat) {
  const shown = view.zones.filter((zone) => zone.seat === seat);
  const backs = backsOf(app.session.now, app.viewer).filter((zone) => zone.seat === seat);
  const [arrays, zones] = zoneArrays(shown);
  return el(
    ".rival",
    seatPlate(app, view, earlier, seat),
    [...backs, ...zones]
      .filter((zone) => zone.size)
      .map((zone) => zoneElement(app, view, zone, earlier, ownName(zone))),
    arraysOf(app, view, earlier, seat, arrays),
    shown.map((zone) => knownElement(zone, placeOf(view, zone) !== "pile", ownName(zone))),
  );
}

function actionsElement(app, view) {
  const { picker } = app;
  if (app.isWaiting) return el(".actions");
  const isStuck = !view.options.some((option) => !option.reason);
  const concede = {
    type: "button",
    "data-key": "concede",
    onclick: () => app.send("concede"),
    ...hintMark(app.bots, [{ command: "concede" }]),
  };
  return el(
    picker.complete.length > MOST_STACKED_BUTTONS && !picker.path.length ? ".actions.many" : ".actions",
    isStuck && el("p.quiet", say("noMoves")),
    !picker.path.length && picker.complete.map((option) => optionButton(app, option, ".primary")),
    el(isStuck ? "button.primary" : "button.plain", concede, say("concede")),
  );
}

export function tableElement(app, view, earlier) {
  const { viewer, session, picker } = app;
  const outcome = outcomeElement(app, view);
  const near = view.zones.filter((zone) => zone.seat === null || zone.seat === viewer);
  const inTableau = tableauZones(view, near);
  const tableau = !outcome && inTableau.length > 0 && tableauElement(app, view, inTableau, earlier);
  const [arrays, own] = zoneArrays(near.filter((zone) => !inTableau.includes(zone)));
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
  const seated = viewer !== EVERYONE && spec.zones.some((zone) => zone.seated) ? viewer : null;
  const rivals = view.playing
    .filter((seat) => seat !== seated)
    .map((seat) => rivalElement(app, view, earlier, seat));
  const laidOpen = view.zones.filter((zone) => placeOf(view, zone) !== "pile").map((zone) => zone.name);
  const [hands, piles] = [filled(placed("hand")), placed("pile")];
  const asking = [
    el(
      ".hint",
      (view.asking || !picker.path.length) && questionElement(view),
      promptElement(app),
      app.noticeElement(),
    ),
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
    `.table${outcome ? ".over" : ""}${near.length ? "" : ".bare"}`,
    channelsElement(view, earlier),
    el(".rivals", rivals),
    el(".passage", !outcome && foughtElement(session.now), linesOf(linesFor(session, viewer))),
    el(
      ".field",
      namedPieces(view, earlier),
      rings.length > 0 && el(".rings", drawn(rings, ringElement)),
      arraysOf(app, view, earlier, null, arrays),
      filled(placed("targets")).map(spread),
      !outcome &&
        placed("row")
          .filter(isCardRow)
          .map((zone) => el(".small", spread(zone))),
      near.map((zone) => knownElement(zone, laidOpen.includes(zone.name))),
      viewer && recapElement(session, viewer),
    ),
    outcome,
    el(
      ".supplies",
      seated && [seatPlate(app, view, earlier, seated), arraysOf(app, view, earlier, seated, arrays)],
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
