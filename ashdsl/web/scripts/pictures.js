// The images that the spec names.

import { el } from "./dom.js";
import { spec } from "./given.js";

/** @type {Map<string, number>} */
const PICTURES = new Map(spec?.pictures);

/** Null if it has none. Its name is always written beside it, so it needs no words.
 * @param {"design" | "scene" | "speaker"} role @param {string | null} name @returns {HTMLElement | null} */
export function pictureOf(role, name) {
  const at = PICTURES.get(`${role} ${name}`);
  return at === undefined
    ? null
    : el(`img.picture.of-${role}`, { src: spec.images[at], alt: "", draggable: "false" });
}
