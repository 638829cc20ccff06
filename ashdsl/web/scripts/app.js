// The page's state, and all that a player or a designer can do to it.

import { addressOf, afresh, readAddress, remembered } from "./address.js";
import { adviceText, showHinted } from "./advice.js";
import { Bots } from "./bots.js";
import { Curtain } from "./curtain.js";
import { byId } from "./dom.js";
import { afterPress } from "./gestures.js";
import { spec } from "./given.js";
import { momentsSince } from "./news.js";
import { misfitText } from "./notices.js";
import { Panel } from "./panel.js";
import { Picker } from "./picker.js";
import { Playback } from "./playback.js";
import { Session, unlessFault } from "./session.js";
import { EVERYONE } from "./shown.js";
import { announce, speak } from "./speech.js";
import { drawPage } from "./stage.js";
import { bookmarkOf, keepInTab, keptInTab, reopened } from "./tab.js";
import { say } from "./words.js";

/** @import { Moment, Past, Place, Value, View, Viewer } from "./page.d.ts" */

const AUTO_MILLISECONDS = 700;
const MOST_SHELVED = 10;

export class App {
  /** @type {Session | null} */
  session = null;
  place = /** @type {Place} */ ({});
  /** What kept the playthrough or the loop from starting. @type {object | null} */
  fault = null;
  /** Said until the next change. @type {string | null} */
  notice = null;
  /** The runs that a new game has replaced, the latest last. @type {import("./tab.js").Bookmark[]} */
  shelf = [];
  curtain = new Curtain();
  playback = new Playback(() => this.draw(true));
  /** @type {ReturnType<typeof setInterval> | null} */
  auto = null;

  // What was last drawn.
  past = /** @type {Past} */ ({});
  view = /** @type {View} */ ({});
  /** The view before the last move. @type {View | null} */
  earlier = null;
  picker = new Picker([]);

  /** @type {import("./picker.js").Picked | undefined} */
  picked;
  /** @type {Panel | null} */
  #panel = null;
  /** The first moment that a screen reader has not been told of. */
  #untold = 0;

