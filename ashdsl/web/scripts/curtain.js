// Whose view is on show. Where seats have secrets, it passes to another seat only through the curtain.

import { button, el } from "./dom.js";
import { spec } from "./given.js";
import { recapElement } from "./journal.js";
import { linesFor } from "./news.js";
import { pieceElement } from "./pieces.js";
import { seatPlate, soloButton } from "./seats.js";
import { EVERYONE, seatOf } from "./shown.js";
import { linesOf } from "./story.js";
import { say, worded } from "./words.js";

/** @import { App, Session, Viewer } from "./page.d.ts" */

/** The seat that may lift it. @param {Session} session */
function awaited({ place, now }) {
  return place.seat ?? now.status.active;
}

export class Curtain {
  /** The seat that has lifted it. @type {string | null} */
  lifted = null;

  /** @param {Session} session */
  lift(session) {
    this.lifted = awaited(session);
  }

  drop() {
    this.lifted = null;
  }

  /** A seat, or `EVERYONE`; null without seats.
   * @param {Session} session @param {boolean} isWatched whether a designer is watching a policy play
   * @returns {Viewer} */
  viewerOf(session, isWatched) {
    const { place, now, done } = session;
    const seat = done && !place.seat && spec.seats.includes(this.lifted) ? this.lifted : awaited(session);
    const hasSecrets = spec.hasPrivate || (!place.seat && !done && now.view().sealed);
    return hasSecrets && !isWatched && this.lifted !== seat ? EVERYONE : seat;
  }

  /** Once it has fallen, or moves are made in the open, anyone may be looking.
   * @param {Session} session @param {boolean} isWatched */
  settle(session, isWatched) {
    if (session.done || (session.place.seat && this.lifted === session.place.seat)) return;
    const isOpen = isWatched || !(spec.hasPrivate || session.now.view().sealed);
    if (isOpen || this.viewerOf(session, false) === EVERYONE) this.drop();
  }
}

/** No digit lifts it, and the focus stops short of its button, so that no key pressed twice does.
 * @param {App} app @param {Session} session */
export function curtainElement(app, session) {
  const { view } = app;
  const seat = worded(awaited(session));
  const lift = button(".primary", "reveal", () => app.reveal(), say("reveal", seat));
  lift.setAttribute("data-legal", "");
  const lines = linesFor(session, EVERYONE);
  const backs = [0, 1, 2].map(() => pieceElement(null));
  const plates = view.playing.map((each) => seatPlate(app, each));
  return el(
    ".curtain",
    { tabindex: "-1", "data-halt": true },
    lines.length ? el(".passage", linesOf(lines)) : el(".backs", { "aria-hidden": "true" }, backs),
    view.values.some(seatOf) && el(".rivals", plates),
    el("h2", say(session.place.seat ? "seatFor" : view.asking ? "askedOf" : "turnOf", seat)),
    el("p.quiet", say("passScreen")),
    el(".buttons", lift, soloButton(app)),
    recapElement(session, EVERYONE),
  );
}
