"""Plays a spec's studies on one target, without the harness."""

from ashdsl.pipeline.compiling.targets import STUDY_TARGET, TARGETS
from tests.parity.targets import build_text, import_kernel


def shares(text, target=STUDY_TARGET):
    """For each study, its last aggregate in thousandths of a run."""
    built, found = build_text(text), {}
    lab = import_kernel(target, TARGETS[target](built.program)).Lab({})
    for study in built.spec.studies:
        turns = len(built.spec.game.seats.names) if study.swapped or study.rotated else 1
        summary = lab.run(study.name, turns * study.seeds[0], turns * study.seeds.stop - 1)
        assert summary["faults"] == []
        _, count, total, *_ = summary["slots"][-1]
        assert count == turns * len(study.seeds)
        found[study.name] = 1000 * int(total) // count
    return found


def share(game, policy, test="won", lineup="thinker", seeds=100):
    study = f"study s {{ policy = {lineup}; seeds = 1..{seeds}; metric m = permille({test}) }}"
    return shares(f"{game}\npolicy thinker = {policy}\n{study}")["s"]
