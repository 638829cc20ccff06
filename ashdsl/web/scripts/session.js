// One playthrough with its past, which is kept as a copy of the state after each move.

import { kernel, spec, tunablesWith, zoneLook } from "./given.js";
import { labWith } from "./lab.js";
import { speaking } from "./language.js";
import { EVERYONE, arranged } from "./shown.js";

/** @import { Choice, GameEvent, Piece, Place, Play, Status, View, Viewer } from "./page.d.ts" */

/** What `act` gives; for a fault, what `otherwise` makes of it. @template T @template [U=null]
 * @param {() => T} act @param {(fault: any) => U} [otherwise] @returns {T | U} */
export function unlessFault(act, otherwise) {
  try {
    return act();
  } catch (error) {
    if (!(error instanceof kernel.Fault)) throw error;
    return otherwise ? otherwise(error) : /** @type {U} */ (null);
  }
}

/** @param {Play} play @param {string | string[]} policy @returns {Choice} */
export function choiceOf(play, policy) {
  return { command: unlessFault(() => play.choose(policy)), play };
}

/** @template K, V @param {Map<K, V>} known @param {K} key @param {() => V} make @returns {V} */
function once(known, key, make) {
  if (!known.has(key)) known.set(key, make());
  return /** @type {V} */ (known.get(key));
}

/** The state after a move, or at the start. All else about it is worked out when it is asked for. */
export class Moment {
  /** @type {Moment | null} */
  next = null;
  /** @type {Map<Viewer, View>} */
  #views = new Map();
  /** @type {Map<Viewer, GameEvent[]>} */
  #events = new Map();
  /** @type {Map<string, GameEvent[]>} */
  #previews = new Map();
  /** @type {Status | null} */
  #status = null;

  /** @param {Play} play @param {Moment | null} before @param {string} command @param {string | null} reason */
  constructor(play, before = null, command = "", reason = null) {
    this.play = play;
    this.before = before;
    this.command = command;
    this.reason = reason;
    if (before) before.next = this;
  }

  /** @returns {Status} */
  get status() {
    return (this.#status ??= this.play.status());
  }

  /** @returns {string | null} */
  get mover() {
    return this.before?.status.active ?? null;
  }

  /** Whether, after this move, others have still to answer the question that it was sent to.
   * @returns {boolean} */
  get keepsSeal() {
    if (!this.before?.status.asking || !this.before.view().sealed || !this.view().sealed) return false;
    return Boolean(this.reason) || spec.seats.indexOf(this.status.active) > spec.seats.indexOf(this.mover);
  }

  /** The moment at which the move took effect. Null while it is sealed. @returns {Moment | null} */
  get unsealed() {
    return this.keepsSeal ? (this.next?.unsealed ?? null) : this;
  }

  /** The option that the move took, as its mover saw it. */
  get option() {
    return this.before?.view().options.find((option) => option.command === this.command);
  }

  /** The ledger's rows for the fights that the move ended. */
  get fought() {
    return this.status.ledger.slice(this.before?.status.ledger.length ?? 0);
  }

  /** Whether the move told anyone what dice or a secret had kept from them. */
  get showedSecret() {
    if (!this.before || this.reason || this.keepsSeal) return false;
    /** @param {GameEvent} event */
    const laysOpen = (event) =>
      event.type === "revealed" || (event.type === "moved" && event.piece && zoneLook(event.from).isHidden);
    const isUnsure = this.before.preview(this.command).some(({ type }) => type === "unsure");
    return isUnsure || this.events(EVERYONE).some(laysOpen);
  }

  /** The lines of this move that the viewer hears. @param {Viewer} viewer */
  saidTo(viewer) {
    if (!this.status.lines.length) return [];
    return this.view(viewer).lines.slice(this.reason ? this.before?.view(viewer).lines.length : 0);
  }

  /** What the kernel lets the viewer know of the move, which must have taken effect. @param {Viewer} viewer */
  recounted(viewer) {
    const words = [this.command];
    for (let at = /** @type {Moment} */ (this); at.keepsSeal && at.next; at = at.next)
      if (!at.next.reason) words.push(at.next.command);
    return unlessFault(() => this.before?.play.recount(words, viewer) ?? null);
  }

  /** @param {Viewer} viewer @returns {GameEvent[]} */
  events(viewer) {
    return once(this.#events, viewer, () =>
      this.#withFaces(unlessFault(() => this.play.events(viewer)) ?? [], viewer),
    );
  }

  /** A card that goes from a hidden hand straight off the table is in neither view, so its events lack what is
   * computed for it. The account of the move has that. @param {GameEvent[]} events @param {Viewer} viewer */
  #withFaces(events, viewer) {
    const isBare = (/** @type {GameEvent} */ event) =>
      "piece" in event && event.piece && !event.piece.text && !event.piece.face;
    const played =
      spec.recounts && !this.reason && events.some(isBare) ? (this.recounted(viewer)?.pieces ?? []) : [];
    const keyOf = (/** @type {Piece | null} */ piece) => JSON.stringify([piece?.design, piece?.fields]);
    return events.map((event) => {
      const whole =
        "piece" in event && isBare(event) && played.find((piece) => keyOf(piece) === keyOf(event.piece));
      return whole ? { ...event, piece: { ...whole, id: event.piece?.id ?? null } } : event;
    });
  }

