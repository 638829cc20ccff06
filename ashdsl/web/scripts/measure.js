// Runs a study on the kernel's Lab, in the page or in its worker.

import { unlessBlank } from "./aggregates.js";
import { FORMULAS } from "./formulas.js";
import { spec } from "./given.js";
import { labWith } from "./lab.js";

const FIRST_BATCH = 16;
const BATCH_MILLISECONDS = 60;
const LIMIT_FAULTS_TO_GIVE_UP = 10;

/** All that measuring a study takes, since a worker does not have the spec. */
export function studyJob(name) {
  const study = spec.studies.find((study) => study.name === name);
  const metrics = spec.metrics.filter((metric) => metric.study === name);
  const recordings = spec.recordings.filter(([owner]) => owner === name).map(([, ...recording]) => recording);
  const isSlow = study.policies.some((policy) => spec.slowPolicies.includes(policy));
  return { ...study, metrics, recordings, isSlow };
}

/** A study's own `set` lines win over the tunables that it is given, and those over a recording's. */
function labFor(job, tunables, recorded = job.shared) {
  return labWith({ ...Object.fromEntries(recorded), ...tunables, ...Object.fromEntries(job.pins) });
}

/** Gives what replays recordings from `at`, up to `end` or to one with other tunables; and says how far it got. */
function replayer(job, tunables, plan) {
  const setOf = (run) => JSON.stringify(job.recordings[run][3]);
  const rowsOf = ({ rows }) => JSON.stringify(rows.map(({ metric, row }) => [metric, row]));
  let set, lab;
  return (at, end) => {
    if (set !== setOf(at)) {
      [set, lab] = [setOf(at), labFor(job, tunables, job.recordings[at][3])];
      if (rowsOf(lab.plan(job.name)) !== rowsOf(plan))
        throw new RangeError(`The tunables of recording ${at + 1} give the metrics other rows.`);
    }
    let reached = at + 1;
    while (reached < end && setOf(reached) === set) reached++;
    const recordings = job.recordings.slice(at, reached).map((recording) => recording.slice(0, 3));
    return [lab.replay(job.name, recordings, at), reached];
  };
}

/** The number of its first run, and the one after its last. */
export function runsOf(job, tunables) {
  if (!job.seeds) return [0, job.recordings.length];
  const sides = job.rotated ? labFor(job, tunables).plan(job.name).sides : job.swapped ? 2 : 1;
  return [sides * job.seeds[0], sides * (job.seeds[1] + 1)];
}

function addSlots(slots, rows) {
  for (const [number, count, total, lowest, highest, , , histogram] of rows) {
    const slot = (slots[number] ??= { count: 0n, total: 0n, lowest, highest, histogram: new Map() });
    slot.count += BigInt(count);
    slot.total += BigInt(total);
    slot.lowest = Math.min(slot.lowest, lowest);
    slot.highest = Math.max(slot.highest, highest);
    for (const [value, runs] of histogram ?? [])
      slot.histogram.set(value, (slot.histogram.get(value) ?? 0) + runs);
  }
}

/** Gives `values`, a Map of BigInt or null; `runs`, `blocked` and `faults`; and the `broken` invariants. Null if given up. */
export function measureStudy(job, tunables) {
  const batches = measuring(job, tunables);
  let step = batches.next();
  while (!step.done) step = batches.next();
  return step.value;
}

/** As `measureStudy`, but it yields its progress after each batch of runs. */
function* measuring(job, tunables) {
  const lab = labFor(job, tunables);
  const plan = lab.plan(job.name);
  const [first, stop] = runsOf(job, tunables);
  const play = job.seeds ? (at, end) => [lab.run(job.name, at, end - 1), end] : replayer(job, tunables, plan);
  const slots = [];
  const codes = [];
  let faults = 0;
  for (let at = first, size = job.isSlow ? 1 : FIRST_BATCH; at < stop;) {
    const began = performance.now();
    const [summary, end] = play(at, Math.min(at + size, stop));
    addSlots(slots, summary.slots);
    faults += summary.faultCount;
    codes.push(...summary.faults.slice(0, LIMIT_FAULTS_TO_GIVE_UP - codes.length).map((fault) => fault.code));
    if (end < stop && codes.filter((code) => code === "limit").length === LIMIT_FAULTS_TO_GIVE_UP)
      return null;
    if (performance.now() - began < BATCH_MILLISECONDS) size *= 2;
    at = end;
    if (at < stop) yield (at - first) / (stop - first);
  }
  const marked = (kind) =>
    plan.marks.flatMap(([sort, name], at) => (sort === kind && slots[at] ? [[name, slots[at].count]] : []));
  const count = (kind) => marked(kind).reduce((sum, [, runs]) => sum + runs, 0n);
  const taken = new Map(marked("branch"));
  const covered = job.branches.filter((name) => taken.has(name)).length;
  const coveragePermille = job.branches.length ? Math.floor((1000 * covered) / job.branches.length) : null;
  const study = { runs: count("runs"), blocked: count("blocked"), coveragePermille };
  const values = plan.rows.map(({ metric: name, row, slot, constants }) => {
    const metric = job.metrics.find((metric) => metric.name === name);
    const own = slots.slice(slot, slot + metric.aggregates);
    const value = unlessBlank(FORMULAS[`${job.name} ${name}`], { ...study, constants, slots: own });
    return [row === null ? name : `${name}[${row}]`, value];
  });
  // A metric with no rows reads as one blank, so that its thresholds break.
  for (const { name, thresholds } of job.metrics)
    if (thresholds.length && !plan.rows.some((row) => row.metric === name)) values.push([name, null]);
  return {
    values: new Map(values),
    runs: stop - first,
    blocked: study.blocked,
    faults,
    broken: marked("broken").map(([name]) => name),
  };
}

/** The quick studies come first. The slow ones then take turns, by the time that each has had. */
export function serveStudies({ jobs, tunables }) {
  const open = jobs.map((job) => ({ job, batches: measuring(job, tunables), spent: 0 }));
  while (open.length) {
    const [next] = open.sort((a, b) => a.job.isSlow - b.job.isSlow || a.spent - b.spent);
    const began = performance.now();
    let news;
    try {
      const { done, value } = next.batches.next();
      news = done ? { result: value } : { progress: value };
    } catch (error) {
      news = { problem: error.message };
    }
    next.spent += performance.now() - began;
    postMessage({ name: next.job.name, ...news });
    if (news.progress === undefined) open.shift();
  }
}
