// `__ashdeck`, for checks of the page. It plays and measures here; the build says how each `rounds` went.

import { startingPlace } from "./address.js";
import { spec, tunablesWith } from "./given.js";
import { measureStudy, studyJob } from "./measure.js";
import { Session, unlessFault } from "./session.js";
import { allTunables } from "./tunables.js";

function named(items, name, what) {
  const found = name === undefined ? items[0] : items.find((item) => item.name === name);
  if (name !== undefined && !found) throw new RangeError(`there is no ${what} '${name}'`);
  return found;
}

function played(place, policies) {
  const session = new Session({ ...startingPlace(), refused: [...place.moves.keys()], ...place });
  while (policies.length && session.follow(policies));
  return session;
}

/** The study's run at that seed, or its first recording. */
function baseline({ study, seed }, changes) {
  const { entry, policies, recordings, pins } = studyJob(study);
  const [recorded = seed, moves = [], , own = []] = recordings[0] ?? [];
  const all = new Map([...own, ...changes, ...pins]);
  return played({ entry, seed: recorded, moves: [...moves], changes: all }, policies);
}

export function makeHook(app) {
  const digest = () => (app.session ? unlessFault(() => app.session.now.play.digest()) : null);
  const show = (session) => {
    if (session) app.open(session.place);
    return digest();
  };
  return {
    canvasDrawn: false,
    get spec() {
      return Object.fromEntries([...allTunables().values()].map(({ name, value }) => [name, value]));
    },
    snapshot: () => JSON.parse(digest()),
    run(name) {
      const found = named([...spec.rounds, ...spec.tests], name, "rounds or test");
      if (!found || found.study) return show(found && baseline(found, []));
      const { entry, seed, commands, pins, policies } = found;
      return show(
        played({ entry, seed, moves: [...commands], changes: new Map(pins), test: found.name }, policies),
      );
    },
    iterated(name) {
      const rounds = named(spec.rounds, name, "rounds");
      if (!rounds) return this.run();
      return rounds.kept && show(baseline(rounds, rounds.kept));
    },
    stopLossRound(name) {
      const among = spec.rounds.filter((rounds) => name !== undefined || rounds.hasStopRule);
      return named(among, name, "rounds")?.stoppedAt ?? null;
    },
    margin(name) {
      const study = named(spec.studies, name, "study");
      const [value = null] =
        (study && measureStudy(studyJob(study.name), tunablesWith([]))?.values.values()) ?? [];
      return value === null ? null : Number(value);
    },
  };
}
