// What a reload keeps beside the address: it lies in the tab's history, where nobody can read it at a glance.

import { addressOf, readAddress } from "./address.js";

/** @import { Place } from "./page.d.ts" */
/** @typedef {{ address: string, memories: Record<number, string> }} Bookmark */
/** @typedef {{ run: Bookmark, shelf: Bookmark[], lifted: string | null }} Kept */

/** @param {Place} place @returns {Bookmark} */
export function bookmarkOf(place) {
  return { address: addressOf(place), memories: { ...place.memories } };
}

/** @param {Bookmark} bookmark @returns {{ place: Place, misfits: string[] }} */
export function reopened({ address, memories }) {
  const { place, misfits } = /** @type {{ place: any, misfits: string[] }} */ (readAddress(address));
  return { place: { ...place, memories, refused: place.refused ?? [] }, misfits };
}

/** Null on a first visit. @returns {Kept | null} */
export function keptInTab() {
  return history.state?.run ? history.state : null;
}

/** @param {Kept} kept @param {string} address */
export function keepInTab(kept, address) {
  try {
    history.replaceState(kept, "", address);
  } catch {
    // A browser may refuse, in a sandboxed frame or when asked too often. The game goes on.
  }
}