  /** @param {string} command @returns {GameEvent[]} */
  preview(command) {
    return once(this.#previews, command, () => unlessFault(() => this.play.preview(command)) ?? []);
  }

  /** @param {Viewer} seat @returns {View} */
  view(seat = null) {
    const viewer = seat ?? this.status.active;
    const bare = (/** @type {object} */ fault) => ({
      ...this.status,
      values: [],
      pieces: [],
      zones: [],
      options: [],
      // A status has every seat's lines.
      lines: spec.hasPrivate || spec.recounts ? [] : this.status.lines,
      fault: this.status.fault ?? fault,
    });
    const seen = () => unlessFault(() => this.play.view(viewer), bare);
    return once(this.#views, viewer, () => arranged(seen(), viewer));
  }
}

/** A fault in the setup leaves a playthrough to show. One in a tunable's formula does not, and is thrown.
 * @param {Place} place @returns {Play} */
function begin({ entry, seed, test, changes }) {
  const tunables = tunablesWith(changes);
  const start = () =>
    test ? labWith(tunables).start(entry, seed, test) : kernel.start(entry, seed, tunables);
  return unlessFault(start, (fault) => {
    if (!fault.play) throw fault;
    return fault.play;
  });
}

export class Session {
  /** The move at which the rules stopped taking the moves of the place. @type {Moment | null} */
  misfit = null;

  /** @param {Place} place */
  constructor(place) {
    this.place = place;
    this.moments = [new Moment(speaking(begin(place)))];
    for (const [at, command] of place.moves.entries()) {
      if (this.done) break;
      const { play, reason } = this.#advance(this.now.play.copy(), command);
      if (reason && !(place.refused?.includes(at) ?? reason !== "unknownCommand")) {
        this.misfit = this.now;
        this.#keep(at);
        break;
      }
      if (place.memories[at]) play.remember(place.memories[at]);
    }
    place.refused ??= this.moments.flatMap(({ reason }, at) => (reason ? [at - 1] : []));
  }

  get now() {
    return this.moments[this.moments.length - 1];
  }

  get done() {
    return this.now.play.done();
  }

  /** After an edit, moves may come past the end or no longer fit. They are kept for when it is undone. */
  get ignored() {
    return this.place.moves.length - (this.moments.length - 1);
  }

  /** @param {string} seat */
  isRival(seat) {
    return this.place.rival !== null && seat !== this.place.seat;
  }

  /** A scene's choices are no seat's, so they are left to the person. @param {Status} status */
  isRivalsMove({ phase, asking, active }) {
    return (phase === "fight" || Boolean(asking)) && this.isRival(active);
  }

  /** All but the answers that are still sealed. */
  get openMoves() {
    const open = this.moments.findLastIndex((moment) => !moment.keepsSeal);
    return this.done || !this.now.keepsSeal ? this.place.moves : this.place.moves.slice(0, open);
  }

  /** @param {string} command */
  send(command, play = this.now.play.copy()) {
    if (this.done) return;
    this.#dropLaterMoves();
    if (this.#advance(play, command).reason) this.place.refused?.push(this.place.moves.length);
    this.place.moves.push(command);
  }

  /** Makes the move of a policy, or of one for each seat. False if there is none.
   * @param {string | string[]} policy */
  follow(policy) {
    return !this.done && this.take(choiceOf(this.now.play.copy(), policy));
  }

  /** Makes the move that a policy chose. False if there is none. @param {Choice} choice */
  take({ command, play }) {
    if (command !== null) {
      const memory = play.memory();
      this.send(command, play);
      this.place.memories[this.place.moves.length - 1] = memory;
    } else if (play.done()) {
      this.moments[this.moments.length - 1] = new Moment(play, this.now.before, this.now.command);
    }
    return command !== null;
  }

  /** Takes back a person's last move, with a rival policy's answers. True if they had shown a secret. */
  undo() {
    const last = this.#lastOwnMove();
    const hasPeeked = this.moments.slice(last).some((moment) => moment.showedSecret);
    this.#keep(last - 1);
    this.#dropLaterMoves();
    if (hasPeeked) this.place.peeks++;
    return hasPeeked;
  }

  get canUndo() {
    return this.#lastOwnMove() > 0;
  }

  /** @returns {string} */
  get sort() {
    return spec.entries.find((/** @type {{ name: string }} */ { name }) => name === this.place.entry).sort;
  }

  #lastOwnMove() {
    return this.moments.findLastIndex((moment) => moment.before && !this.isRivalsMove(moment.before.status));
  }

  /** @param {number} moves */
  #keep(moves) {
    this.moments.length = moves + 1;
    this.now.next = null;
  }

  #dropLaterMoves() {
    if (!this.ignored) return;
    const { place } = this;
    const count = (place.moves.length = this.moments.length - 1);
    place.refused = place.refused?.filter((at) => at < count) ?? null;
    place.memories = Object.fromEntries(Object.entries(place.memories).filter(([at]) => Number(at) < count));
    this.misfit = null;
  }

  /** @param {Play} play @param {string} command */
  #advance(play, command) {
    const reason = unlessFault(() => play.send(command));
    this.moments.push(new Moment(play, this.now, command, reason));
    return this.now;
  }
}
