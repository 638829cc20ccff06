// What a player clicks to send a command. A refused one stays clickable: it is sent, and says why.

import { hintMark } from "./advice.js";
import { button, el, grouped } from "./dom.js";
import { pieceKey } from "./picker.js";
import { pieceElement } from "./pieces.js";
import { listed, optionLabel, pieceTitle, refusalText, say, worded } from "./words.js";

function control(app, key, options, onclick) {
  const isLegal = options.some((option) => !option.reason);
  return {
    type: "button",
    "data-key": key,
    "data-command": options.length === 1 ? options[0].command : null,
    "data-legal": isLegal,
    "data-refused": !isLegal,
    title: isLegal ? null : refusalText(options[0].reason, options[0].message),
    onclick,
    ...hintMark(app.bots, options),
  };
}

export function optionButton(app, option, selector) {
  const attributes = control(app, `option ${option.command}`, [option], () => app.send(option.command));
  const why = option.reason && el("small", attributes.title);
  return el(`button${selector}`, attributes, el("span", optionLabel(option)), why);
}

/** A piece at `arg`'s zone and index: a button if it can be picked, or has been. */
export function pickable(app, arg, was = null, name = null) {
  const { picker } = app;
  const key = pieceKey(arg);
  const options = picker.leadsTo(key, name);
  if (options.length) {
    const piece = pieceElement(
      arg.piece,
      was,
      control(app, `${name} ${key}`, options, () => app.pick(key, name ?? picker.name)),
    );
    piece.classList.toggle("target", picker.path.length > 0);
    return piece;
  }
  if (!picker.path.includes(key)) return pieceElement(arg.piece, was);
  const piece = pieceElement(arg.piece, was, {
    type: "button",
    "aria-pressed": "true",
    onclick: () => app.cancel(),
  });
  piece.classList.add("picked");
  return piece;
}

/** The piece, over the label of the answer that a click on it would give, if that adds to the question. */
export function captioned(app, arg, piece) {
  const [option, ...others] = app.picker.leadsTo(pieceKey(arg));
  const isCaptioned = option?.label && !others.length && app.captioned.includes(option.name);
  return isCaptioned ? el(".offer", piece, el("span", optionLabel(option))) : piece;
}

/** For each command, the pieces to pick from, other than those in the zones named. */
export function traysOf(picker, shownZones = []) {
  const depth = picker.path.length;
  const open = picker.options.filter(
    (option) => option.args[depth] && !shownZones.includes(option.args[depth].zone),
  );
  return [...grouped(open, (option) => option.name)].map(([name, options]) => ({
    name,
    groups: [...grouped(options, (option) => pieceKey(option.args[depth])).values()],
  }));
}

export function trayElement(app, { name, groups }) {
  const offer = ([option, ...others]) => {
    const piece = pickable(app, option.args[app.picker.path.length], null, name);
    const caption = !others.length && option.label && el("span", optionLabel(option));
    return el(".offer", piece, caption, piece.title && el("small", piece.title));
  };
  return el(".spread.tray", { role: "group", "aria-label": worded(name) }, groups.map(offer));
}

/** Asks for the next piece of a command, or which command is meant. */
export function promptElement(app) {
  const { picker } = app;
  if (!picker.path.length) return null;
  const titles = picker.pieces.map((piece) => (piece ? pieceTitle(piece) : say("faceDown")));
  const isSet = picker.next.size > 0 && picker.options.every((option) => picker.sets.has(option.name));
  const next = picker.next.size ? "chooseFor" : "useFor";
  return el(
    ".prompt",
    el("span", isSet ? say("chooseMore", listed(titles)) : say(next, titles.at(-1))),
    picker.complete.map((option) => optionButton(app, option, ".primary")),
    button("", "cancel", () => app.cancel(), say("cancel")),
  );
}
