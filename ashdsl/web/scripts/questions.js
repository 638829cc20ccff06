// What is being asked: the seat, the prompt, and what a click on a piece would do.

import { el } from "./dom.js";
import { optionLabel, pieceTitle, say, worded } from "./words.js";

/** @import { Option, View } from "./page.d.ts" */

const BLANK = "…";

/** Its label, with a blank for each of its pieces. @param {Option} option */
function blanked(option) {
  if (!option.label) return `${worded(option.name)} ${BLANK}`;
  /** @type {string} */
  let label = optionLabel(option);
  for (const { piece } of option.args) {
    if (piece) label = label.replace(label.includes(piece.title) ? piece.title : pieceTitle(piece), BLANK);
  }
  return label;
}

/** For each choice that takes a piece, the wording that all its options share, or null.
 * @param {Option[]} options */
function wordings(options) {
  /** @type {Map<string, string | null>} */
  const shared = new Map();
  for (const option of options.filter(({ args }) => args.length)) {
    const wording = blanked(option);
    shared.set(option.name, shared.has(option.name) && shared.get(option.name) !== wording ? null : wording);
  }
  return shared;
}

/** The answers whose labels say more than the question does, so that each piece needs its own.
 * @param {View} view */
export function captionedAnswers({ asking, options }) {
  return asking ? [...wordings(options)].flatMap(([name, wording]) => (wording ? [] : [name])) : [];
}

/** Empty if nothing is asked. Commands ask something if all that take a piece have one label.
 * @param {View} view @returns {string} */
function questionText({ asking, prompt, options }) {
  const picks = options.filter(({ args }) => args.length);
  if (!asking) {
    const [label, ...others] = new Set(picks.map((option) => option.label));
    return label && !others.length && (picks.length > 1 || options.length === 1) ? label : "";
  }
  const uses = [...wordings(picks)].map(([name, wording]) => wording ?? `${worded(name)} ${BLANK}`);
  // With a prompt, one use of a piece is plain enough, unless there are other answers too.
  const isPlain = prompt && uses.length === 1 && picks.length === options.length;
  return [prompt, !isPlain && uses.join(" / ")].filter(Boolean).join(" ") || say("choose");
}

/** For a screen reader. @param {View} view @param {boolean} isCurtained @returns {string} */
export function askedText(view, isCurtained) {
  const seat = view.active && say(view.asking ? "askedOf" : "turnOf", worded(view.active));
  return [seat, !isCurtained && questionText(view)].filter(Boolean).join(". ");
}

/** @param {View} view */
export function questionElement(view) {
  const text = view.options.length > 0 && questionText(view);
  const seat = view.asking && view.active && el("b", worded(view.active));
  return text && el("p.question", seat, el("span", text), view.sealed && el("small", say("staysSealed")));
}
