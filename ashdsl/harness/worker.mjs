// Runs JS and wasm kernels for the pool. worker.py is its twin, and process.py describes the protocol.

import { createRequire } from "node:module";
import { createInterface } from "node:readline";

// For what only some requests need, so that a worker starts sooner.
const require = createRequire(import.meta.url);
const LABS_KEPT = 4;
const encode = JSON.stringify;
const kernels = new Map();
const labs = [];
let session = null;

function labFor(kernel, item) {
  const tunables = encode([item.tunables, item.language ?? null]);
  const at = labs.findIndex((entry) => entry.kernel === kernel && entry.tunables === tunables);
  const entry = at < 0 ? { kernel, tunables, lab: new kernel.Lab(item.tunables) } : labs.splice(at, 1)[0];
  if (labs.push(entry) > LABS_KEPT) labs.shift();
  return entry.lab;
}

/** A playthrough whose faults are results. */
class Run {
  constructor(kernel, item) {
    this.faultType = kernel.Fault;
    this.item = item;
    this.fault = null;
    this.steps = [];
    this.credit = 0;
    const lab = labFor(kernel, item);
    try {
      this.play = lab.start(item.entry, item.seed, item.test);
    } catch (error) {
      if (!(error instanceof kernel.Fault && error.play)) throw error;
      this.play = error.play;
    }
    if (item.language) this.play.speak(item.language);
    this.opening = this.play.status().lines;
    this.linesSeen = this.opening.length;
  }

  /** What a member of the playthrough returns, or null if it faults. */
  attempt(member, ...args) {
    try {
      return this.play[member](...args);
    } catch (error) {
      if (!(error instanceof this.faultType)) throw error;
      this.fault ??= [error.code, error.position, error.site];
      return null;
    }
  }

  *commands() {
    for (const command of this.item.commands) {
      if (this.play.done()) return;
      yield command;
    }
    while (this.item.policies.length && !this.play.done()) {
      const command = this.attempt("choose", this.item.policies);
      if (command === null) return;
      yield command;
    }
  }

  step(command, detailed) {
    const reason = this.attempt("send", command);
    // `status()` copies the whole ledger, which is too much for each of a million steps.
    const lines = this.play._call("said_lines");
    const said = lines.slice(reason === null ? 0 : this.linesSeen);
    this.linesSeen = lines.length;
    const isPlain = reason === null && !said.length && !detailed;
    this.steps.push(isPlain ? command : [command, reason, said, detailed ? this.attempt("digest") : null]);
    return this.steps.at(-1);
  }

  trace() {
    const status = this.play.status();
    if (status.fault) this.fault = [status.fault.code, status.fault.position, status.fault.site];
    const digest = this.attempt("digest");
    const expects = this.item.test !== null && !this.fault ? this.attempt("expects", this.item.test) : null;
    const { opening, steps, fault } = this;
    const prompt = status.asking ? (this.attempt("view")?.prompt ?? null) : null;
    // A fault in the view is none of the playthrough's.
    this.fault = fault;
    return { opening, steps, digest, status, fault, expects: expects ?? [], prompt };
  }

  /** What a pure member returns, or its fault. */
  look(member) {
    this.fault = null;
    const value = this.attempt(member);
    return this.fault ? { fault: this.fault } : value;
  }

  /** What parity compares. The state comes last, so that it shows what looking has changed. */
  observe(command, reason, { allowance, named }) {
    let [legal, view, save, events] = [null, null, null, null];
    this.looks = (this.looks ?? 0) + 1;
    if (this.credit >= 0) {
      [legal, view, save] = [this.look("legal"), this.look("view"), this.play.save()];
      if (allowance) this.credit -= Buffer.byteLength(encode([legal, view, save]));
      // Events play commands again, so they are compared ever less often.
      if ((this.looks & (this.looks - 1)) === 0) events = this.look("events");
    } else if (named) {
      save = this.play.save();
    }
    this.credit += allowance ?? 0;
    return [command, reason, legal, this.look("digest"), view, save, events, this.play._call("snapshot")];
  }
}

/** Seeded legal and illegal commands. */
class Mixer {
  constructor(run, mix) {
    this.run = run;
    this.mix = mix;
    this.state = ((run.item.seed * 7919 + 1) % 2147483646) + 1;
    this.rate = mix.rates[run.item.seed % mix.rates.length];
    this.sent = [""];
  }

  below(count) {
    this.state = (this.state * 48271) % 2147483647;
    return this.state % count;
  }

  pick(words, otherwise) {
    const from = words.length ? words : otherwise;
    return from[this.below(from.length)];
  }

  command(observed) {
    const legal = Array.isArray(observed[2]) ? observed[2] : [];
    if (this.below(100) >= this.rate) {
      const { policies } = this.run.item;
      let chosen = policies.length && this.below(10) ? this.run.attempt("choose", policies) : null;
      if (!chosen && observed[2] === null) chosen = this.run.attempt("choose", "random");
      this.sent.push(chosen || this.pick(legal, ["concede"]));
      return this.sent.at(-1);
    }
    const offered = (observed[4]?.options ?? []).map((option) => option.command);
    if (!offered.length) offered.push(this.sent.at(-1));
    switch (this.below(5)) {
      case 0:
        return this.pick(this.sent);
      case 1:
        return this.pick(this.mix.words);
      case 2:
        return this.pick(offered) + this.pick(this.mix.suffixes);
      case 3:
        return [...this.pick(offered)].slice(0, -1).join("");
    }
    const allowed = new Set(legal);
    const greyed = offered.filter((word) => !allowed.has(word));
    return this.pick(greyed, offered);
  }
}

