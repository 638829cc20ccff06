// What a screen reader is told.

import { adviceText } from "./advice.js";
import { byId, fill } from "./dom.js";
import { entryOf } from "./journal.js";
import { privateLines } from "./news.js";
import { askedText } from "./questions.js";
import { lineText } from "./telling.js";
import { worded } from "./words.js";

/** @import { App, Moment } from "./page.d.ts" */

const MOST_SPOKEN = 12;

/** @param {string} text */
export function announce(text) {
  fill(byId("spoken"), text);
}

/** Those moves, the private lines of `earlier` ones, and what is asked now.
 * @param {App} app @param {Moment[]} moments @param {Moment[]} earlier */
export function speak(app, moments, earlier = moments.slice(0, -MOST_SPOKEN)) {
  const { session, viewer } = app;
  if (!session) return;
  const moves = moments.slice(-MOST_SPOKEN).flatMap((moment) => {
    const { heading, sentences } = entryOf(moment, viewer);
    return [
      (moment.mover ? `${worded(moment.mover)}: ` : "") + heading,
      ...sentences.map(({ text }) => text),
    ];
  });
  const view = app.viewOf(session.now);
  const asked = !session.done && (adviceText(app.bots, view) || askedText(view, app.isCurtained));
  const told = [...privateLines(earlier, viewer).map(lineText), ...moves, asked].filter((text) => text);
  announce(
    told.map((text, at) => (at + 1 < told.length ? `${text}`.replace(/[.。]$/, "") : text)).join(". "),
  );
}
