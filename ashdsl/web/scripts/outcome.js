// How a playthrough, or one of its fights, came out.

import { button, el } from "./dom.js";
import { spec } from "./given.js";
import { fightResult, ranksElement, seatsVerdict } from "./results.js";
import { faultText, say, worded } from "./words.js";

/** A mood, a heading, and a sentence or null. */
function verdict(session, view) {
  const { fault, phase, scene, ending, won, ledger } = view;
  if (fault) return ["trouble", say("fault"), faultText(fault)];
  if (phase === "blocked") return ["trouble", say("blocked"), say("blockedAt", worded(scene ?? ""))];
  if (view.channels.some(({ name }) => name === ending))
    return ["lost", say("gameOver"), say("metLimit", worded(ending))];
  const lastFight = session.now.fought.at(-1);
  if (ending) return [lastFight ? (lastFight.won ? "won" : "lost") : "ended", say("theEnd"), worded(ending)];
  if (session.sort !== "game") return ["ended", say(ledger.length ? "completed" : "theEnd"), null];
  if (!spec.seats.length) return won ? ["won", say("victory"), null] : ["lost", say("defeat"), null];
  return seatsVerdict(session.now, view, session.place.seat);
}

export function outcomeElement(app, view) {
  if (!app.past.now.play.done() && !view.fault) return null;
  const [mood, heading, detail] = verdict(app.session, view);
  const wins = view.ledger.filter((row) => row.won).length;
  return el(
    `section.outcome.${mood}`,
    { role: "alert", tabindex: "-1", "data-halt": true },
    el("h2", heading),
    detail && el("p", detail),
    app.session.sort === "game" && ranksElement(view),
    view.ledger.length > 1 && el("p.quiet", say("record", wins, view.ledger.length)),
    app.session.ignored > 0 && el("p.quiet", say("ignored", app.session.ignored)),
    app.place.peeks > 0 && el("p.peeks", say("peeks", app.place.peeks)),
    el(
      ".buttons",
      button(".primary", "new again", () => app.newGame(), say("newGame")),
      button("", "same again", () => app.startOver(), say("tryAgain")),
    ),
  );
}

/** The ledger tells only whether the first seat won. */
function fightText({ encounter, won }) {
  const [first] = spec.seats.map(worded);
  if (first) return say("fightResult", encounter + 1, say(won ? "seatWins" : "seatDoesNotWin", first));
  return say(won ? "fightWon" : "fightLost", encounter + 1);
}

/** News of the fight that the last move ended. */
export function foughtElement(moment) {
  const row = moment.fought.at(-1);
  if (row && spec.seats.length)
    return el("p.news", say("fightResult", row.encounter + 1, fightResult(moment.view(), row.won)));
  return row && el(row.won ? "p.news.won" : "p.news.lost", fightText(row));
}

export function ledgerElement({ ledger, phase, encounter }) {
  const past = ledger
    .slice(-60)
    .map((row) =>
      el(
        row.won ? "li.won" : "li.lost",
        { title: fightText(row), "aria-label": fightText(row) },
        row.won ? "✓" : "✕",
      ),
    );
  const present =
    phase === "fight" && el("li.present", { title: say("fight", encounter + 1) }, encounter + 1);
  return (
    (past.length > 0 || present) && el("section", el("h2", say("fights")), el("ol.ledger", past, present))
  );
}
