// The canvas: each gauge and channel against its limit, now and over the moves so far; or a loop's curve.

import { el } from "./dom.js";
import { hueAt } from "./emblems.js";
import { channelShare, gaugeShare, share } from "./gauges.js";
import { spec } from "./given.js";
import { gaugeOf } from "./readings.js";
import { UNKNOWN } from "./shown.js";
import { allTunables } from "./tunables.js";
import { say, valueText, worded } from "./words.js";

const [WIDTH, HEIGHT] = [640, 360];
const MOST_TRACKS = 6;
const MOST_SAMPLES = 48;
const [PAPER, RULE, QUIET, INK, LIMIT] = ["#18222b", "#2c3a46", "#9fb0bc", "#f1ece0", "#f08f7e"];
let canvas = null;

export function chartCanvas() {
  return (canvas ??= el("canvas", { width: WIDTH, height: HEIGHT, role: "img" }));
}

function blankPen(description) {
  chartCanvas().setAttribute("aria-label", description);
  const pen = chartCanvas().getContext("2d");
  const family = getComputedStyle(document.body).fontFamily;
  const box = (colour, ...edges) => {
    pen.fillStyle = colour;
    pen.fillRect(...edges);
  };
  box(PAPER, 0, 0, WIDTH, HEIGHT);
  return {
    box,
    text(colour, size, words, x, y, textAlign = "left", most = WIDTH) {
      Object.assign(pen, {
        fillStyle: colour,
        font: `${size}px ${family}`,
        textAlign,
        textBaseline: "middle",
      });
      pen.fillText(words, x, y, most);
    },
    line(colour, lineWidth, points, dashes = []) {
      Object.assign(pen, {
        strokeStyle: colour,
        lineWidth,
        lineJoin: "round",
        lineCap: dashes.length ? "butt" : "round",
      });
      pen.setLineDash(dashes);
      pen.beginPath();
      for (const point of points) pen.lineTo(...point);
      pen.stroke();
    },
    dot(colour, radius, [x, y]) {
      pen.fillStyle = colour;
      pen.beginPath();
      pen.arc(x, y, radius, 0, 2 * Math.PI);
      pen.fill();
    },
  };
}

/** A track has a `label`, a `hue`, its `values` in time and, against a `limit`, the `part` that is filled. */
function tracksOf(session, seat) {
  const last = session.moments.length - 1;
  const count = Math.min(last, MOST_SAMPLES);
  const sampled = Array.from(
    { length: count + 1 },
    (_, at) => session.moments[count && Math.round((at * last) / count)],
  );
  const views = sampled.map((moment) => moment.view(seat));
  const now = views.at(-1);
  const history = (list, name) =>
    views
      .flatMap((view) => view[list].filter((item) => item.name === name).map((item) => item.value))
      .filter((value) => value !== UNKNOWN);
  const channels = now.channels.map((item, at) => ({
    label: worded(item.name),
    hue: hueAt(at + 3),
    values: history("channels", item.name),
    limit: item.limit,
    part: channelShare(item),
    falls: item.operator === "<=",
  }));
  const numbers = now.values.map(({ name, value, maximum }, at) => ({
    field: name.split(".").at(-1),
    label: worded(name),
    hue: hueAt(at),
    values: value === UNKNOWN ? [] : history("values", name),
    limit: maximum,
    part: gaugeShare({ value, maximum }),
  }));
  const figures = now.pieces
    .filter(({ piece }) => gaugeOf(piece))
    .map(({ name, piece }) => ({
      label: worded(name),
      hue: hueAt(0),
      values: views.flatMap(
        (view) => gaugeOf(view.pieces.find((item) => item.name === name)?.piece)?.value ?? [],
      ),
      limit: gaugeOf(piece).maximum,
      part: gaugeShare(gaugeOf(piece)),
    }));
  const limited = [...channels, ...figures, ...numbers].filter((track) => track.limit !== null);
  const free = [...tensionTrack(session, views), ...channels, ...numbers].filter(
    ({ limit, values }) => limit === null && typeof values[0] === "number",
  );
  const hasMoved = ({ values }) => values.some((value) => value !== values[0]);
  const liveliest = free
    .toSorted((a, b) => hasMoved(b) - hasMoved(a))
    .slice(0, limited.length > 1 ? 0 : 3 - limited.length);
  const isWanted = (track) => liveliest.some((each) => each === track || (each.field && each.field === track.field));
  const tracks = [...limited, ...free.filter(isWanted)].slice(0, MOST_TRACKS);
  return tracks.length ? tracks : [{ label: say("moves"), hue: hueAt(1), values: [0, last], limit: null }];
}

