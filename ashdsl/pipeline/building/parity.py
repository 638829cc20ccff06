"""The parity that `build` checks: a sample of each kind of playthrough, on every target."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from ashdsl.analysis.measurement import Measurement
from ashdsl.analysis.playthroughs import playthrough_of_test
from ashdsl.analysis.runner import Runner
from ashdsl.diagnostics import Diagnostic
from ashdsl.harness.parity import DEPTH, compare, compare_loop, compare_summaries, sample
from ashdsl.harness.trace import Playthrough
from ashdsl.model.spec import Spec, Study
from ashdsl.pipeline.compiling.compilation import Compilation
from ashdsl.pipeline.compiling.targets import REFERENCE_TARGET, TARGETS

STUDY_RUNS = 8
MIXED_RUNS = 4
MIXED_DEPTH = 100
SHOWN_BYTES = 4000
"""For each command, how much of views and saves is compared. `verify` compares them all."""


@dataclass
class BuildParity:
    runs: int = 0
    steps: int = 0
    hashes: dict[str, str] = field(default_factory=dict)
    """By study."""
    failures: list[Diagnostic] = field(default_factory=list)


def check_parity(
    runner: Runner, compilation: Compilation, measurements: Mapping[str, Measurement]
) -> BuildParity:
    spec, pool = compilation.spec, runner.pool
    reference = compilation.kernel(REFERENCE_TARGET)
    kernels = [reference, *(compilation.kernel(target) for target in TARGETS if target != REFERENCE_TARGET)]
    total = BuildParity()

    def differ(message: object) -> None:
        fix = "This is a bug in ashdsl, not in your spec. Please report it, with the spec."
        total.failures.append(Diagnostic("TARGETS_DIFFER", str(message), compilation.path.as_posix(), fix))

    def played(playthroughs: Iterable[Playthrough], mixed: bool = False) -> str:
        parity = compare(
            pool, kernels, playthroughs, mixed, depth=MIXED_DEPTH if mixed else DEPTH, allowance=SHOWN_BYTES
        )
        total.runs += parity.runs
        total.steps += parity.steps
        if parity.mismatch:
            differ(parity.mismatch)
        return parity.hash

    for name, measured in measurements.items():
        runs = measured.runs
        count = 1 if uses_search(spec, runs.study) else STUDY_RUNS
        total.hashes[name] = played(map(runs.playthrough, sample(runs.job.runs, count)))
        if not total.failures and (message := compare_summaries(pool, runs.job.part(0, count), reference)):
            differ(message)
    played(playthrough_of_test(compilation, test) for test in spec.tests)
    seeds = range(1, MIXED_RUNS + 1)
    played((Playthrough(entry.name, seed) for entry in spec.entries for seed in seeds), mixed=True)
    for loop in spec.loops:
        total.runs += 1
        if message := compare_loop(pool, kernels, loop.name, {}):
            differ(message)
    return total


def uses_search(spec: Spec, study: Study) -> bool:
    """A search plays hundreds of fights for each command, so parity can afford few of its runs."""
    return any(map(spec.searches, study.policies))
