// What the page says of its bots: that one is thinking, and the move that a hint suggests.

import { byId, el } from "./dom.js";
import { optionText } from "./moves.js";
import { say, worded } from "./words.js";

/** @import { Bots } from "./bots.js" */
/** @import { Option, View } from "./page.d.ts" */

/** Empty if there is nothing to say. @param {Bots} bots @param {View} view @returns {string} */
export function adviceText({ thought, hint }, { active, options }) {
  if (thought?.purpose === "rival") return say("thinking", worded(active));
  if (thought) return say(thought.purpose === "hint" ? "seekingHint" : "thinking", thought.policy);
  if (!hint) return "";
  const option = options.find(({ command }) => command === hint.command);
  const move = option ? optionText(option) : hint.command === "concede" && say("concede");
  return move ? say("hinted", hint.policy, move) : say("noHint", hint.policy);
}

/** It can hold the focus while there is no move to hold it. @param {Bots} bots @param {View} view */
export function adviceElement(bots, view) {
  const text = adviceText(bots, view);
  const attributes = { id: "advice", tabindex: "-1", "data-key": "advice" };
  return text && el(bots.thought ? "p.advice.thinking" : "p.advice", attributes, text);
}

/** The attributes of a control that leads to those options.
 * @param {Bots} bots @param {Pick<Option, "command">[]} options */
export function hintMark({ hint }, options) {
  const isHinted = options.some(({ command }) => command === hint?.command);
  return isHinted ? { "data-hinted": true, "aria-describedby": "advice" } : {};
}

/** Brings the marked control into view, and puts it under Enter unless the focus is at work elsewhere. */
export function showHinted() {
  const control = /** @type {HTMLElement | null} */ (byId("stage")?.querySelector("[data-hinted]"));
  control?.closest("details")?.setAttribute("open", "");
  control?.scrollIntoView({ block: "nearest" });
  if (!document.activeElement?.closest("#panel, select, dialog")) control?.focus({ preventScroll: true });
}
