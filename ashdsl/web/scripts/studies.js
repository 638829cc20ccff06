// The panel's studies: measured again in a worker when a tunable changes, and set against the built table.

import { el, fill } from "./dom.js";
import { COMPARE } from "./aggregates.js";
import { spec, tunablesWith } from "./given.js";
import { runsOf, studyJob } from "./measure.js";
import { settingText } from "./tunables.js";
import { say, signed, valueText } from "./words.js";
import { startWorker } from "./workers.js";

const ORDER_OF_LEVELS = ["CROSS", "DRIFT", "NEW", "GONE", "OK"];
const MOST_UNFOLDED_ROWS = 8;

function builtValues(study) {
  const rows = spec.built.filter(([owner]) => owner === study);
  return new Map(rows.map(([, name, value]) => [name, value === null ? null : BigInt(value)]));
}

function classified(job, built, values) {
  const rows = [...new Set([...values.keys(), ...built.keys()])].map((name) => {
    const [before, after] = [built.get(name), values.get(name)];
    const { thresholds } = job.metrics.find((metric) => metric.name === name.split("[")[0]);
    const breaks = ([symbol, bound]) => after === null || !COMPARE[symbol](after, BigInt(bound));
    const broken = after === undefined ? [] : thresholds.filter(breaks);
    const moved = after === before ? "OK" : broken.length ? "CROSS" : "DRIFT";
    return {
      name,
      before,
      after,
      thresholds,
      broken,
      level: after === undefined ? "GONE" : before === undefined ? "NEW" : moved,
    };
  });
  return rows.sort((a, b) => ORDER_OF_LEVELS.indexOf(a.level) - ORDER_OF_LEVELS.indexOf(b.level));
}

function metricRow({ name, before, after, thresholds, broken, level }) {
  const shown = (value) => (typeof value === "bigint" ? valueText(value) : "—");
  const bounds = (items) => items.map((item) => item.join(" ")).join(", ");
  const hasDelta = level !== "OK" && typeof before === "bigint" && typeof after === "bigint";
  return el(
    "tr",
    { "data-metric": name },
    el(
      "th",
      { scope: "row" },
      name,
      broken.length ? el("small.breaks", say("breaks", bounds(broken))) : el("small", bounds(thresholds)),
    ),
    el("td.before", shown(before)),
    el("td", el("span.after", shown(after)), hasDelta && el("small", signed(after - before))),
    el("td", el(`span.level.${level}`, level)),
  );
}

function metricTable(rows) {
  const head = el(
    "thead",
    el(
      "tr",
      ["metric", "built", "now", "level"].map((key) => el("th", { scope: "col" }, say(key))),
    ),
  );
  return el(
    rows.length > MOST_UNFOLDED_ROWS ? ".rows.long" : ".rows",
    { tabindex: rows.length > MOST_UNFOLDED_ROWS && "0" },
    el("table", head, el("tbody", rows.map(metricRow))),
  );
}

class StudyBox {
  constructor(name) {
    this.job = studyJob(name);
    const [first, stop] = runsOf(this.job, tunablesWith([]));
    this.built = { values: builtValues(name), runs: stop - first, broken: [] };
    const pins = this.job.pins.map(([tunable, value]) => `${tunable} = ${settingText(value)}`);
    this.caption = el("small");
    this.progress = el("progress", { "aria-label": name });
    this.body = el("div");
    this.element = el(
      ".study",
      { "data-study": name },
      el("h3", name, this.caption),
      pins.length > 0 && el("p.quiet", say("pins", pins.join(", "))),
      this.progress,
      this.body,
    );
    this.show({ result: this.built });
  }

  show({ progress, result, problem }) {
    this.element.setAttribute("aria-busy", progress !== undefined);
    this.progress.value = progress ?? 0;
    if (progress !== undefined) return;
    if (!result) return void fill(this.body, el("p.breaks", problem ?? say("abandoned")));
    const { values, runs, blocked, faults, broken } = result;
    const { seeds, policies, rotated } = this.job;
    const played = rotated ? "rotatedRuns" : "policyRuns";
    fill(this.caption, seeds ? say(played, policies.join(", "), runs) : say("replayRuns", runs));
    fill(
      this.body,
      metricTable(classified(this.job, this.built.values, values)),
      (blocked > 0 || faults > 0) && el("p.breaks", say("leftOut", blocked, faults)),
      broken.length > 0 && el("p.breaks", say("broken", broken.join(", "))),
    );
  }
}

export class Studies {
  #worker = null;
  #measured = "[]";

  /** `script` is the text of the worker's script. */
  constructor(script) {
    this.script = script;
    this.boxes = new Map(spec.studies.map(({ name }) => [name, new StudyBox(name)]));
    this.elements = [...this.boxes.values()].map((box) => box.element);
  }

  update(changes) {
    if (this.#measured === (this.#measured = JSON.stringify([...changes]))) return;
    this.#worker?.terminate();
    const boxes = [...this.boxes.values()];
    for (const box of boxes) box.show(changes.size ? { progress: 0 } : { result: box.built });
    if (!changes.size || !boxes.length) return;
    const worker = (this.#worker = startWorker(this.script));
    worker.onmessage = ({ data }) => worker === this.#worker && this.boxes.get(data.name).show(data);
    worker.onerror = ({ message }) => boxes.forEach((box) => box.show({ problem: message ?? say("fault") }));
    worker.postMessage({
      task: "studies",
      jobs: boxes.map((box) => box.job),
      tunables: tunablesWith(changes),
    });
  }
}
