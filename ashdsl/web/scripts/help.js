// The game's title and rules, the meanings of its words, and how the page is worked.

import { button, el } from "./dom.js";
import { KINDS, spec } from "./given.js";
import { MEANINGS, meaningsElement, withKeywords, wordingText } from "./meanings.js";
import { canPrint } from "./print.js";
import { CORNERS } from "./readings.js";
import { openSheet } from "./sheet.js";
import { say, worded } from "./words.js";

/** @import { App, Look } from "./page.d.ts" */

/** @returns {string} */
export function gameTitle() {
  return spec.title ? wordingText(spec.title) : worded(spec.name);
}

/** @returns {string[]} */
function paragraphs() {
  return spec.paragraphs.map(wordingText);
}

/** What the corners of each kind's pieces hold. */
function legendElement() {
  const corners = [...KINDS.values()].flatMap((/** @type {Look} */ { parts }) =>
    CORNERS.flatMap((corner) => (parts[corner] ? [`${corner} ${parts[corner]}`] : [])),
  );
  const item = (/** @type {string[]} */ [corner, name]) =>
    el(
      "li",
      el(`span.corner.${corner}`, { "aria-hidden": "true" }),
      say("inCorner", say(corner), worded(name)),
    );
  const items = [...new Set(corners)].map((corner) => item(corner.split(" ")));
  return items.length > 0 && el("ul.legend", items);
}

export function openHelp() {
  const rules = paragraphs().map((text) => el("p", withKeywords(text)));
  const words = [legendElement(), meaningsElement([...MEANINGS.keys()])].filter(Boolean);
  const ways = ["helpMoves", "helpTips", "helpUndo", "keys"].map((key) => el("li", say(key)));
  openSheet(
    gameTitle(),
    el(
      ".help",
      rules,
      words.length > 0 && [el("h3", say("words")), words],
      spec.entries.length > 0 && [el("h3", say("thisPage")), el("ul", ways)],
      canPrint() && button("", "print", () => print(), say("print")),
    ),
  );
}

/** The first paragraph, which should say what the game is about. @param {string} key */
export function aimElements(key) {
  const [aim] = paragraphs();
  return aim ? [el("p", aim), button("", key, openHelp, say("howToPlay"))] : [];
}

/** Above the table until the first move, where the side column is out of sight. @param {App} app */
export function introElement({ session }) {
  const parts = session?.canUndo ? [] : aimElements("intro");
  return parts.length > 0 && el(session ? ".intro" : ".intro.alone", parts);
}
