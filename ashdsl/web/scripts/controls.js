// What a player clicks to send a command. A refused one stays clickable: it is sent, and says why.

import { hintMark } from "./advice.js";
import { button, el } from "./dom.js";
import { draggable } from "./drag.js";
import { explained } from "./meanings.js";
import { optionText } from "./moves.js";
import { pieceKey } from "./picker.js";
import { pieceElement } from "./pieces.js";
import { forecastFor, withPreview } from "./previews.js";
import { captionedAnswers } from "./questions.js";
import { listed, optionLabel, pieceTitle, refusalText, say, worded } from "./words.js";

/** @import { App, Argument, Click, Option, Piece } from "./page.d.ts" */
/** @typedef {{ name: string, groups: Option[][] }} Tray */

/** @param {App} app @param {string} key @param {Option[]} options @param {() => void} onclick */
function control(app, key, options, onclick) {
  const isLegal = options.some((option) => !option.reason);
  return {
    type: "button",
    "data-key": key,
    "data-command": options.length === 1 ? options[0].command : null,
    "data-legal": isLegal,
    "data-refused": !isLegal,
    onclick,
    ...hintMark(app.bots, options),
  };
}

/** @param {Option} option */
function whyNot({ reason, message }) {
  return reason && el("small", refusalText(reason, message));
}

/** @param {App} app @param {Option} option @param {string} selector */
export function optionButton(app, option, selector) {
  const attributes = control(app, `option ${option.command}`, [option], () => app.send(option.command));
  const made = el(`button${selector}`, attributes, el("span", optionLabel(option)), whyNot(option));
  return withPreview(app, explained(made, [option.name], optionLabel(option)), [option]);
}

/** A button that covers part of the table, for the first of those options that is legal. Null with none.
 * @param {App} app @param {Option[]} options @returns {HTMLElement | null} */
export function coverButton(app, options, selector = ".cover") {
  const option = options.find(({ reason }) => !reason) ?? options[0];
  if (!option) return null;
  // A command with no argument keeps its button too, which says what it is.
  if (option.indices.length) app.picker.placed.add(option);
  const attributes = control(app, `cover ${option.command}`, [option], () => app.send(option.command));
  const label = { "aria-label": optionText(option) };
  return withPreview(
    app,
    el(`button${selector}${app.picker.isHolding ? ".target" : ""}`, { ...attributes, ...label }),
    [option],
  );
}

/** Sends the command of that cell, or begins or gives up a move from it to another.
 * @param {App} app @param {Click[]} clicks @param {number[]} indices @param {string} label */
export function cellButton(app, clicks, indices, label) {
  const { picker } = app;
  const cover = coverButton(app, picker.clickedAt(clicks, indices));
  const options = picker.leaving(clicks, indices);
  if (cover || !options.length) return cover;
  for (const option of options) picker.placed.add(option);
  const isHeld = picker.from.length > 0;
  const act = () => (isHeld ? app.cancel() : app.holdCell(indices));
  const attributes = { ...control(app, `from ${indices}`, options, act), "data-command": null };
  return el("button.cover", { ...attributes, "aria-label": label, "aria-pressed": isHeld && "true" });
}

/** Picks the seat, where a command takes one. @param {App} app @param {string} seat */
export function seatButton(app, seat) {
  const isSeat = (/** @type {Option[]} */ [{ args }]) => args[app.picker.path.length].piece?.design === seat;
  const [key, options] = [...app.picker.next].find(([, each]) => isSeat(each)) ?? [];
  if (!key || !options) return null;
  for (const option of options) app.picker.placed.add(option);
  const attributes = control(app, `seat ${seat}`, options, () => app.pick(key, app.picker.name));
  const label = options.length === 1 ? optionText(options[0]) : worded(seat);
  const made = el(`button${app.picker.isHolding ? ".target" : ""}`, attributes, label);
  return withPreview(app, made, options);
}

/** A piece at `arg`'s zone and index: a button if it can be picked, or has been.
 * @param {App} app @param {Argument} arg @param {string | null} name @returns {HTMLElement} */
