// One playthrough with its past, which is kept as a copy of the state after each move.

import { kernel, spec, tunablesWith } from "./given.js";
import { arranged } from "./shown.js";

/** What `act` gives; for a fault, what `otherwise` makes of it. */
export function unlessFault(act, otherwise = () => null) {
  try {
    return act();
  } catch (error) {
    if (!(error instanceof kernel.Fault)) throw error;
    return otherwise(error);
  }
}

/** The command that a policy would send, or null; and `play`, whose dice it has used. */
export function choiceOf(play, policy) {
  return { command: unlessFault(() => play.choose(policy)), play };
}

/** The state after a move, or at the start. All else about it is worked out when it is asked for. */
class Moment {
  #views = new Map();
  #status = null;

  constructor(play, before = null, command = null, reason = null) {
    Object.assign(this, { play, before, command, reason, next: null });
    if (before) before.next = this;
  }

  get status() {
    return (this.#status ??= this.play.status());
  }

  get mover() {
    return this.before.status.active;
  }

  /** Whether, after this move, others have still to answer the question that it was sent to. */
  get keepsSeal() {
    if (!this.before?.status.asking || !this.before.view().sealed || !this.view().sealed) return false;
    return Boolean(this.reason) || spec.seats.indexOf(this.status.active) > spec.seats.indexOf(this.mover);
  }

  /** The moment at which the move took effect. Null while it is sealed. */
  get unsealed() {
    let moment = this;
    while (moment?.keepsSeal) moment = moment.next;
    return moment;
  }

  /** The option that the move took, as its mover saw it. */
  get option() {
    return this.before?.view().options.find((option) => option.command === this.command);
  }

  /** The lines of this move that the viewer hears. */
  saidTo(viewer) {
    if (!this.status.lines.length) return [];
    return this.view(viewer).lines.slice(this.reason ? this.before.view(viewer).lines.length : 0);
  }

  /** What the kernel lets the viewer know of the move, which must have taken effect. */
  recounted(viewer) {
    const words = [];
    for (let moment = this, last = this.unsealed; moment !== last.next; moment = moment.next)
      if (!moment.reason) words.push(moment.command);
    return unlessFault(() => this.before.play.recount(words, viewer));
  }

  /** The ledger's rows for the fights that the move ended. */
  get fought() {
    return this.status.ledger.slice(this.before?.status.ledger.length ?? 0);
  }

  view(seat = null) {
    const viewer = seat ?? this.status.active;
    const bare = (fault) => ({
      ...this.status,
      values: [],
      pieces: [],
      zones: [],
      options: [],
      // A status has every seat's lines.
      lines: spec.hasPrivate || spec.recounts ? [] : this.status.lines,
      fault: this.status.fault ?? fault,
    });
    if (!this.#views.has(viewer)) {
      const view = unlessFault(() => this.play.view(viewer), bare);
      this.#views.set(viewer, arranged(view, viewer));
    }
    return this.#views.get(viewer);
  }
}

export class Session {
  /** Throws a Fault if a tunable's formula does. */
  constructor(place) {
    this.place = place;
    const lab = new kernel.Lab(tunablesWith(place.changes));
    const play = unlessFault(
      () => lab.start(place.entry, place.seed, place.test),
      (fault) => fault.play,
    );
    this.moments = [new Moment(play)];
    for (const command of place.moves) {
      if (this.done) break;
      this.#advance(this.now.play.copy(), command);
    }
  }

  get now() {
    return this.moments.at(-1);
  }

  get done() {
    return this.now.play.done();
  }

  /** A changed tunable may end the game early. The later moves are kept for when it is changed back. */
  get ignored() {
    return this.place.moves.length - (this.moments.length - 1);
  }

  isRival(seat) {
    return this.place.rival !== null && seat !== this.place.seat;
  }

  /** A scene's choices are no seat's, so they are left to the person. */
  isRivalsMove({ phase, asking, active }) {
    return (phase === "fight" || Boolean(asking)) && this.isRival(active);
  }

  /** The last moment before any answers that are still sealed. */
  get lastOpen() {
    return this.moments.findLast((moment) => !moment.keepsSeal);
  }

  get openMoves() {
    return this.done ? this.place.moves : this.place.moves.slice(0, this.moments.lastIndexOf(this.lastOpen));
  }

  send(command, play = this.now.play.copy()) {
    if (this.done) return;
    this.place.moves.push(command);
    this.#advance(play, command);
  }

  /** Makes the move of a policy, or of one for each seat. False if there is none. */
  follow(policy) {
    return !this.done && this.take(choiceOf(this.now.play.copy(), policy));
  }

  /** Makes the move that a policy chose. False if there is none. */
  take({ command, play }) {
    if (command !== null) this.send(command, play);
    else if (play.done())
      this.moments.push(new Moment(play, this.moments.pop().before, this.place.moves.at(-1)));
    return command !== null;
  }

  /** Takes back a person's last move, with a rival policy's answers to it. */
  undo() {
    const last = this.#lastOwnMove();
    if (last < 1) return;
    this.moments.length = last;
    this.now.next = null;
    this.place.moves.length = last - 1;
  }

  get canUndo() {
    return this.#lastOwnMove() > 0;
  }

  get sort() {
    return spec.entries.find((entry) => entry.name === this.place.entry).sort;
  }

  #lastOwnMove() {
    return this.moments.findLastIndex((moment) => moment.before && !this.isRivalsMove(moment.before.status));
  }

  #advance(play, command) {
    const reason = unlessFault(() => play.send(command));
    this.moments.push(new Moment(play, this.now, command, reason));
  }
}