function* observations(kernel, item, options) {
  const run = new Run(kernel, item);
  const mixer = options.mix ? new Mixer(run, options.mix) : null;
  const commands = run.commands();
  let observed = run.observe(null, null, options);
  yield observed;
  for (let step = 0; step < options.depth; step++) {
    const wasDone = run.play.done();
    const command = mixer ? mixer.command(observed) : (commands.next().value ?? null);
    // With no command left, one more look shows what choosing did.
    observed = run.observe(command, command === null ? null : run.attempt("send", command), options);
    yield observed;
    if (wasDone || command === null) return;
  }
}

function fingerprint(kernel, item, options) {
  const { createHash } = require("node:crypto");
  const whole = createHash("sha256");
  const outline = createHash("sha256");
  let steps = 0;
  for (const observed of observations(kernel, item, options)) {
    const [command, reason, , digest] = observed;
    if (command !== null) steps++;
    whole.update(encode(observed));
    outline.update(encode([command, reason, typeof digest === "string" ? digest : digest.fault[0]]));
  }
  return [steps, whole.digest("hex"), outline.digest("hex")];
}

function played(kernel, item, detailed) {
  const run = new Run(kernel, item);
  for (const command of run.commands()) run.step(command, detailed);
  return run;
}

function record(kernel, item) {
  const run = new Run(kernel, item);
  const words = [];
  const rejected = [];
  for (const command of run.commands()) {
    const isFighting = run.play._call("fighting");
    if (run.attempt("send", command) && !isFighting) rejected.push(words.length);
    words.push(command);
  }
  return [item.seed, words, rejected];
}

function summarise(kernel, item, start, stop) {
  const lab = labFor(kernel, item);
  if (item.recordings === null) return lab.run(item.study, item.first + start, item.first + stop - 1);
  return lab.replay(item.study, item.recordings.slice(start, stop), item.first + start);
}

function loop(kernel, item, options) {
  const result = labFor(kernel, item).loop(options.name);
  return { ...result, series: options.series ? result.series : [] };
}

const OPERATIONS = {
  play: (kernel, item, options) => played(kernel, item, options.detailed).trace(),
  record,
  plan: (kernel, item, options) => labFor(kernel, item).plan(options.study),
  summary: (kernel, item) => summarise(kernel, item, 0, item.count),
  each: (kernel, item) => Array.from({ length: item.count }, (_, i) => summarise(kernel, item, i, i + 1)),
  loop,
  fingerprint,
  // A snapshot shares the ledger, which goes on growing.
  observe: (kernel, item, options) => Array.from(observations(kernel, item, options), (seen) => structuredClone(seen)),
  open: (kernel, item) => void (session = played(kernel, item, true)),
  send: (_, command) => session.step(command, true),
  view: () => session.attempt("view"),
  trace: () => session.trace(),
};

async function load(key, text) {
  const source = Buffer.from(`${text}\n//# sourceURL=kernel.js`).toString("base64");
  kernels.set(key, await import(`data:text/javascript;base64,${source}`));
}

async function answer(request) {
  let kernel = null;
  try {
    if ("text" in request) await load(request.kernel, request.text);
    kernel = kernels.get(request.kernel);
    const operation = OPERATIONS[request.operation] ?? (await import("./explore.mjs")).explore;
    const began = process.hrtime.bigint();
    const results = request.items.map((item) => operation(kernel, item, request.options));
    return { seconds: Number(process.hrtime.bigint() - began) / 1e9, results };
  } catch (error) {
    const isFault = Boolean(kernel?.Fault) && error instanceof kernel.Fault;
    const isRefusal = error instanceof RangeError && !error.message.includes("call stack");
    const refused = kernel !== null && (isFault || isRefusal);
    const stack = String(error?.stack ?? error).replace(/data:text\/javascript;base64,[\w+/=]*/g, "kernel.js");
    const message = refused ? error.message : stack.split("\n").slice(0, 5).join("\n");
    return { seconds: 0, error: message, refused, loaded: kernel !== null };
  }
}

/** A run keeps this thread from seeing the end of its input, so another one watches for the parent's death. */
function watchParent(parent, ppid) {
  setInterval(() => {
    try {
      process.kill(parent, 0);
      if (process.ppid === ppid) return;
    } catch {
      // It has gone.
    }
    process.kill(process.pid, "SIGKILL");
  }, 250);
}

const reply = (message) => process.stdout.write(`\n${encode(message)}\n`);
if (process.argv[2]) {
  const { Worker } = require("node:worker_threads");
  const watch = `(${watchParent})(${Number(process.argv[2])}, ${process.ppid})`;
  new Worker(watch, { eval: true, resourceLimits: { codeRangeSizeMb: 4 } }).unref();
}
for await (const line of createInterface({ input: process.stdin })) reply(await answer(JSON.parse(line)));
