// The changes and the playthrough, as text to paste into a spec or a file of recordings.

import { addressOf } from "./address.js";
import { spec, tunablesWith } from "./given.js";
import { settingText } from "./tunables.js";

function block(head, lines) {
  return `${head} {\n${lines.map((line) => `  ${line}\n`).join("")}}\n`;
}

function setLines(changes) {
  return [...changes].map(([name, value]) => `set ${name} = ${settingText(value)}`);
}

/** The outcome, and each plain field that the moves changed. */
function expectations({ moments, now }) {
  const { ending, ended, won, rejects, channels } = now.status;
  const [start, end] = [moments[0], now].map(({ play }) => JSON.parse(play.save()).state ?? {});
  const moved = Object.entries(end).filter(
    ([name, value]) => typeof value !== "object" && value !== start[name],
  );
  const test = ([name, value]) =>
    value === true ? name : value === false ? `not ${name}` : `${name} == ${value}`;
  return [
    ...(ending ? [["ending", ending]] : ended ? [["won", won]] : []),
    ...moved,
    ...channels.map(({ name, value }) => [name, value]),
    ["rejects", rejects],
  ].map((pair) => `expect ${test(pair)}`);
}

function playedMoves(session) {
  return session.place.moves.slice(0, session.moments.length - 1);
}

function testText({ session, place }) {
  let name = `seed${place.seed}`;
  for (let twin = 2; spec.tests.some((test) => test.name === name); twin++)
    name = `seed${place.seed}_${twin}`;
  const commands = playedMoves(session)
    .join(" ")
    .replace(/["\\{]/g, "\\$&");
  const setUp = [`play = ${place.entry}`, `seed = ${place.seed}`, ...setLines(place.changes)];
  return block(`test ${name}`, [...setUp, `commands = "${commands}"`, ...expectations(session)]);
}

/** In the oldest format that can hold it. A rejection in a fight is never a misfit, so it needs no note. */
function recordingText({ session, place }) {
  const { moments } = session;
  const commands = playedMoves(session);
  const rejected = [...commands.keys()].filter(
    (at) => moments[at + 1].reason && moments[at].status.phase !== "fight",
  );
  const set = tunablesWith(place.changes);
  const needed = Object.entries({ rejected, set }).filter(([, value]) => Object.keys(value).length);
  const line = { commands, seed: place.seed, ...Object.fromEntries(needed) };
  return `${JSON.stringify(needed.length ? { format: 2, ...line } : line)}\n`;
}

/** By phrase: whether there is anything to copy, and the text. A test's `given` cannot be carried over. */
export const EXPORTS = {
  link: [() => true, ({ place }) => location.href.split("#")[0] + addressOf(place)],
  variant: [
    ({ place }) => place.changes.size > 0,
    ({ place }) => block("variant fromPrototype", setLines(place.changes)),
  ],
  test: [({ session, place }) => session && !place.test, testText],
  recording: [({ session, place }) => session && !place.test, recordingText],
};
