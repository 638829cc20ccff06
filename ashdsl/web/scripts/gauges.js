// Numbers: rings and pips for gauges, bars for channels, and tiles for the rest.

import { el } from "./dom.js";
import { hueAt } from "./emblems.js";
import { explained } from "./meanings.js";
import { UNKNOWN } from "./shown.js";
import { say, signed, valueText, worded } from "./words.js";

const MOST_PIPS = 8;

export function share(value, start, end) {
  return start === end ? 1 : Math.max(0, Math.min(1, (value - start) / (end - start)));
}

export function gaugeShare({ value, maximum }) {
  return maximum > 0 ? share(value, 0, maximum) : 0;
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
function shift(value, was) {
  return (
    typeof value === "number" &&
    typeof was === "number" &&
    value !== was &&
    el("span.shift", signed(value - was))
  );
}

export function isRing({ maximum }) {
  return maximum !== null && (maximum > MOST_PIPS || maximum < 1);
}

/** `earlier` is the list that the item stood in before the last move. */
function shiftOf({ name, value }, earlier) {
  return shift(value, earlier?.find((other) => other.name === name)?.value);
}

export function ringElement(item, earlier, hue) {
  const { name, value, maximum } = item;
  const reading = el("div", el("b", valueText(value)), el("small", `/ ${valueText(maximum)}`));
  return el(
    ".gauge",
    meter(worded(name), value, maximum, gaugeShare(item), hue),
    el(".ring", reading, shiftOf(item, earlier)),
    worded(name),
  );
}

export function valueElement(item, earlier, hue, label = worded(item.name)) {
  const { value, maximum } = item;
  const unknown = value === UNKNOWN ? { role: "img", "aria-label": say("unknown") } : {};
  const number = el("b", unknown, value === true ? "✓" : valueText(value));
  if (maximum === null) return el(".tile", el("span", label), number, shiftOf(item, earlier));
  const attributes = meter(label, value, maximum, gaugeShare(item), hue);
  const level = isRing(item)
    ? el("span.bar")
    : Array.from({ length: maximum }, (_, at) => el(at < value ? "i.lit" : "i"));
  return el(
    ".tile",
    attributes,
    el("span", label),
    level,
    number,
    isRing(item) && el("small", `/ ${valueText(maximum)}`),
    shiftOf(item, earlier),
  );
}

/** The state between fights, without what is false or none. */
export function tilesElement(view, earlier) {
  const values = view.values.filter(({ value }) => value !== false && value !== null);
  return (
    values.length > 0 &&
    el(
      ".tiles",
      values.map((item) => explained(valueElement(item, earlier?.values), [item.name, item.value])),
    )
  );
}

export function barElement(label, value, maximum, was) {
  const attributes = meter(label, value, maximum, gaugeShare({ value, maximum }));
  return el(
    "span.bar",
    attributes,
    el("b", `${valueText(value)} / ${valueText(maximum)}`),
    shift(value, was),
  );
}

export function channelsElement(view, earlier) {
  const channel = (item, at) => {
    const { name, value, limit } = item;
    const head = [
      el("span", worded(name)),
      el("b", valueText(value)),
      shift(value, earlier?.channels[at].value),
    ];
    if (limit === null) return el(".tile", head);
    const attributes = meter(worded(name), value, limit, channelShare(item), hueAt(at + 3));
    return el(
      ".channel",
      attributes,
      el("div", head, el("small", say("limit", valueText(limit)))),
      el("span.bar"),
    );
  };
  return (
    view.channels.length > 0 &&
    el(
      ".channels",
      view.channels.map((item, at) => explained(channel(item, at), [item.name])),
    )
  );
}