export function pickable(app, arg, name = null) {
  const { picker } = app;
  const key = pieceKey(arg);
  const options = picker.leadsTo(key, name);
  const was = earlierSelf(app, arg.piece);
  if (!options.length) {
    if (!picker.path.includes(key)) return pieceElement(arg.piece, was);
    const piece = pieceElement(arg.piece, was, {
      type: "button",
      "aria-pressed": "true",
      onclick: () => app.cancel(),
    });
    piece.classList.add("picked");
    return piece;
  }
  for (const option of options) picker.placed.add(option);
  const only = name ?? picker.name;
  const piece = pieceElement(
    arg.piece,
    was,
    control(app, `${name} ${key}`, options, () => app.pick(key, only)),
  );
  if (picker.path.length) {
    piece.classList.add("target");
    piece.append(...(options.length === 1 ? forecastFor(app, options[0], arg.piece) : []));
  } else if (options.some(({ reason }) => !reason)) {
    draggable(piece, app, key, only);
  }
  return withPreview(app, piece, options);
}

/** @param {App} app @param {Piece | null} piece */
export function earlierSelf({ earlier }, piece) {
  if (!earlier || !piece?.id) return null;
  const pieces = [
    ...earlier.pieces.map((each) => each.piece),
    ...earlier.zones.flatMap((zone) => zone.pieces),
  ];
  return pieces.find((other) => other?.id === piece.id) ?? null;
}

/** The piece, over the label of the answer that a click on it would give, if that adds to the question.
 * @param {App} app @param {Argument} arg @param {HTMLElement} piece */
export function captioned(app, arg, piece) {
  const [option, ...others] = app.picker.leadsTo(pieceKey(arg));
  const isCaptioned = option?.label && !others.length && captionedAnswers(app.view).includes(option.name);
  return isCaptioned ? el(".offer", piece, el("span", optionLabel(option))) : piece;
}

/** For each command, the pieces to pick from that are not on the table. @param {App} app @returns {Tray[]} */
export function traysOf({ picker }) {
  /** @type {Map<string, Option[][]>} */
  const trays = new Map();
  for (const options of picker.next.values()) {
    const open = options.filter((option) => !picker.placed.has(option));
    for (const name of new Set(open.map((option) => option.name)))
      trays.set(name, [...(trays.get(name) ?? []), open.filter((option) => option.name === name)]);
  }
  return [...trays].map(([name, groups]) => ({ name, groups }));
}

/** @param {App} app @param {Tray} tray */
export function trayElement(app, { name, groups }) {
  const offer = (/** @type {Option[]} */ options) => {
    const [option] = options;
    const piece = pickable(app, option.args[app.picker.path.length], name);
    const caption = options.length === 1 && option.label && el("span", optionLabel(option));
    return el(".offer", piece, caption, options.every(({ reason }) => reason) && whyNot(option));
  };
  return el(".spread.tray", { role: "group", "aria-label": worded(name) }, groups.map(offer));
}

/** The options that need no further piece, and have no place on the table. @param {App} app */
export function completingButtons(app) {
  const open = app.picker.complete.filter((option) => !app.picker.placed.has(option));
  return open.map((option) => optionButton(app, option, ".primary"));
}

/** Asks for the next piece of a command, or which command is meant. @param {App} app */
export function promptElement(app) {
  const { picker } = app;
  if (!picker.isHolding) return null;
  const titles = picker.pieces.map((piece) => (piece ? pieceTitle(piece) : say("faceDown")));
  const isSet = picker.next.size > 0 && picker.options.every((option) => picker.sets.has(option.name));
  const buttons = completingButtons(app);
  const next = picker.next.size ? "chooseFor" : buttons.length ? "useFor" : "placeFor";
  const asked = isSet ? say("chooseMore", listed(titles)) : say(next, titles.at(-1));
  return el(
    ".prompt",
    el("span", picker.from.length ? say("whereTo") : asked),
    buttons,
    button("", "cancel", () => app.cancel(), say("cancel")),
  );
}
