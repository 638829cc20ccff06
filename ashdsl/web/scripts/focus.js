// Keeps the keyboard's place while the page is drawn again.

/** @param {string} key */
function keyed(key) {
  return /** @type {HTMLElement | null} */ (document.querySelector(`[data-key="${CSS.escape(key)}"]`));
}

/** @param {string[]} selectors */
function firstOnStage(selectors) {
  const found = selectors.map((selector) => document.querySelector(`#stage ${selector}`));
  return /** @type {HTMLElement | undefined} */ (found.find(Boolean));
}

/** Gives the focus, the open folds and the hand's scroll back to the controls that had them. At a curtain or an ending the focus
 * halts short of any button, so that a second Enter presses none. @param {() => void} draw */
export function keepingFocus(draw) {
  const focused = /** @type {HTMLElement | null} */ (document.activeElement);
  const wasOnStage = focused?.closest("#stage") && focused.matches(":focus-visible");
  const key = focused?.matches(":focus-visible") && focused.dataset.key;
  const folds = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("main details[open]"));
  const slid = firstOnStage([".hands"])?.scrollLeft ?? 0;
  draw();
  firstOnStage([".hands"])?.scrollTo(slid, 0);
  for (const { dataset } of folds) {
    const fold = keyed(dataset.key ?? "");
    fold?.setAttribute("open", "");
    // A fold that fills itself as it opens must have its height before the page scrolls.
    fold?.dispatchEvent(new Event("toggle"));
  }
  if (focused?.isConnected) return;
  const same = key && !firstOnStage([".picked"]) ? keyed(key) : null;
  const next = () =>
    firstOnStage(["[data-halt]", "[data-hinted]", "[data-legal]", ".primary", ".thinking", ".table"]);
  const isSameMove =
    same && (!wasOnStage || !same.matches("[data-refused]") || focused?.matches("[data-refused]"));
  (isSameMove ? same : wasOnStage ? next() : null)?.focus({ preventScroll: true });
}
