// The designer's panel. It is built when it is first opened, and then kept up to date in place.

import { remembered } from "./address.js";
import { button, el, fill, select } from "./dom.js";
import { EXPORTS } from "./exports.js";
import { spec } from "./given.js";
import { entryOf } from "./journal.js";
import { Knobs, numberField } from "./knobs.js";
import { isOpenTo } from "./moves.js";
import { Studies } from "./studies.js";
import { say, worded } from "./words.js";

const MOST_LOGGED = 40;

function part(key, ...children) {
  const ontoggle = (event) => remembered(key, event.target.open);
  return el("details.part", { open: remembered(key) ?? true, ontoggle }, el("summary", say(key)), children);
}

function logEntry(moment, number, viewer) {
  const { heading, sentences } = entryOf(moment, viewer);
  const move = el("span", moment.mover && `${worded(moment.mover)}: `, heading);
  if (!moment.unsealed) return el("li", { value: number }, el("div", move));
  return el(
    "li",
    { value: number },
    el("div", move, isOpenTo(moment, viewer) && el("code", moment.command)),
    el(moment.reason ? "small.breaks" : "small", sentences.map(({ text }) => text).join(" · ")),
  );
}

export class Panel {
  #entries = new WeakMap();
  #viewer = null;

  constructor(app, root) {
    this.app = app;
    this.knobs = new Knobs(app);
    this.studies = new Studies(app.script);
    this.seed = numberField(say("seed"), spec.seeds, say("badSeed", ...spec.seeds), (seed) =>
      app.startOver({ seed }),
    );
    this.auto = button("", "auto", () => app.setAuto(!app.isPlaying));
    this.log = el("ol.log", { reversed: true, tabindex: "0", "aria-label": say("log") });
    this.copyText = el("textarea", { readonly: true, hidden: true, rows: 6, "aria-label": say("copy") });
    this.copyNote = el("small", { role: "status" });
    this.copiers = Object.keys(EXPORTS).map((key) => [
      key,
      button("", `copy ${key}`, () => this.#copy(key), say(key)),
    ]);
    const policies = spec.policies.map((name) => [name, name]);
    const choose = (policy) => (app.policy = remembered("policy", policy));
    const playing = part(
      "playthrough",
      el("label.knob", el("span", say("seed")), this.seed),
      el("label.knob", el("span", say("policy")), select(say("policy"), policies, app.policy, choose)),
      el(
        ".buttons",
        button("", "step", () => app.followPolicy(1), say("step")),
        this.auto,
        button("", "finish", () => app.followPolicy(), say("finish")),
      ),
    );
    this.playParts = [playing, part("log", this.log)];
    fill(
      root,
      el(
        "header",
        el("h2", say("designer")),
        button("", "close", () => app.showPanel(false), say("close")),
      ),
      playing,
      part("tunables", this.knobs.elements),
      spec.studies.length > 0 && part("studies", this.studies.elements),
      part(
        "copy",
        el(
          ".buttons",
          this.copiers.map(([, copier]) => copier),
        ),
        this.copyText,
        this.copyNote,
      ),
      this.playParts[1],
    );
  }

  update() {
    const { place, session, isPlaying } = this.app;
    this.knobs.update(place);
    this.studies.update(place.changes);
    for (const [key, copier] of this.copiers) copier.disabled = !EXPORTS[key][0](this.app);
    for (const playPart of this.playParts) playPart.hidden = !session;
    if (!session) return;
    if (document.activeElement !== this.seed) this.seed.value = place.seed;
    fill(this.auto, say(isPlaying ? "pause" : "auto"));
    const first = Math.max(1, session.moments.length - MOST_LOGGED);
    const { viewer } = this.app;
    if (viewer !== this.#viewer) [this.#viewer, this.#entries] = [viewer, new WeakMap()];
    const entry = (moment, at) => {
      const made = this.#entries.get(moment) ?? logEntry(moment, first + at, viewer);
      if (!moment.keepsSeal) this.#entries.set(moment, made);
      return made;
    };
    const entries = session.moments.slice(first).map(entry).reverse();
    fill(this.log, entries.length ? entries : el("p.quiet", say("noLog")));
  }

  async #copy(key) {
    const text = EXPORTS[key][1](this.app);
    Object.assign(this.copyText, { value: text, hidden: false });
    const isCopied = await navigator.clipboard?.writeText(text).then(
      () => true,
      () => false,
    );
    if (!isCopied) this.copyText.select();
    fill(this.copyNote, say(isCopied ? "copied" : "copyByHand"));
  }
}
