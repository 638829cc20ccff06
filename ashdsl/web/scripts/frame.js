// What stands round the stage: the bar at the top, and the column at the side.

import { chartCanvas } from "./chart.js";
import { button, el, select } from "./dom.js";
import { spec } from "./given.js";
import { aimElements, gameTitle, openHelp } from "./help.js";
import { journalElement } from "./journal.js";
import { AS_WRITTEN, CHOSEN, OFFERED, chooseLanguage, languageName } from "./language.js";
import { spotsOf } from "./layout.js";
import { ledgerElement } from "./outcome.js";
import { Picker } from "./picker.js";
import { playersSelect } from "./seats.js";
import { spotElement } from "./spots.js";
import { say, worded } from "./words.js";
import { seenElements } from "./zones.js";

/** @import { App, Spot } from "./page.d.ts" */

/** @param {App} app */
function entrySelect(app) {
  const choices = [
    ...spec.entries.map((/** @type {{ name: string }} */ { name }) => [`entry ${name}`, worded(name)]),
    ...spec.loops.map((/** @type {string} */ name) => [`loop ${name}`, worded(name)]),
  ];
  const { entry, loop } = app.place;
  const open = (/** @type {string} */ chosen) => {
    const [key, name] = chosen.split(" ");
    app.startOver({ test: null, loop: null, [key]: name });
  };
  return choices.length > 1 && select(say("play"), choices, loop ? `loop ${loop}` : `entry ${entry}`, open);
}

function languageSelect() {
  const choices = OFFERED.map((tag) => [tag, tag === AS_WRITTEN ? say("asWritten") : languageName(tag)]);
  return select(say("language"), choices, CHOSEN, chooseLanguage);
}

/** @param {App} app */
export function barParts(app) {
  const { session } = app;
  const undo = button("", "undo", () => app.undo(), say("undo"));
  undo.disabled = !app.canUndo;
  const hint = button("", "hint", () => app.hint(), say("hint"));
  hint.disabled = !app.canHint;
  hint.setAttribute("aria-keyshortcuts", "H");
  const changed = app.place.changes.size ? ".changed" : "";
  const panel = button(changed, "panel", () => app.showPanel(!app.isPanelOpen), say("designer"));
  panel.setAttribute("aria-expanded", app.isPanelOpen);
  return [
    el("h1", gameTitle()),
    entrySelect(app),
    session && spec.seats.length > 0 && playersSelect(app),
    languageSelect(),
    el(
      "nav",
      button("", "help", openHelp, say("help")),
      session && spec.adviser && hint,
      (session || app.canUndo) && undo,
      session && button("", "restart", () => app.startOver(), say("restart")),
      session && button("", "new", () => app.newGame(), say("newGame")),
      panel,
    ),
  ];
}

/** Between fights: what the player has. A zone is left out if its pieces are shown by name or on offer.
 * @param {App} app */
function belongings(app) {
  const named = app.view.pieces.map(({ piece }) => JSON.stringify([piece]));
  const offered = new Set(app.view.options.flatMap(({ args }) => args.map(({ piece }) => piece?.id)));
  const zones = app.view.zones.filter(
    ({ size, pieces }) =>
      size && !named.includes(JSON.stringify(pieces)) && !pieces?.every(({ id }) => offered.has(id)),
  );
  // The scene's choices are in the scene, so nothing here is picked.
  const looker = Object.assign(Object.create(app), { picker: new Picker([]) });
  const spots = spotsOf({ ...app.view, zones, options: [] });
  const values = spots.filter(
    (spot) => spot.sort === "value" && spot.item.value !== false && spot.item.value !== null,
  );
  const rest = spots.filter((spot) => spot.sort !== "value");
  const draw = (/** @type {Spot} */ spot) =>
    spotElement(looker, { ...spot, area: "side", label: worded(spot.name) });
  return [el(".tiles", values.map(draw)), el(".belongings", rest.map(draw), rest.map(seenElements))];
}

/** @param {App} app @param {boolean} isScene */
export function sideParts(app, isScene) {
  const { view, session } = app;
  const aim = aimElements("aim");
  return [
    aim.length > 0 && el("section.aim", aim),
    isScene && !app.isCurtained && belongings(app),
    !app.isCurtained && journalElement(app.past, app.viewer),
    el("section", el("h2", say("course")), chartCanvas()),
    session?.sort !== "game" && ledgerElement(view),
    view.broken.length > 0 && el("p.breaks", say("broken", view.broken.join(", "))),
  ];
}
