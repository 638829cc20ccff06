// Phrases in the page's language, and a spec's names as words.

import { TITLES, spec } from "./given.js";
import { IS_RIGHT_TO_LEFT, LANGUAGE, TRANSLATION } from "./language.js";
import { PHRASES } from "./phrases.js";

const GLOSSARY = new Map(TRANSLATION?.names);
const OWN_TITLES = new Map(TRANSLATION?.titles);
const OWN_PHRASES = new Map(TRANSLATION?.phrases);

export function say(key, ...values) {
  const phrase = OWN_PHRASES.get(key) ?? PHRASES[key][/^zh\b/.test(LANGUAGE) ? 1 : 0];
  return phrase.replace(/\{(\d)\}/g, (whole, at) => isolated(values[at] ?? whole));
}

/** Right-to-left words would turn what stands beside them round, so that "5 → 3" read "3 → 5". */
export function isolated(words) {
  return IS_RIGHT_TO_LEFT ? `\u2068${words}\u2069` : words;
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
  return OWN_TITLES.get(design) ?? (TITLES.get(design) || worded(design));
}

/** A kernel gives a design with no title its name. */
export function pieceTitle({ design, title }) {
  return title === design ? designTitle(design) : title;
}

export function listed(words) {
  // A list stands in one of the page's phrases, which may still be English.
  const language = OWN_PHRASES.size || /^zh\b/.test(LANGUAGE) ? LANGUAGE : "en";
  return new Intl.ListFormat(language).format(words.map(isolated));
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
  return option.label || worded(option.name);
}

export function refusalText(reason, message) {
  if (message) return message;
  return ["unknownCommand", "badIndex", "notOffered"].includes(reason) ? say(reason) : worded(reason);
}

export function faultText({ code, position }) {
  return say("faultAt", worded(code), position);
}
