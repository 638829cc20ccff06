// Several players: who they are, and each one's place at the table.

import { seatButton } from "./controls.js";
import { button, el, select } from "./dom.js";
import { hueOfName } from "./emblems.js";
import { spec } from "./given.js";
import { spotsOf } from "./layout.js";
import { pictureOf } from "./pictures.js";
import { spotElement } from "./spots.js";
import { say, worded } from "./words.js";
import { seenElements } from "./zones.js";

/** @import { App, Spot } from "./page.d.ts" */

/** @param {App} app */
export function playersSelect(app) {
  const against = app.view.playing.flatMap((seat) =>
    spec.policies.map((/** @type {string} */ rival) => [
      `${seat} ${rival}`,
      say("against", worded(seat), rival),
    ]),
  );
  const { seat, rival } = app.place;
  const choose = (/** @type {string} */ chosen) => {
    const [own = null, policy = null] = chosen ? chosen.split(" ") : [];
    app.seatPlayers(own, policy);
  };
  return select(say("players"), [["", say("people")], ...against], rival ? `${seat} ${rival}` : "", choose);
}

/** Offered before the first move, to whoever has opened the page alone. @param {App} app */
export function soloButton(app) {
  const { place, view } = app;
  if (place.rival || place.moves.length || view.playing.length < 2) return null;
  const isQuick = (/** @type {string} */ name) => name !== "random" && !spec.slowPolicies.includes(name);
  const rival = spec.policies.find(isQuick) ?? spec.adviser ?? "random";
  const seat = app.isCurtained ? view.playing[0] : view.active;
  return button("", "solo", () => app.seatPlayers(seat, rival), say("solo"));
}

/** The seat's name and its values. @param {App} app @param {string} seat @param {Spot[]} spots */
export function seatPlate(app, seat, spots = spotsOf(app.view)) {
  const { view, place } = app;
  const isActive = view.active === seat && !app.past.now.play.done();
  const isBot = place.rival !== null && seat !== place.seat;
  const notes = [
    isBot ? say("bot") : place.seat && say("you"),
    isActive && say(view.asking ? "toAnswer" : "toPlay"),
  ];
  return el(
    isActive ? ".plate.active" : ".plate",
    { style: `--hue:${hueOfName(seat)}`, "data-seat": seat },
    pictureOf("design", seat),
    el("h2", worded(seat), el("small", notes.filter(Boolean).join(" · "))),
    spots.filter((spot) => spot.seat === seat && spot.sort === "value").map((spot) => spotElement(app, spot)),
    seatButton(app, seat),
  );
}

/** Another seat. What it has in play lies nearest the middle.
 * @param {App} app @param {string} seat @param {Spot[]} spots */
export function rivalElement(app, seat, spots) {
  const own = spots.filter((spot) => spot.seat === seat && spot.sort !== "value");
  const isKept = (/** @type {Spot} */ { sort, shape }) =>
    sort === "zone" && (shape === "pile" || shape === "fan");
  const draw = (/** @type {Spot} */ spot) => spotElement(app, spot);
  return el(
    ".rival",
    el(".behind", seatPlate(app, seat, spots), own.filter(isKept).map(draw)),
    el(".front", own.filter((spot) => !isKept(spot)).map(draw), own.map(seenElements)),
  );
}
