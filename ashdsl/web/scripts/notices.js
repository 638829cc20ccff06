// What the page has to say about the last thing that was tried.

import { adviceElement } from "./advice.js";
import { button, el } from "./dom.js";
import { isOpenTo, refusalOf } from "./moves.js";
import { refusalText, say } from "./words.js";

/** @import { App, Session } from "./page.d.ts" */

/** Why a move is refused may tell what its mover holds, so with secrets only the move is named.
 * @param {Session} session */
export function misfitText({ misfit, moments, ignored, place }) {
  if (!misfit) return null;
  const isPlain = misfit.reason === "unknownCommand" || isOpenTo(misfit, place.seat);
  const why = isPlain ? refusalText(misfit.reason, misfit.option?.message) : say("notOffered");
  return say("misfit", moments.length, misfit.command, why, ignored);
}

/** @param {App} app */
export function noticeElements(app) {
  const { session, notice } = app;
  const refusal = session && !app.picked && refusalOf(app.past.now, app.viewer);
  const back = notice === say("shelved") && button("", "unshelve", () => app.undo(), say("unshelve"));
  return [
    notice
      ? el("p.notice.calm", { role: "alert" }, notice, back)
      : refusal && el("p.notice", { role: "alert" }, refusal),
    session && !app.playback.behind && adviceElement(app.bots, app.view),
  ];
}
