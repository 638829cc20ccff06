// A fight: the other seats round the middle, and the viewer's own things at the bottom.

import { hintMark } from "./advice.js";
import { backsOf } from "./backs.js";
import { completingButtons, promptElement, trayElement, traysOf } from "./controls.js";
import { diceIn, rollElement } from "./dice.js";
import { el } from "./dom.js";
import { channelsElement } from "./gauges.js";
import { spec } from "./given.js";
import { recapElement } from "./journal.js";
import { seatsAround, spotsOf } from "./layout.js";
import { linesFor } from "./news.js";
import { noticeElements } from "./notices.js";
import { foughtElement, outcomeElement } from "./outcome.js";
import { questionElement } from "./questions.js";
import { rivalElement, seatPlate, soloButton } from "./seats.js";
import { EVERYONE } from "./shown.js";
import { isBlank, spotElement } from "./spots.js";
import { linesOf } from "./story.js";
import { say } from "./words.js";
import { seenElements } from "./zones.js";

/** @import { App, Spot } from "./page.d.ts" */

const MOST_STACKED_BUTTONS = 3;

/** @param {App} app */
function actionsElement(app) {
  if (app.isWaiting) return el(".actions");
  const isStuck = !app.view.options.some((option) => !option.reason);
  const buttons = app.picker.isHolding ? [] : completingButtons(app);
  const concede = {
    type: "button",
    "data-key": "concede",
    onclick: () => app.send("concede"),
    ...hintMark(app.bots, [{ command: "concede" }]),
  };
  return el(
    buttons.length > MOST_STACKED_BUTTONS ? ".actions.many" : ".actions",
    isStuck && el("p.quiet", say("noMoves")),
    buttons,
    !app.picker.isHolding && !spec.hasPrivate && soloButton(app),
    el(isStuck ? "button.primary" : "button.plain", concede, say("concede")),
  );
}

/** @param {Spot} spot */
function columnsIn(spot) {
  return spot.shape !== "column" ? 0 : spot.sort === "zones" ? spot.cells.filter(Boolean).length : 1;
}

/** All but the viewer's end of the table. @param {App} app @param {Spot[]} spots @param {string | null} seated */
function feltElement(app, spots, seated) {
  const draw = (/** @type {Spot} */ spot) => spotElement(app, spot);
  const area = (/** @type {string} */ name) => spots.filter((spot) => spot.area === name);
  const drawn = (/** @type {string} */ name) => [area(name).map(draw), area(name).map(seenElements)];
  const around = seatsAround(app.view.playing, seated);
  const rivals = (/** @type {keyof typeof around} */ side) =>
    el(
      `.rivals.${side}`,
      around[side].map((seat) => rivalElement(app, seat, spots)),
    );
  const tray = !spots.some(({ shape }) => shape === "die") && rollElement(app.past.now.events(app.viewer));
  return el(
    ".felt",
    rivals("left"),
    rivals("across"),
    rivals("right"),
    el(
      ".centre-ground",
      el(".area.top", drawn("top")),
      el(
        ".band",
        el(".area.left", drawn("left")),
        el(".area.field", drawn("middle"), tray),
        el(".area.right", drawn("right")),
      ),
    ),
  );
}

/** @param {App} app */
export function tableElement(app) {
  const { view, viewer, past, picker } = app;
  const outcome = outcomeElement(app, view);
  const spots = spotsOf(view, backsOf(past.now, viewer)).filter((spot) => !isBlank(spot));
  // Where no seat holds pieces, nobody sits at the bottom, and the seats keep their places.
  const holdsPieces = spec.zones.some((/** @type {{ seated: boolean }} */ zone) => zone.seated);
  const seated = viewer !== EVERYONE && holdsPieces ? viewer : null;
  const felt = feltElement(app, spots, seated);

  const near = spots.filter((spot) => spot.area === "bottom" || (seated && spot.seat === seated));
  const draw = (/** @type {Spot} */ spot) => spotElement(app, spot);
  const zones = (/** @type {string} */ shape) =>
    near.filter((spot) => spot.sort === "zone" && spot.shape === shape);
  const ownFirst = (/** @type {Spot} */ a, /** @type {Spot} */ b) => Number(!a.seat) - Number(!b.seat);
  const [hands, piles] = [zones("fan").sort(ownFirst), zones("pile").sort(ownFirst)];
  const laid = near.filter((spot) => spot.sort !== "value" && !hands.includes(spot) && !piles.includes(spot));
  const front = el(".front.own", laid.map(draw), near.map(seenElements));
  const values = near.filter((spot) => spot.sort === "value" && !spot.seat);
  const supplies = el(".supplies", seated && seatPlate(app, seated, spots), values.map(draw));
  const held = [el(".piles", piles.map(draw)), el(".hands", hands.map(draw))];

  // What is left to offer is known only now that the table has been drawn.
  const question = (view.asking || !picker.isHolding) && questionElement(view);
  const trays = traysOf(app).map((tray) => trayElement(app, tray));
  const hint = el(".hint", question, promptElement(app), noticeElements(app));
  const dock = el(
    hands.length + piles.length ? ".dock" : ".dock.handless",
    held,
    !outcome && actionsElement(app),
  );

  const columns = spots.reduce((sum, spot) => sum + columnsIn(spot), 0);
  const classes = [
    outcome && ".over",
    columns && ".tableau",
    !view.zones.length && ".bare",
    view.asking && ".asking",
    diceIn(past.now.events(viewer)).length && ".rolled",
  ];
  /** @param {MouseEvent} event */
  const onclick = ({ target }) =>
    (picker.isHolding || app.playback.behind) &&
    !(/** @type {Element} */ (target).closest("button")) &&
    app.cancel();
  return el(
    `.table${classes.filter(Boolean).join("")}`,
    { style: `--columns:${columns}`, tabindex: "-1", onclick },
    channelsElement(view, app.earlier),
    felt,
    el(".passage", !outcome && foughtElement(past.now), linesOf(linesFor(past, viewer))),
    outcome,
    front,
    recapElement(past, viewer),
    el(".reach", el(".status", supplies, hint), trays, dock),
  );
}
