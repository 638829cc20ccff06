// The page's state, and all that a player or a designer can do to it.

import { readAddress, remembered, writeAddress } from "./address.js";
import { adviceElement, adviceText, showHinted } from "./advice.js";
import { Bots } from "./bots.js";
import { changesOf } from "./changes.js";
import { chartCanvas, drawCourse, drawNothing } from "./chart.js";
import { button, byId, el, fill, keepingPlace } from "./dom.js";
import { barParts, sideParts } from "./frame.js";
import { spec } from "./given.js";
import { loopElement } from "./loop.js";
import { moveText, refusalOf } from "./moves.js";
import { momentsSince, movesSince, privateLines } from "./news.js";
import { Panel } from "./panel.js";
import { Picker } from "./picker.js";
import { askedText, captionedAnswers } from "./questions.js";
import { curtainElement } from "./seats.js";
import { Session, unlessFault } from "./session.js";
import { EVERYONE } from "./shown.js";
import { sceneElement } from "./story.js";
import { tableElement } from "./table.js";
import { faultText, say, translated, worded } from "./words.js";

const AUTO_MILLISECONDS = 550;
const MOST_SPOKEN = 12;

function spokenLine({ text, to }) {
  return to ? `${say("onlyFor", worded(to))}: ${translated(text)}` : translated(text);
}

export class App {
  session = null;
  auto = null;
  #panel = null;
  #picked = undefined;
  #notice = null;
  #fault = null;
  /** The first moment that a screen reader has not been told of. */
  #untold = 0;

  constructor(script) {
    this.script = script;
    this.bots = new Bots(script, (purpose) => this.#thought(purpose));
    const usual = spec.studies.find((study) => study.entry === spec.defaultEntry)?.policies[0] ?? "random";
    this.policy = spec.policies.find((name) => name === remembered("policy")) ?? usual;
    this.isPanelOpen = remembered("panel") ?? (!spec.entries.length && innerWidth > 900);
    this.revealed = remembered("revealed");
  }

  openAddress() {
    const address = typeof history.state === "string" ? history.state : location.hash;
    const { place, misfits, isLifted } = readAddress(address);
    this.open(place, misfits.length ? say("badLink", misfits.join(", ")) : null);
    if (isLifted && this.session && this.#isCurtained) this.reveal();
  }

  open(place, notice = null) {
    this.place = place;
    this.#fault = null;
    const isPlayable = place.entry !== null && !place.loop;
    this.session = isPlayable
      ? unlessFault(
          () => new Session(place),
          (fault) => void (this.#fault = fault),
        )
      : null;
    const playing = this.session?.now.view().playing;
    if (place.seat && playing && !playing.includes(place.seat)) place.seat = playing[0];
    this.#moved(notice);
  }

  restart(seed = this.place.seed) {
    this.forgetSeat();
    this.open({ ...this.place, seed, moves: [] });
  }

  newGame() {
    this.restart(1 + Math.floor(Math.random() * 999999));
  }

  /** With no value, the tunable goes back to the built one. */
  tune(name, value) {
    const changes = new Map(this.place.changes);
    if (value === undefined) changes.delete(name);
    else changes.set(name, value);
    this.open({ ...this.place, changes });
  }

  send(command) {
    if (this.isWaiting) return;
    const first = this.session.moments.length;
    this.session.send(command);
    this.#moved();
    const { now, moments } = this.session;
    // A quick answer would cut the telling short, so the move is told with the rival's.
    if (this.isWaiting) this.#untold = first;
    else this.#speak(moments.slice(first));
    if (now.status.phase !== "fight" || now.before.status.phase !== "fight") scrollTo(0, 0);
  }

  /** Whether the rival is thinking, so that the move is not the person's. */
  get isWaiting() {
    return this.bots.thought?.purpose === "rival";
  }

  /** A policy chooses with what the active seat knows, so no other seat may be told its move. */
  get canHint() {
    const { session } = this;
    if (!spec.adviser || !session || session.done || this.auto || this.bots.hasOrders) return false;
    return this.viewer === session.now.status.active;
  }

  hint() {
    if (!this.canHint) return;
    this.bots.advise(this.session, spec.adviser);
    this.#advised();
  }

  pick(key, name) {
    const picked = this.picker.pick(key, name);
    if (picked.command) return this.send(picked.command);
    this.#picked = picked;
    this.draw();
    byId("stage").querySelector(".target")?.scrollIntoView({ block: "nearest" });
  }

  cancel() {
    this.#picked = undefined;
    this.draw();
  }

  undo() {
    this.#stopAuto();
    // Whoever is looking at the curtain is not the one whose move is taken back.
    if (this.session && this.#isCurtained) this.forgetSeat();
    this.session?.undo();
    this.#moved();
    if (this.session) this.#speak([]);
  }

  /** Plays that many moves; with no count, to the end, or as far as it gets in a moment. */
  followPolicy(count = Infinity) {
    this.bots.follow(this.session, this.policy, count);
    this.#settled();
    this.#speakOfThought();
  }

  /** Whether the panel's policy is playing by itself. */
  get isPlaying() {
    return this.auto !== null || this.bots.hasOrders;
  }

  setAuto(isOn) {
    this.#stopAuto();
    const step = () => this.bots.thought || this.followPolicy(1);
    if (isOn) this.auto = setInterval(step, AUTO_MILLISECONDS);
    else this.bots.pause();
    this.draw();
  }

  showPanel(isOpen) {
    this.isPanelOpen = remembered("panel", isOpen);
    this.draw();
  }

  reveal() {
    this.revealed = remembered("revealed", this.session.now.status.active);
    this.draw();
    this.#speak([], momentsSince(this.session, this.viewer));
  }

  forgetSeat() {
    this.revealed = remembered("revealed", null);
  }

  /** The seat whose view is on show, or `EVERYONE`; null without seats. */
  get viewer() {
    const { now, done } = this.session;
    const { active } = now.status;
    if (this.place.seat) return this.place.seat;
    if (done) return spec.seats.includes(this.revealed) ? this.revealed : spec.hasPrivate ? EVERYONE : active;
    return this.#hasSecrets && this.revealed !== active ? EVERYONE : active;
  }

  /** Whether people at one screen must take turns to look at it. */
  get #hasSecrets() {
    const { now, done } = this.session;
    const hasAny = now.view().sealed || spec.hasPrivate;
    return hasAny && !this.place.rival && !this.auto && !done;
  }

  get #isCurtained() {
    return this.viewer === EVERYONE && !this.session.done;
  }

  /** Tells a screen reader of those moves, the private lines of `earlier` ones, and what is asked now. */
  #speak(moments, earlier = moments.slice(0, -MOST_SPOKEN)) {
    const { viewer } = this;
    const isCurtained = this.#isCurtained;
    const told = [
      ...privateLines(earlier, viewer).map(spokenLine),
      ...moments
        .slice(-MOST_SPOKEN)
        .flatMap((moment) => [
          (moment.mover ? `${worded(moment.mover)}: ` : "") + moveText(moment, viewer),
          ...changesOf(moment, viewer),
          ...moment.saidTo(viewer).map(spokenLine),
        ]),
    ];
    const asked =
      !this.session.done && (adviceText(this.bots, this.view) || askedText(this.view, isCurtained));
    fill(byId("spoken"), [...told, asked].filter(Boolean).join(". "));
  }

  #speakOfThought() {
    this.#untold = this.session?.moments.length;
    fill(byId("spoken"), this.bots.thought && adviceText(this.bots, this.view));
  }

