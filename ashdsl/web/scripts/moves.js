// A move in words, as far as the viewer may know it.

import { spec } from "./given.js";
import { optionLabel, pieceTitle, refusalText, say, worded } from "./words.js";

/** @import { Account, Moment, Option, Viewer } from "./page.d.ts" */

/** @param {Option} option @returns {Account} */
function inFull({ name, label, args }) {
  return { name, label, pieces: args.map(({ piece }) => piece) };
}

/** The label, with any piece that it leaves out. @param {Account} account @param {Option} [option] */
function accountText({ name, label, pieces }, option) {
  if (name === null) return say("secretMove");
  const titles = pieces.map((piece) => (piece ? pieceTitle(piece) : "?")).join(" → ");
  if (label && pieces.every((piece) => label.includes(piece?.title ?? "?")))
    return optionLabel({ name, label });
  // Only the label tells the arguments that are numbers.
  if (label && option && option.indices.length > pieces.length)
    return `${optionLabel({ name, label })}: ${titles}`;
  return `${worded(name)} ${titles}`.trim();
}

/** For the seat that it is offered to. @param {Option} option @returns {string} */
export function optionText(option) {
  return accountText(inFull(option), option);
}

/** Whether the viewer may know all that the mover did. @param {Moment} moment @param {Viewer} viewer */
export function isOpenTo({ mover }, viewer) {
  return !spec.recounts || viewer === mover;
}

/** Null while the move is sealed, and for one that was not on offer.
 * @param {Moment} moment @param {Viewer} viewer @returns {Account | null} */
export function accountOf(moment, viewer) {
  if (!moment.unsealed || !moment.option) return null;
  if (spec.recounts && !moment.reason) return moment.recounted(viewer);
  return isOpenTo(moment, viewer) ? inFull(moment.option) : null;
}

/** @param {Moment} moment @param {Viewer} viewer @returns {string} */
export function moveText(moment, viewer) {
  if (!moment.unsealed) return say("sealed");
  const account = accountOf(moment, viewer);
  if (account) return accountText(account, moment.option);
  if (moment.command === "concede") return say("concede");
  if (isOpenTo(moment, viewer)) return moment.command;
  return say(moment.reason ? "refusedMove" : "secretMove");
}

/** Why a move is refused may tell what its mover holds. @param {Moment} moment @param {Viewer} viewer */
export function refusalOf(moment, viewer) {
  return moment.reason && isOpenTo(moment, viewer) && refusalText(moment.reason, moment.option?.message);
}
