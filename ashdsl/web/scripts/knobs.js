// The panel's tunables, in a fold for each owner: the params, a design, a beat or a loop.

import { remembered } from "./address.js";
import { button, el, fill, grouped, select } from "./dom.js";
import { TITLES, spec } from "./given.js";
import { allTunables, choicesOf, presentValue, readNumber, settingText } from "./tunables.js";
import { listed, say, worded } from "./words.js";

const MOST_FOLDS = 60;

/** A text field that takes whole numbers, and steps with the arrow keys. */
export function numberField(label, range, complaint, onchange) {
  const input = el("input.number", { type: "text", autocomplete: "off", "aria-label": label });
  const commit = () => {
    const isCleared = !input.value.trim() && input.placeholder;
    const number = readNumber(input.value, ...range);
    input.setCustomValidity(number === undefined && !isCleared ? complaint : "");
    if (input.reportValidity()) onchange(number);
  };
  input.addEventListener("change", commit);
  input.addEventListener("keydown", (event) => {
    const step = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    input.value = (readNumber(input.value || input.placeholder) ?? 0) + step * (event.shiftKey ? 10 : 1);
    commit();
  });
  return input;
}

function knob(app, tunable) {
  const { name, value, formula } = tunable;
  const choices = choicesOf(tunable);
  const change = (chosen) => app.tune(name, chosen === value && !formula ? undefined : chosen);
  const input = choices
    ? select(
        name,
        choices.map((choice) => [choice, settingText(choice)]),
        value,
        change,
      )
    : numberField(name, [], say("badNumber"), change);
  const back = button(".plain.back-to", `reset ${name}`, () => app.tune(name, undefined), "↺");
  back.title = say("resetOne", formula ?? settingText(value));
  back.setAttribute("aria-label", back.title);
  const overruled = el("small.breaks");
  const row = el(
    ".knob",
    el("span", name.slice(name.indexOf(".") + 1), formula && el("small", `= ${formula}`), overruled),
    back,
    input,
  );
  const update = ({ changes, entry }) => {
    const setters = spec.overrides
      .filter((each) => each[0] === name && each[1] === entry)
      .map((each) => worded(each[2]));
    fill(overruled, setters.length > 0 && say("overruled", listed(setters)));
    const present = presentValue(tunable, changes);
    row.classList.toggle("changed", changes.has(name));
    if (choices) return void (input.selectedIndex = choices.indexOf(present));
    input.placeholder = formula ? (present ?? "—") : value;
    input.value = formula && !changes.has(name) ? "" : present;
    input.setCustomValidity("");
  };
  update(app.place);
  return { row, update };
}

export class Knobs {
  #knobs = [];
  #folds = new Map();
  #shown = null;

  constructor(app) {
    this.app = app;
    this.list = el(".knobs");
    const search = el("input.search", {
      type: "search",
      placeholder: say("find"),
      "aria-label": say("find"),
    });
    search.addEventListener("input", () => this.#list(search.value.trim().toLowerCase()));
    this.reset = button("", "reset", () => app.open({ ...app.place, changes: new Map() }), say("reset"));
    this.elements = [allTunables().size > 12 && search, this.list, this.reset];
    this.#list("");
  }

  update(place) {
    const { changes, entry } = place;
    if (this.#shown === (this.#shown = JSON.stringify([entry, ...changes]))) return;
    for (const { update } of this.#knobs) update(place);
    const owners = new Set([...changes.keys()].map((name) => name.split(".")[0]));
    for (const [owner, fold] of this.#folds) fold.classList.toggle("changed", owners.has(owner));
    this.reset.hidden = !changes.size;
  }

  #list(wanted) {
    const ownerOf = ({ name }) => name.split(".")[0];
    const matches = (tunable) =>
      `${tunable.name} ${TITLES.get(ownerOf(tunable)) ?? ""}`.toLowerCase().includes(wanted);
    const groups = [...grouped([...allTunables().values()].filter(matches), ownerOf)];
    const opened = new Set(remembered("folds") ?? ["params", this.app.place.loop]);
    this.#knobs = [];
    const fold = ([owner, tunables]) => {
      const details = el(
        "details",
        { open: opened.has(owner) || (wanted !== "" && groups.length <= 6) },
        el("summary", owner, el("small", TITLES.get(owner))),
      );
      const furnish = () => {
        if (!details.open || details.childElementCount > 1) return;
        const knobs = tunables.map((tunable) => knob(this.app, tunable));
        this.#knobs.push(...knobs);
        details.append(...knobs.map(({ row }) => row));
      };
      details.addEventListener("toggle", () => {
        furnish();
        if (wanted) return;
        opened[details.open ? "add" : "delete"](owner);
        remembered("folds", [...opened]);
      });
      furnish();
      return [owner, details];
    };
    this.#folds = new Map(groups.slice(0, MOST_FOLDS).map(fold));
    fill(
      this.list,
      [...this.#folds.values()],
      groups.length > MOST_FOLDS && el("p.quiet", say("more", groups.length - MOST_FOLDS)),
    );
    this.#shown = null;
    this.update(this.app.place);
  }
}