  noticeElement() {
    const text = this.#notice ?? (this.session && !this.#picked && refusalOf(this.session.now, this.viewer));
    return [
      text && el("p.notice", { role: "alert" }, text),
      this.session && adviceElement(this.bots, this.view),
    ];
  }

  draw(hasMoved = false) {
    keepingPlace(() => {
      const [stage, side] = this.session ? this.#playing() : [this.#notPlaying(), null];
      byId("room").classList.toggle("fresh", hasMoved);
      fill(byId("bar"), barParts(this));
      fill(byId("stage"), stage);
      fill(byId("side"), side);
      byId("panel").hidden = !this.isPanelOpen;
      if (this.isPanelOpen) (this.#panel ??= new Panel(this, byId("panel"))).update();
    });
  }

  /** After a change that no bot made. */
  #moved(notice = null) {
    this.bots.startOver(this.session);
    this.#settled(notice);
    this.#speakOfThought();
  }

  /** After the worker has answered. A run of moves is told once, at its end. */
  #thought(purpose) {
    if (purpose === "hint" && !this.bots.trouble) return this.#advised();
    this.#settled(this.#notice);
    if (this.bots.thought) return;
    this.#speak(this.session.moments.slice(this.#untold));
    this.#untold = this.session.moments.length;
    if (purpose === "rival" && this.session.now.status.phase !== "fight") scrollTo(0, 0);
  }

  #advised() {
    this.cancel();
    fill(byId("spoken"), adviceText(this.bots, this.view));
    showHinted();
  }

  #settled(notice = null) {
    const { trouble } = this.bots;
    if (!this.session || this.session.done || trouble) this.#stopAuto();
    this.#picked = undefined;
    this.#notice = trouble ? say(trouble) : notice;
    // After moves in the open, everyone is looking again.
    if (this.session && !this.session.done && !this.#hasSecrets) this.forgetSeat();
    writeAddress(this.place, this.session?.openMoves);
    this.draw(true);
  }

  #stopAuto() {
    clearInterval(this.auto);
    this.auto = null;
  }

  #playing() {
    const { session, viewer } = this;
    const isCurtained = this.#isCurtained;
    const seen = session.now.view(viewer);
    const { options } = isCurtained || session.isRivalsMove(seen) ? seen : session.now.view();
    const view = (this.view = { ...seen, options });
    this.picker = new Picker(options, this.#picked);
    this.captioned = captionedAnswers(view);
    const since = (viewer && movesSince(session, viewer)[0]) || session.now;
    // A new fight's numbers are not a change from the last one's.
    const before = since.before?.view(viewer);
    const isSameFight =
      before?.encounter === view.encounter && (before.phase === "fight" || view.phase !== "fight");
    const earlier =
      before && (isSameFight ? before : { ...before, values: [], arrays: [], pieces: [], zones: [] });
    const isScene = view.phase === "scene" || (session.sort === "story" && view.phase !== "fight");
    drawCourse(session, viewer);
    if (isCurtained)
      return [
        [(this.#notice || this.bots.thought) && this.noticeElement(), curtainElement(this, view, earlier)],
        el("section", el("h2", say("course")), chartCanvas()),
      ];
    return [
      (isScene ? sceneElement : tableElement)(this, view, earlier),
      sideParts(this, view, earlier, isScene),
    ];
  }

  #notPlaying() {
    const loop =
      this.place.loop &&
      unlessFault(
        () => loopElement(this.place),
        (fault) => void (this.#fault = fault),
      );
    if (loop) return [this.noticeElement(), loop];
    drawNothing();
    const reset = button(
      ".primary",
      "reset all",
      () => this.open({ ...this.place, changes: new Map() }),
      say("reset"),
    );
    const trouble = this.#fault
      ? [el("h2", say("fault")), el("p", faultText(this.#fault)), reset]
      : el("p", say("nothing"));
    return el("article.loop", el("section.outcome.trouble", { role: "alert" }, trouble), chartCanvas());
  }
}
