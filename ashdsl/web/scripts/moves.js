// A move in words.

import { optionLabel, pieceTitle, worded } from "./words.js";

/** @import { Option } from "./page.d.ts" */

/** Its label, with any of its pieces that the label leaves out. @param {Option} option @returns {string} */
export function optionText(option) {
  const pieces = option.args.map(({ piece }) => piece);
  const titles = pieces.map((piece) => (piece ? pieceTitle(piece) : "?")).join(" → ");
  if (pieces.every((piece) => piece && option.label?.includes(piece.title))) return optionLabel(option);
  return option.label ? `${optionLabel(option)}: ${titles}` : `${worded(option.name)} ${titles}`;
}
