// Shows a rival's moves one by one. The playthrough itself does not wait for that.

import { isStill } from "./motion.js";

/** @import { Moment, Session } from "./page.d.ts" */

const PAUSE_MILLISECONDS = 550;

export class Playback {
  /** The moment on show while that is not the last. @type {Moment | null} */
  behind = null;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #freeAt = 0;
  #onStep;

  /** @param {() => void} onStep */
  constructor(onStep) {
    this.#onStep = onStep;
  }

  /** Keeps that moment on show until it has been seen. @param {Moment} moment */
  pauseAt(moment) {
    if (!isStill() && moment.next) this.behind ??= moment;
  }

  skip() {
    clearTimeout(this.#timer);
    this.behind = null;
  }

  /** A move has just been drawn, and its pieces need that long to land. @param {number} milliseconds */
  noteMove(milliseconds) {
    this.#freeAt = performance.now() + milliseconds + PAUSE_MILLISECONDS;
  }

  /** @param {Session} session */
  goOn(session) {
    clearTimeout(this.#timer);
    if (!this.behind) return;
    this.#timer = setTimeout(() => {
      let next = this.behind?.next;
      while (next && (next.reason || next.keepsSeal)) next = next.next;
      this.behind = next && next !== session.now ? next : null;
      this.#onStep();
    }, this.#freeAt - performance.now());
  }
}
