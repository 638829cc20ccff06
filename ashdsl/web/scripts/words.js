// Phrases in the browser's language, and a spec's names as words.

import { TITLES, spec } from "./given.js";
import { PHRASES } from "./phrases.js";

const preferred = (globalThis.navigator?.languages ?? []).find((tag) => /^(zh|en)\b/i.test(tag));
export const LANGUAGE = /^zh/i.test(preferred) ? "zh" : "en";

const GLOSSARY = new Map(spec?.glossary.filter(([tag]) => tag === LANGUAGE).map(([, ...pair]) => pair));

export function say(key, ...values) {
  return PHRASES[key][LANGUAGE === "zh" ? 1 : 0].replace(/\{(\d)\}/g, (_, at) => values[at]);
}

/** A text of the spec, or its translation. */
export function translated(text) {
  return GLOSSARY.get(text) ?? text;
}

/** `twoWords`, `two_words` and `two.words` all read "Two words", and `grid[1,2]` reads "Grid 1, 2". */
export function worded(name) {
  return wordedBy(GLOSSARY, name);
}

/** As the spec's own texts would have it, whatever the page's language. */
export function untranslatedWords(name) {
  return wordedBy(new Map(), name);
}

function wordedBy(glossary, name) {
  if (glossary.has(name)) return glossary.get(name);
  const [, array, place] = name.match(/^([\p{L}\p{N}_.]+)\[([\p{L}\p{N}_,]+)\]$/u) ?? [];
  if (array) return `${worded(array)} ${place.split(",").map(worded).join(", ")}`;
  if (!/^[\p{L}\p{N}_.]+$/u.test(name)) return name;
  const [seat, own] = name.split(".");
  if (own && spec.seats.includes(seat))
    return say(
      "owned",
      worded(seat),
      worded(own).replace(/^\p{Lu}(?!\p{Lu})/u, (first) => first.toLowerCase()),
    );
  const split = (part) =>
    part.replace(/(\p{Ll})(\p{Lu}|\d)/gu, "$1 $2").replace(/\p{Lu}(?=\p{Ll})/gu, (c) => c.toLowerCase());
  const words = name.split(".").map((part) => glossary.get(part) ?? split(part).replaceAll("_", " "));
  return (
    words
      .join(" ")
      .trim()
      .replace(/^./u, (first) => first.toUpperCase()) || name
  );
}

export function designTitle(design) {
  return TITLES.get(design) ? translated(TITLES.get(design)) : worded(design);
}

/** A kernel gives a design with no title its name. */
export function pieceTitle({ design, title }) {
  return title === design ? designTitle(design) : translated(title);
}

export function listed(words) {
  return new Intl.ListFormat(LANGUAGE).format(words);
}

export function valueText(value) {
  if (typeof value === "boolean") return say(value ? "yes" : "no");
  if (value === null) return say("none");
  if (typeof value !== "string") return String(value).replace("-", "−");
  return TITLES.has(value) ? designTitle(value) : worded(value);
}

export function signed(number) {
  return number > 0 ? `+${number}` : valueText(number);
}

export function optionLabel(option) {
  return option.label ? translated(option.label) : worded(option.name);
}

export function refusalText(reason, message) {
  if (message) return translated(message);
  return ["unknownCommand", "badIndex", "notOffered"].includes(reason) ? say(reason) : worded(reason);
}

export function faultText({ code, position }) {
  return say("faultAt", worded(code), position);
}
