// What stands round the stage: the bar at the top, and the column at the side.

import { arrayElement } from "./arrays.js";
import { chartCanvas } from "./chart.js";
import { button, el, select } from "./dom.js";
import { tilesElement } from "./gauges.js";
import { spec } from "./given.js";
import { knownElement } from "./known.js";
import { ledgerElement } from "./outcome.js";
import { pileElement } from "./pieces.js";
import { playersSelect } from "./seats.js";
import { say, worded } from "./words.js";
import { namedPieces } from "./zones.js";

function entrySelect(app) {
  const choices = [
    ...spec.entries.map(({ name }) => [`entry ${name}`, worded(name)]),
    ...spec.loops.map((name) => [`loop ${name}`, worded(name)]),
  ];
  const { entry, loop } = app.place;
  const open = (chosen) => {
    const [key, name] = chosen.split(" ");
    app.open({ ...app.place, moves: [], test: null, loop: null, [key]: name });
  };
  return choices.length > 1 && select(say("play"), choices, loop ? `loop ${loop}` : `entry ${entry}`, open);
}

export function barParts(app) {
  const { session } = app;
  const undo = button("", "undo", () => app.undo(), say("undo"));
  undo.disabled = !session?.canUndo;
  const hint = button("", "hint", () => app.hint(), say("hint"));
  hint.disabled = !app.canHint;
  hint.setAttribute("aria-keyshortcuts", "H");
  const panel = button(
    app.place.changes.size ? ".changed" : "",
    "panel",
    () => app.showPanel(!app.isPanelOpen),
    say("designer"),
  );
  panel.setAttribute("aria-expanded", app.isPanelOpen);
  return [
    el("h1", worded(spec.name)),
    entrySelect(app),
    session && spec.seats.length > 0 && playersSelect(app),
    el(
      "nav",
      session && [
        spec.adviser && hint,
        undo,
        button("", "restart", () => app.restart(), say("restart")),
        button("", "new", () => app.newGame(), say("newGame")),
      ],
      panel,
    ),
  ];
}

/** Between fights: what the player has. A zone that only holds a piece shown by name is left out. */
function belongings(view, earlier) {
  const named = view.pieces.map(({ piece }) => JSON.stringify([piece]));
  const zones = view.zones.filter((zone) => zone.size && !named.includes(JSON.stringify(zone.pieces)));
  return [
    namedPieces(view, earlier),
    tilesElement(view, earlier),
    view.arrays.map((array) => arrayElement(array, earlier)),
    zones.length > 0 &&
      el(
        ".piles",
        zones.map((zone) => pileElement(zone)),
      ),
    zones.map((zone) => knownElement(zone)),
  ];
}

export function sideParts(app, view, earlier, isScene) {
  return [
    isScene && belongings(view, earlier),
    el("section", el("h2", say("course")), chartCanvas()),
    app.session.sort !== "game" && ledgerElement(view),
    view.broken.length > 0 && el("p.breaks", say("broken", view.broken.join(", "))),
    el("p.keys", say("keys"), spec.adviser && ` · ${say("hintKey")}`),
  ];
}