  /** @param {string} script the worker's */
  constructor(script) {
    this.script = script;
    this.bots = new Bots(script, (purpose) => this.#thought(purpose));
    const study = spec.studies.find(
      (/** @type {{ entry: string }} */ { entry }) => entry === spec.defaultEntry,
    );
    const policy = remembered("policy");
    /** @type {string} */
    this.policy = spec.policies.includes(policy) ? policy : (study?.policies[0] ?? "random");
    /** @type {boolean} */
    this.isPanelOpen = remembered("panel") ?? (!spec.entries.length && innerWidth > 900);
  }

  /** @param {boolean} isReload whether the same people are still at the screen */
  openAddress(isReload) {
    const kept = keptInTab();
    const link = readAddress(location.hash);
    const { place, misfits } = kept ? reopened(kept.run) : /** @type {ReturnType<typeof reopened>} */ (link);
    this.shelf = kept?.shelf ?? [];
    this.curtain.lifted = isReload && kept ? kept.lifted : null;
    const notice = misfits.length ? say("badLink", misfits.join(", ")) : null;
    this.open(place, notice, !kept && (link.isLifted || place.seat !== null));
  }

  /** @param {Place} place @param {string | null} notice */
  open(place, notice = null, liftsCurtain = false) {
    this.place = place;
    this.fault = null;
    const noteFault = (/** @type {object} */ fault) => ((this.fault = fault), null);
    const isPlayable = place.entry !== null && !place.loop;
    const session = (this.session = isPlayable ? unlessFault(() => new Session(place), noteFault) : null);
    const playing = session?.now.view().playing;
    if (place.seat && playing && !playing.includes(place.seat)) place.seat = playing[0];
    if (session && liftsCurtain) this.curtain.lift(session);
    this.#moved([notice, session && misfitText(session)].filter(Boolean).join(" ") || null);
  }

  /** Begins another run. The present one goes on the shelf, from where Undo fetches it.
   * @param {Partial<Place>} changes */
  startOver(changes = {}) {
    const hasBegun = this.session?.canUndo || this.session?.ignored;
    if (hasBegun) this.shelf = [...this.shelf, bookmarkOf(this.place)].slice(-MOST_SHELVED);
    if (!this.place.seat) this.curtain.drop();
    this.open({ ...afresh(this.place), ...changes }, hasBegun ? say("shelved") : null);
    scrollTo(0, 0);
  }

  newGame() {
    this.startOver({ seed: 1 + Math.floor(Math.random() * 999999) });
  }

  /** @param {string | null} seat @param {string | null} rival */
  seatPlayers(seat, rival) {
    const isUnseen = this.viewer === EVERYONE && !this.place.moves.length;
    this.open({ ...this.place, seat, rival }, null, isUnseen && seat !== null);
  }

  /** With no value, the tunable goes back to the built one.
   * @param {string} name @param {Value | undefined} value */
  tune(name, value) {
    const changes = new Map(this.place.changes);
    if (value === undefined) changes.delete(name);
    else changes.set(name, value);
    this.open({ ...this.place, changes });
  }

  /** @param {string} command */
  send(command) {
    const { session } = this;
    if (!session || this.isWaiting) return;
    const first = session.moments.length;
    session.send(command);
    this.#moved(null, session.now);
    // A quick answer would cut the telling short, so the move is told with the rival's.
    if (this.bots.thought) this.#untold = first;
    else speak(this, session.moments.slice(first));
  }

  /** Whether a rival is thinking or its moves are being shown, so that the move is not the person's. */
  get isWaiting() {
    return this.bots.thought?.purpose === "rival" || this.playback.behind !== null;
  }

  /** A policy chooses with what the active seat knows, so no other seat may be told its move. */
  get canHint() {
    const { session } = this;
    if (!spec.adviser || !session || session.done || this.isPlaying || this.isWaiting) return false;
    return this.viewer === session.now.status.active;
  }

  hint() {
    if (!this.session || !this.canHint) return;
    this.bots.advise(this.session, spec.adviser);
    this.#advised();
  }

  /** @param {string} key @param {string | null} name */
  pick(key, name) {
    const command = this.picker.settledBy(key, name);
    if (command !== null) return this.send(command);
    this.hold(key, name);
    byId("stage")?.querySelector(".target")?.scrollIntoView({ block: "nearest" });
  }

  /** Takes the piece up without playing it. @param {string} key @param {string | null} name */
  hold(key, name) {
    this.picked = { path: [...this.picker.path, key], name };
    this.draw();
  }

  /** @param {number[]} from */
  holdCell(from) {
    this.picked = { path: this.picker.path, name: this.picker.name, from };
    this.draw();
  }

  /** Puts a picked piece back, or skips to the end of a rival's moves. */
  cancel() {
    this.picked = undefined;
    this.playback.skip();
    this.draw();
  }

  get canUndo() {
    return Boolean(this.session?.canUndo) || this.shelf.length > 0;
  }

  undo() {
    if (!this.canUndo) return;
    this.#stopAuto();
    if (this.session?.canUndo) {
      this.#moved(this.session.undo() ? say("peeked") : null);
    } else {
      const [{ place }] = this.shelf.splice(-1).map(reopened);
      if (!place.seat) this.curtain.drop();
      this.open(place, say("unshelved"));
    }
    speak(this, []);
  }

  /** Plays that many moves; with no count, to the end, or as far as it gets in a moment. */
  followPolicy(count = Infinity) {
    if (!this.session) return;
    this.playback.skip();
    this.bots.follow(this.session, this.policy, count);
    this.#settle();
    this.#speakOfThought();
  }

  /** Whether the panel's policy is playing by itself. */
  get isPlaying() {
    return this.auto !== null || this.bots.hasOrders;
  }

  /** @param {boolean} isOn */
  setAuto(isOn) {
    this.#stopAuto();
    const step = () => this.bots.thought || this.followPolicy(1);
    if (isOn) this.auto = setInterval(step, AUTO_MILLISECONDS);
    else this.bots.pause();
    this.draw();
  }

  /** @param {boolean} isOpen */
  showPanel(isOpen) {
    this.isPanelOpen = remembered("panel", isOpen);
    this.draw();
  }

  reveal() {
    if (!this.session) return;
    this.curtain.lift(this.session);
    this.#settle(this.notice);
    speak(this, [], momentsSince(this.session, this.viewer));
  }

  /** @returns {Viewer} */
  get viewer() {
    return this.session && this.curtain.viewerOf(this.session, this.auto !== null);
  }

  get isCurtained() {
    return this.viewer === EVERYONE && !this.session?.done;
  }

  /** With the options that the person has then. @param {Moment} moment @returns {View} */
  viewOf(moment) {
    const seen = moment.view(this.viewer);
    const isTheirs = moment === this.session?.now && !this.isCurtained && !this.session.isRivalsMove(seen);
    return { ...seen, options: isTheirs ? moment.view().options : [] };
  }

  draw(hasMoved = false) {
    afterPress(() => {
      drawPage(this, hasMoved);
      const panel = /** @type {HTMLElement} */ (byId("panel"));
      panel.hidden = !this.isPanelOpen;
      if (this.isPanelOpen) (this.#panel ??= new Panel(this, panel)).update();
    });
  }

  /** After a change that no bot made. @param {string | null} notice @param {Moment | null} move */
  #moved(notice, move = null) {
    this.playback.skip();
    this.bots.startOver(this.session);
    if (move && !move.keepsSeal) this.playback.pauseAt(move);
    this.#settle(notice);
    this.#speakOfThought();
  }

  /** After the worker has answered. A run of moves is told once, at its end.
   * @param {import("./bots.js").Purpose} purpose */
  #thought(purpose) {
    const { session, bots } = this;
    if (purpose === "hint" && !bots.trouble) return this.#advised();
    if (purpose === "rival" && !this.isPlaying && !this.isCurtained) this.playback.pauseAt(this.past.now);
    this.#settle(this.notice);
    if (!session || bots.thought) return;
    speak(this, session.moments.slice(this.#untold));
    this.#untold = session.moments.length;
  }

  #speakOfThought() {
    const { session, bots } = this;
    this.#untold = session?.moments.length ?? 0;
    announce(session && bots.thought ? adviceText(bots, this.viewOf(session.now)) : "");
  }

  #advised() {
    this.cancel();
    announce(adviceText(this.bots, this.view));
    showHinted();
  }

  /** @param {string | null} notice */
  #settle(notice = null) {
    const { session, place, shelf, curtain } = this;
    const { trouble } = this.bots;
    if (!session || session.done || trouble) this.#stopAuto();
    this.picked = undefined;
    this.notice = trouble ? say(trouble) : notice;
    if (session) curtain.settle(session, this.auto !== null);
    const address = addressOf({ ...place, moves: session?.openMoves ?? place.moves });
    keepInTab({ run: bookmarkOf(place), shelf, lifted: curtain.lifted }, address);
    this.draw(true);
  }

  #stopAuto() {
    clearInterval(this.auto ?? undefined);
    this.auto = null;
  }
}
