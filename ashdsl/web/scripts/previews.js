// What a move is sure to do, shown before it is made. The kernel stops where dice or a secret would decide.

import { el } from "./dom.js";
import { optionText } from "./moves.js";
import { happeningsOf, sentenceOf } from "./telling.js";
import { withTip } from "./tips.js";
import { refusalText, say, signed, valueText } from "./words.js";

/** @import { App, Option, Piece } from "./page.d.ts" */
/** @import { Change, Happening } from "./telling.js" */

const MOST_PREVIEWED = 8;

/** A story's lines are not spoiled, and that the piece which is played will move needs no saying.
 * @param {App} app @param {Option} option */
function sureEffects({ past, view, viewer }, { command, args }) {
  const events = past.now.preview(command);
  const isShown = (/** @type {string | undefined} */ zone) => view.zones.some(({ name }) => name === zone);
  const isPlayed = (/** @type {Piece | null} */ piece) => piece?.id && piece.id === args[0]?.piece?.id;
  const isNews = (/** @type {Happening} */ each) =>
    each.sort === "move"
      ? (isShown(each.from) || isShown(each.to)) && !each.pieces.every(isPlayed)
      : each.sort !== "said";
  return {
    effects: happeningsOf(events, view, viewer).filter(isNews),
    isUnsure: events.some(({ type }) => type === "unsure"),
  };
}

/** One for each thing that changes, from its first value to its last. @param {Happening[]} effects */
function netChanges(effects) {
  /** @type {Map<string, Change>} */
  const changes = new Map();
  for (const each of effects) {
    if (each.sort !== "change") continue;
    const key = `${each.owner?.id} ${each.name}`;
    changes.set(key, { ...each, from: (changes.get(key) ?? each).from });
  }
  return [...changes.values()].filter(({ from, to }) => from !== to);
}

/** @param {Change[]} changes @param {string} selector */
function badge(changes, selector) {
  const amount = (/** @type {Change} */ { from, to }) =>
    typeof from === "number" && typeof to === "number" ? signed(to - from) : valueText(to);
  const parts = changes.map((change) => el("span", change.owner && `${change.label} `, amount(change)));
  return el(`span.forecast${selector}`, { "aria-hidden": "true" }, parts);
}

/** What the option would do to its target, which a finger cannot hover over.
 * @param {App} app @param {Option} option @param {Piece | null} target @returns {HTMLElement[]} */
export function forecastFor(app, option, target) {
  if (option.reason || !target?.id) return [];
  const changes = netChanges(sureEffects(app, option).effects).filter(({ owner }) => owner?.id === target.id);
  return changes.length ? [badge(changes, "")] : [];
}

/** @param {Change[]} changes */
function markTable(changes) {
  const placeOf = (/** @type {Change} */ { owner, name }) =>
    owner ? `[data-id="${owner.id}"]` : `[data-value="${CSS.escape(name)}"]`;
  for (const place of new Set(changes.map(placeOf))) {
    const node = document.querySelector(`#stage ${place}:not(:has(> .forecast))`);
    node?.append(
      badge(
        changes.filter((change) => placeOf(change) === place),
        ".passing",
      ),
    );
  }
}

/** Adds to a control's tip why it is refused, or what its one option would do.
 * @template {HTMLElement} T @param {App} app @param {T} control @param {Option[]} options */
export function withPreview(app, control, options) {
  return withTip(control, () => {
    const [option] = options;
    if (options.every(({ reason }) => reason))
      return el("p.breaks", refusalText(option.reason, option.message));
    if (options.length > 1) return null;
    const { effects, isUnsure } = sureEffects(app, option);
    if (!effects.length) return null;
    markTable(netChanges(effects));
    const rest = effects.length - MOST_PREVIEWED;
    return el(
      ".preview",
      el("h3", say("preview", optionText(option))),
      effects.slice(0, MOST_PREVIEWED).map((effect) => el("p", sentenceOf(effect))),
      rest > 0 && el("p", say("andMore", rest)),
      isUnsure && el("p.quiet", say("unsure")),
    );
  });
}
