// What the spec's `help` says that its words mean.

import { el } from "./dom.js";
import { spec } from "./given.js";
import { CHOSEN } from "./language.js";
import { withTip } from "./tips.js";
import { allTunables, presentValue } from "./tunables.js";
import { untranslatedWords, valueText } from "./words.js";

/** @import { Value } from "./page.d.ts" */
/** By language, and as the spec writes it under "". @typedef {[string, string][]} Wording */

/** @type {Map<string, Wording>} */
export const MEANINGS = new Map(spec?.meanings);

/** @type {Map<string, Value>} */
let changes = new Map();
/** @type {{ terms: Map<string, string>, pattern: RegExp } | undefined} */
let keywords;

/** The designer's changes, which the numbers in the rules follow. @param {Map<string, Value>} present */
export function useChanges(present) {
  changes = present;
}

/** @param {Wording} wording @returns {string} */
export function wordingText(wording) {
  const texts = new Map(wording);
  const text = texts.get(CHOSEN) ?? texts.get("") ?? "";
  return text.replace(/\{([^{}]+)\}/g, (whole, name) => {
    const tunable = allTunables().get(name.trim());
    return tunable ? valueText(presentValue(tunable, changes) ?? null) : whole;
  });
}

/** A text may be in the spec's language while the page is in another, so a term is sought in both. */
function findKeywords() {
  const terms = new Map(
    [...MEANINGS.keys()].flatMap((term) =>
      [untranslatedWords(term), valueText(term)].map(
        (word) => /** @type {[string, string]} */ ([word, term]),
      ),
    ),
  );
  const letter = "[\\p{Script=Latin}\\p{Script=Cyrillic}]";
  const words = [...terms.keys()]
    .filter((word) => word.length > 1)
    .sort((a, b) => b.length - a.length)
    .map((word) => word.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&"));
  return { terms, pattern: new RegExp(`(?<!${letter})(${words.join("|") || "(?!)"})(?!${letter})`, "u") };
}

/** The text, cut so that every second part is a keyword. @param {string} text */
function cut(text) {
  return text.split((keywords ??= findKeywords()).pattern);
}

/** @param {string} text */
export function withKeywords(text) {
  return cut(text).map((part, at) => (at % 2 ? el("span.keyword", part) : part));
}

/** Those of the names that have a meaning, and the terms in the text.
 * @param {Value[]} names @param {string} text @returns {string[]} */
export function termsAmong(names, text = "") {
  const found = cut(text).flatMap((part, at) => (at % 2 ? (keywords?.terms.get(part) ?? []) : []));
  const own = names.flatMap((name) =>
    typeof name === "string" ? [name.split("[")[0].split(".").at(-1) ?? ""] : [],
  );
  return [...new Set([...found, ...own.filter((name) => MEANINGS.has(name))])];
}

/** @param {string[]} terms */
export function meaningsElement(terms) {
  const entry = (/** @type {string} */ term) =>
    el("div", el("dt", valueText(term)), el("dd", wordingText(MEANINGS.get(term) ?? [])));
  return terms.length > 0 && el("dl.meanings", terms.map(entry));
}

/** Gives the node a tip with those meanings, and lets the keyboard reach it.
 * @template {HTMLElement} T @param {T} node @param {Value[]} names @param {string} text */
export function explained(node, names, text = "") {
  const terms = termsAmong(names, text);
  if (!terms.length) return node;
  if (node.tabIndex < 0) node.tabIndex = 0;
  node.classList.add("explained");
  return withTip(node, () => meaningsElement(terms));
}
