// `__ashdeck`, for checks of the page. Its answers are computed here, from the spec as it was built.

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
  const session = new Session({ ...startingPlace(), ...place });
  while (policies.length && session.follow(policies));
  return session;
}

/** The study's run at that seed, or its first recording. */
function baseline({ study, seed }, changes) {
  const { entry, policies, recordings } = studyJob(study);
  const [recorded = seed, moves = []] = recordings[0] ?? [];
  return played({ entry, seed: recorded, moves, changes: new Map(changes) }, policies);
}

/** Gives the `changes` that were kept, and the round that it `stoppedAt`. Null if a round amends the rules. */
function playRounds(rounds) {
  const attempt = (changes) => {
    const { broken, fault } = baseline(rounds, changes).now.status;
    const measured = measureStudy(studyJob(rounds.study), tunablesWith(changes));
    const isSound = measured && !fault && !measured.faults && !broken.length && !measured.broken.length;
    return { changes, isSound, values: [...(measured?.values ?? [])].join() };
  };
  let kept = attempt([]);
  let stalled = 0;
  for (const [at, changes] of rounds.steps.entries()) {
    if (changes === null) return null;
    const trial = attempt(changes);
    if (trial.isSound) [stalled, kept] = [trial.values === kept.values ? stalled + 1 : 0, trial];
    const isSpent = rounds.budget && at + 1 >= rounds.budget;
    const hasStalled = rounds.stallLimit && stalled >= rounds.stallLimit;
    if (isSpent || hasStalled || (rounds.stopOnRejected && !trial.isSound))
      return { ...kept, stoppedAt: String(at + 1) };
  }
  return { ...kept, stoppedAt: null };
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
      const outcome = playRounds(rounds);
      return outcome && show(baseline(rounds, outcome.changes));
    },
    stopLossRound(name) {
      const hasRule = (rounds) => rounds.budget || rounds.stallLimit || rounds.stopOnRejected;
      const rounds = named(name === undefined ? spec.rounds.filter(hasRule) : spec.rounds, name, "rounds");
      return (rounds && playRounds(rounds)?.stoppedAt) ?? null;
    },
    margin(name) {
      const study = named(spec.studies, name, "study");
      const [value = null] =
        (study && measureStudy(studyJob(study.name), tunablesWith([]))?.values.values()) ?? [];
      return value === null ? null : Number(value);
    },
  };
}
