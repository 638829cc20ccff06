// How a playthrough, or one of its fights, came out.

import { button, el } from "./dom.js";
import { spec } from "./given.js";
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
  if (session.now.command === "concede") {
    const { mover } = session.now;
    const text = say("seatConcedes", worded(mover));
    if (!session.place.rival) return ["ended", text, null];
    return session.isRival(mover) ? ["won", say("victory"), text] : ["lost", say("defeat"), text];
  }
  // The rules tell only how the first seat did, which names the winner unless there are several others.
  const [first, ...others] = spec.seats.map(worded);
  const winner = won ? first : others.length === 1 && others[0];
  const text = winner ? say("seatWins", winner) : say("seatLoses", first);
  if (!session.place.rival) return ["ended", text, null];
  return won === (session.place.seat === spec.seats[0])
    ? ["won", say("victory"), text]
    : ["lost", say("defeat"), text];
}

export function outcomeElement(app, view) {
  if (!app.session.done && !view.fault) return null;
  const [mood, heading, detail] = verdict(app.session, view);
  const wins = view.ledger.filter((row) => row.won).length;
  return el(
    `section.outcome.${mood}`,
    { role: "alert" },
    el("h2", heading),
    detail && el("p", detail),
    view.ledger.length > 1 && el("p.quiet", say("record", wins, view.ledger.length)),
    app.session.ignored > 0 && el("p.quiet", say("ignored", app.session.ignored)),
    el(
      ".buttons",
      button(".primary", "new again", () => app.newGame(), say("newGame")),
      button("", "same again", () => app.restart(), say("tryAgain")),
    ),
  );
}

function fightText({ encounter, won }) {
  return say(won ? "fightWon" : "fightLost", encounter + 1);
}

/** News of the fight that the last move ended. */
export function foughtElement(moment) {
  const row = moment.fought.at(-1);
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
