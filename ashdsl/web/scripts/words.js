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

/** `twoWords`, `two_words` and `two.words` all read "Two words". */
export function worded(name) {
  if (GLOSSARY.has(name)) return GLOSSARY.get(name);
  if (!/^[\p{L}\p{N}_.]+$/u.test(name)) return name;
  const split = (part) =>
    part.replace(/(\p{Ll})(\p{Lu}|\d)/gu, "$1 $2").replace(/\p{Lu}(?=\p{Ll})/gu, (c) => c.toLowerCase());
  const words = name.split(".").map((part) => GLOSSARY.get(part) ?? split(part).replaceAll("_", " "));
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
