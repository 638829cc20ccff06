// Numbers: rings and pips for gauges, bars for channels, and tiles for the rest.

import { el } from "./dom.js";
import { hueAt } from "./emblems.js";
import { say, signed, valueText, worded } from "./words.js";

const MOST_PIPS = 8;

export function share(value, start, end) {
  return start === end ? 1 : Math.max(0, Math.min(1, (value - start) / (end - start)));
}

/** A bar that falls to its limit is drawn full at the start, and one that rises to it empty. */
export function channelShare({ value, start, limit, operator }) {
  return operator === "<=" ? share(value, limit, start) : share(value, start, limit);
}

function meter(label, value, maximum, part, hue) {
  const style = `--part:${part.toFixed(3)};${hue === undefined ? "" : `--hue:${hue}`}`;
  const range = { "aria-valuenow": Math.round(100 * part), "aria-valuetext": `${value} / ${maximum}` };
  return { role: "meter", "aria-label": label, ...range, style };
}

/** How far the last move took a number. */
export function shift(value, was) {
  return typeof value === "number" && typeof was === "number" && value !== was && el("span.shift", signed(value - was));
}

export function isRing({ maximum }) {
  return maximum !== null && (maximum > MOST_PIPS || maximum < 1);
}

/** `earlier` is the list that the item stood in before the last move. */
export function valueElement(item, earlier, hue, label = worded(item.name)) {
  const { name, value, maximum } = item;
  const moved = shift(value, earlier?.find((other) => other.name === name)?.value);
  const number = el("b", valueText(value));
  if (maximum === null) return el(".tile", el("span", label), value === true ? el("b", "✓") : number, moved);
  const attributes = meter(label, value, maximum, maximum > 0 ? share(value, 0, maximum) : 0, hue);
  if (isRing(item)) {
    return el(".gauge", attributes, el(".ring", el("div", number, el("small", `/ ${valueText(maximum)}`)), moved), label);
  }
  const pips = Array.from({ length: maximum }, (_, at) => el(at < value ? "i.lit" : "i"));
  return el(".tile.pips", attributes, el("span", label), pips, number);
}

export function barElement(label, value, maximum, was) {
  const attributes = meter(label, value, maximum, maximum > 0 ? share(value, 0, maximum) : 0);
  return el("span.bar", attributes, el("b", `${valueText(value)} / ${valueText(maximum)}`), shift(value, was));
}

export function channelsElement(view, earlier) {
  const channel = (item, at) => {
    const { name, value, limit } = item;
    const head = [el("span", worded(name)), el("b", valueText(value)), shift(value, earlier?.channels[at].value)];
    if (limit === null) return el(".tile", head);
    const attributes = meter(worded(name), value, limit, channelShare(item), hueAt(at + 3));
    return el(".channel", attributes, el("div", head, el("small", say("limit", valueText(limit)))), el("span.bar"));
  };
  return view.channels.length > 0 && el(".channels", view.channels.map(channel));
}
