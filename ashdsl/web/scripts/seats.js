// Several players: who they are, the curtain between their turns, and what the others did.

import { button, el, select } from "./dom.js";
import { hueAt } from "./emblems.js";
import { valueElement } from "./gauges.js";
import { spec } from "./given.js";
import { accountOf, moveText } from "./moves.js";
import { linesFor, movesSince } from "./news.js";
import { pieceElement } from "./pieces.js";
import { EVERYONE, seatOf } from "./shown.js";
import { linesOf } from "./story.js";
import { say, worded } from "./words.js";

const FEWEST_RECALLED = 4;

export function ownName({ name }) {
  return worded(name.slice(name.indexOf(".") + 1));
}

export function playersSelect(app) {
  const { playing } = app.session.now.view();
  const against = playing.flatMap((seat) => spec.policies.map((rival) => [seat, rival]));
  const choices = [
    ["", say("people")],
    ...against.map(([seat, rival]) => [`${seat} ${rival}`, say("against", worded(seat), rival)]),
  ];
  const { seat, rival } = app.place;
  return select(say("players"), choices, rival ? `${seat} ${rival}` : "", (chosen) => {
    const [seat = null, rival = null] = chosen ? chosen.split(" ") : [];
    app.open({ ...app.place, seat, rival });
  });
}

export function seatPlate(app, view, earlier, seat) {
  const values = view.values.filter((item) => seatOf(item) === seat);
  const isActive = view.active === seat && !app.session.done;
  return el(
    isActive ? ".plate.active" : ".plate",
    { style: `--hue:${hueAt(spec.seats.indexOf(seat))}` },
    el(
      "h2",
      worded(seat),
      el(
        "small",
        app.session.isRival(seat) ? app.place.rival : isActive && say(view.asking ? "toAnswer" : "toPlay"),
      ),
    ),
    values.map((item) => valueElement(item, earlier?.values, undefined, ownName(item))),
  );
}

export function recapElement(session, seat) {
  const recall = (moment) => {
    const piece = accountOf(moment, seat)?.pieces[0];
    const style = `--hue:${hueAt(spec.seats.indexOf(moment.mover))}`;
    return el(
      "li",
      { style },
      el("b", worded(moment.mover)),
      el("span", moveText(moment, seat)),
      piece?.text && piece.text !== piece.title && el("small", piece.text),
    );
  };
  const moves = movesSince(session, seat).slice(
    -Math.max(FEWEST_RECALLED, session.now.view().playing.length),
  );
  return moves.length > 0 && el("ol.recap", moves.map(recall));
}

export function curtainElement(app, view, earlier) {
  const reveal = button(".primary", "reveal", () => app.reveal(), say("reveal", worded(view.active)));
  reveal.setAttribute("data-legal", "");
  const lines = linesFor(app.session, EVERYONE);
  const backs = [0, 1, 2].map(() => pieceElement(null));
  return el(
    ".curtain",
    lines.length ? el(".passage", linesOf(lines)) : el(".fan", { "aria-hidden": "true" }, backs),
    view.values.some(seatOf) &&
      el(
        ".rivals",
        view.playing.map((seat) => seatPlate(app, view, earlier, seat)),
      ),
    el("h2", say(view.asking ? "askedOf" : "turnOf", worded(view.active))),
    el("p.quiet", say("passScreen")),
    reveal,
    recapElement(app.session, EVERYONE),
  );
}
