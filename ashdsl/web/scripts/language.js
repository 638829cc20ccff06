// Which language the page is in: the player's choice, which the address keeps, or else the browser's.

import { spec } from "./given.js";

/** @import { Play } from "./page.d.ts" */
/** @typedef {[string, string][]} Pairs */
/** @typedef {{ tag: string, hasTexts: boolean, names: Pairs, titles: Pairs, phrases: Pairs }} Translation */

/** Stands for the spec's own words, where English does not. */
export const AS_WRITTEN = "und";

/** @type {Translation[]} */
const TRANSLATIONS = spec?.languages ?? [];
/** The page's own phrases are in the last two. */
const TAGS = [...new Set([...TRANSLATIONS.map(({ tag }) => tag), "en", "zh"])];
const hasEnglish = TRANSLATIONS.some(({ tag, hasTexts }) => tag === "en" && hasTexts);
export const OFFERED = [...TAGS.toSorted(), ...(hasEnglish ? [AS_WRITTEN] : [])];

/** The same region if there is one, else the same script, else the same language. @param {string} wanted */
function nearest(wanted) {
  const [language] = wanted.split("-");
  const alike = TAGS.filter((tag) => tag.split("-")[0] === language);
  if (alike.length < 2 || (wanted !== language && alike.includes(wanted))) {
    return alike.find((tag) => tag === wanted) ?? alike[0];
  }
  const scriptOf = (/** @type {string} */ tag) => new Intl.Locale(tag).maximize().script;
  return alike.find((tag) => scriptOf(tag) === scriptOf(wanted)) ?? alike[0];
}

const preferred = (globalThis.navigator?.languages ?? []).map(nearest).find(Boolean) ?? "en";
const asked = new URLSearchParams(globalThis.location?.search).get("lang");
export const CHOSEN = OFFERED.find((tag) => tag === asked) ?? preferred;
/** That of the page's own phrases and lists. */
export const LANGUAGE = CHOSEN === AS_WRITTEN ? preferred : CHOSEN;
export const TRANSLATION = TRANSLATIONS.find(({ tag }) => tag === CHOSEN);
export const IS_RIGHT_TO_LEFT = /^(Arab|Hebr|Thaa|Syrc|Nkoo|Adlm|Rohg)$/.test(
  new Intl.Locale(LANGUAGE).maximize().script ?? "",
);

/** @param {Play} play @returns {Play} */
export function speaking(play) {
  play.speak(TRANSLATION?.tag ?? null);
  return play;
}

/** In that language itself. @param {string} tag */
export function languageName(tag) {
  return new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag;
}

/** The address holds the run, so the page opens again where it was. @param {string} tag */
export function chooseLanguage(tag) {
  const address = new URL(location.href);
  address.searchParams.set("lang", tag);
  try {
    history.replaceState(history.state, "", address);
    location.reload();
  } catch {
    // A sandboxed frame may refuse the first way.
    location.replace(address);
  }
}