function tensionTrack(session, views) {
  const beats = new Map(spec.beats);
  const names = views
    .filter((view) => beats.has(view.scene))
    .map((view) => `${beats.get(view.scene)}.tension`);
  const values = names.map((name) => session.place.changes.get(name) ?? allTunables().get(name).value);
  return [{ label: say("tension"), hue: 25, values, limit: null }];
}

export function drawCourse(session, seat) {
  const tracks = tracksOf(session, seat);
  const reading = ({ values, limit, falls }) =>
    valueText(values.at(-1)) + (limit === null || falls ? "" : ` / ${valueText(limit)}`);
  const pen = blankPen(tracks.map((track) => `${track.label} ${reading(track)}`).join("; "));
  const pitch = (HEIGHT - 24) / tracks.length;
  tracks.forEach((track, row) => {
    const { label, values, limit, part } = track;
    const colour = `hsl(${track.hue} 70% 64%)`;
    const middle = 12 + pitch * (row + 0.5);
    const base = limit === null ? middle : middle - 11;
    pen.text(QUIET, 25, label, 24, base, "left", 165);
    pen.text(INK, 25, reading(track), 316, base, "right", 120);
    if (limit !== null) {
      pen.box(RULE, 24, middle + 11, 292, 10);
      pen.box(colour, 24, middle + 11, 292 * part, 10);
    }
    const [low, high] = [Math.min(0, limit ?? 0, ...values), Math.max(1, limit ?? 0, ...values)];
    const reach = Math.min(pitch / 2 - 12, pitch * 0.32);
    const y = (value) => middle + reach - 2 * reach * share(value, low, high);
    const points = values.map((value, at) => [348 + (264 * at) / Math.max(values.length - 1, 6), y(value)]);
    pen.line(RULE, 2, [
      [348, y(low)],
      [616, y(low)],
    ]);
    if (limit !== null)
      pen.line(
        QUIET,
        2,
        [
          [348, y(limit)],
          [616, y(limit)],
        ],
        [6, 6],
      );
    pen.line(colour, 4, points);
    pen.dot(colour, 6, points.at(-1));
  });
}

export function drawLoop(name, { series, bandLo, bandHi, settle, horizon }) {
  const pen = blankPen(`${worded(name)}: ${series[0]} → ${series.at(-1)}`);
  const marked = [0, ...series, ...(bandLo === null ? [] : [bandLo, bandHi])];
  const [least, most] = [marked.reduce((a, b) => Math.min(a, b)), marked.reduce((a, b) => Math.max(a, b), 1)];
  const stride = (span) =>
    [1, 2, 5, 10]
      .map((lead) => lead * 10 ** Math.floor(Math.log10(Math.max(1, span / 5))))
      .find((step) => span / step <= 5);
  const rise = stride(most - least);
  const [low, high] = [Math.floor(least / rise) * rise, Math.ceil(most / rise) * rise];
  const turns = Math.max(1, series.length - 1);
  const x = (turn) => 66 + (550 * turn) / turns;
  const y = (value) => 308 - 284 * share(value, low, high);
  const short = new Intl.NumberFormat(document.documentElement.lang, {
    notation: "compact",
    maximumFractionDigits: 2,
  });
  for (let value = low; value <= high; value += rise) {
    pen.line(RULE, 1, [
      [x(0), y(value)],
      [x(turns), y(value)],
    ]);
    pen.text(QUIET, 17, short.format(value), 56, y(value), "right", 52);
  }
  for (let turn = 0; turn <= turns; turn += stride(turns)) pen.text(QUIET, 17, turn, x(turn), 324, "center");
  pen.text(QUIET, 17, say("turn"), x(turns / 2), 346, "center");
  if (bandLo !== null) {
    pen.box("#5fc9a14d", x(0), y(bandHi) - 1, 550, y(bandLo) - y(bandHi) + 2);
    pen.text("#7fdcb8", 17, say("band"), x(0) + 6, y(bandLo) + (y(bandLo) < 280 ? 14 : -14));
  }
  if (horizon === "pass")
    pen.line(
      LIMIT,
      2,
      [
        [x(settle), y(low)],
        [x(settle), y(high)],
      ],
      [6, 6],
    );
  const points = series.map((value, turn) => [x(turn), y(value)]);
  pen.line("#e9b85c", 3, points);
  if (turns <= 60) for (const point of points) pen.dot("#e9b85c", 4, point);
}

export function drawNothing() {
  blankPen(spec.name).text(QUIET, 32, worded(spec.name), WIDTH / 2, HEIGHT / 2, "center");
}
