// A scene: what is said, and the choices.

import { optionButton, promptElement, trayElement, traysOf } from "./controls.js";
import { el } from "./dom.js";
import { channelsElement, tilesElement } from "./gauges.js";
import { moveText } from "./moves.js";
import { momentsSince, privateLines } from "./news.js";
import { noticeElements } from "./notices.js";
import { foughtElement, outcomeElement } from "./outcome.js";
import { pictureOf } from "./pictures.js";
import { questionElement } from "./questions.js";
import { lookOf } from "./readings.js";
import { say, worded } from "./words.js";

const MOST_REMEMBERED = 400;
const MOST_UNFOLDED = 6;

export function linesOf(lines) {
  const line = ({ speaker, text, to }) =>
    el(
      `p${speaker ? ".speech" : ""}${to ? ".private" : ""}`,
      to && el("small", say("onlyFor", worded(to))),
      pictureOf("speaker", speaker),
      speaker && el("b", worded(speaker)),
      text,
    );
  return lines.map(line);
}

function isChoice(moment) {
  return moment.before?.status.phase === "scene" && !moment.reason;
}

function passage(moment, viewer, lines = moment.saidTo(viewer)) {
  const seat = moment.before?.status.asking && moment.mover ? `${worded(moment.mover)}: ` : "";
  const taken = isChoice(moment) && el("p.taken", seat, moveText(moment, viewer));
  return [taken, foughtElement(moment), linesOf(lines)];
}

/** Drawn only when it is opened, since each passage needs a view of its moment. */
function pastElement(moments, viewer) {
  const ontoggle = () =>
    fold.append(
      ...(fold.childElementCount > 1
        ? []
        : [
            el(
              "div",
              moments.map((moment) => passage(moment, viewer)),
            ),
          ]),
    );
  const fold = el("details.past", { "data-key": "past", ontoggle }, el("summary", say("earlier")));
  return moments.length > 0 && fold;
}

function choicesOfScene(app) {
  const { picker } = app;
  const trays = new Map(traysOf(app).map((tray) => [tray.name, tray]));
  const isPlain = ([option, ...others]) => {
    if (others.length) return false;
    const piece = option.args[0].piece;
    return (
      option.args.length === 1 && option.label && piece && !piece.text && lookOf(piece).shape === "token"
    );
  };
  const choice = (name) => {
    const tray = trays.get(name);
    if (!tray)
      return picker.path.length
        ? null
        : picker.complete
            .filter((option) => option.name === name)
            .map((option) => optionButton(app, option, ".choice"));
    if (tray.groups.every(isPlain))
      return tray.groups.map(([option]) => optionButton(app, option, ".choice"));
    if (tray.groups.length <= MOST_UNFOLDED || trays.size === 1) return trayElement(app, tray);
    return el(
      "details.fold",
      { "data-key": `fold ${name}` },
      el("summary", `${worded(name)}…`),
      trayElement(app, tray),
    );
  };
  return el(
    ".choices",
    promptElement(app) ?? (app.view.asking && questionElement(app.view)),
    [...new Set(picker.options.map((option) => option.name))].map(choice),
  );
}

export function sceneElement(app) {
  const { viewer, view, earlier, past } = app;
  const { moments } = past;
  // A bot's answers and sealed ones do not turn the page, or the person would miss what came before them.
  const turnsPage = (moment) =>
    !moment.reason && !moment.keepsSeal && !(moment.before && app.session.isRivalsMove(moment.before.status));
  const latest = moments.findLastIndex(turnsPage);
  const since = moments.slice(latest).filter((moment) => !moment.reason);
  const recent = since.filter(
    (moment, at) => !at || moment.before.status.phase === "scene" || moment.fought.length,
  );
  const missed = momentsSince(past, viewer).filter((moment) => !moment.reason && !recent.includes(moment));
  return el(
    "article.scene",
    channelsElement(view, earlier),
    tilesElement(view, earlier),
    pastElement(moments.slice(Math.max(0, latest - MOST_REMEMBERED), latest), viewer),
    el(
      ".fresh-lines",
      pictureOf("scene", view.ending ?? view.scene),
      !past.now.play.done() && view.scene && el("h2", worded(view.scene)),
      el(
        ".passage",
        linesOf(privateLines(missed, viewer)),
        recent.map((moment) => passage(moment, viewer, moment === since.at(-1) ? view.lines : undefined)),
      ),
    ),
    outcomeElement(app, view) ?? choicesOfScene(app),
    noticeElements(app),
  );
}
