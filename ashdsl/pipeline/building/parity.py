"""The parity that `build` checks: a sample of each kind of playthrough, on every target."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from ashdsl.analysis.comparisons import Measured
from ashdsl.analysis.measurement import Runs
from ashdsl.analysis.playthroughs import playthrough_of_test
from ashdsl.analysis.result import Notice
from ashdsl.analysis.runner import Runner
from ashdsl.builtins import NAMED_TARGETS
from ashdsl.diagnostics import Diagnostic
from ashdsl.harness.kernel import Kernel, Target
from ashdsl.harness.parity import DEPTH, Parity, compare, compare_loop, compare_summaries, sample
from ashdsl.harness.pool import Pool, Progress
from ashdsl.harness.trace import Playthrough
from ashdsl.model.spec import Spec
from ashdsl.pipeline.compiling.compilation import Compilation
from ashdsl.pipeline.compiling.hosts import NoRuntimeError, find_runtime
from ashdsl.pipeline.compiling.targets import REFERENCE_TARGET, TARGETS
from ashdsl.wording.phrases import phrase

STUDY_RUNS = 8
LINEUPS = 3
"""Of a tournament, an impact or a sweep over policies. Each gets one run."""
LAST_DECISIONS = 2
MIXED_RUNS = 4
MIXED_DEPTH = 100
SHOWN_BYTES = 4000
"""For each command, how much of views and saves is compared. `verify` compares them all."""


@dataclass
class BuildParity:
    targets: list[Target]
    warnings: list[Notice]
    runs: int = 0
    steps: int = 0
    hashes: dict[str, str] = field(default_factory=dict)
    """By study."""
    failures: list[Diagnostic] = field(default_factory=list)


def compared_targets(compilation: Compilation) -> tuple[list[Target], list[Notice]]:
    """The reference comes first. A target of the spec's that cannot be run here gets a warning instead."""
    targets, warnings = [REFERENCE_TARGET, *TARGETS], []
    for target in compilation.spec.targets:
        try:
            find_runtime(target)
            targets.append(target)
        except NoRuntimeError as error:
            message = phrase(
                "{file} was not checked against the other targets.", file=NAMED_TARGETS[target].file
            )
            warnings.append(Notice("NOT_CHECKED", message, {"target": target}, fix=str(error)))
    return list(dict.fromkeys([*targets, compilation.target or REFERENCE_TARGET])), warnings


def searchers(kernels: Sequence[Kernel]) -> list[Kernel]:
    """Those that are sure to be fast enough for a policy that searches."""
    return [kernel for kernel in kernels if kernel.target != REFERENCE_TARGET and not kernel.host]


def check_parity(
    runner: Runner, compilation: Compilation, measurements: Mapping[str, Measured]
) -> BuildParity:
    spec, pool = compilation.spec, runner.pool
    total = BuildParity(*compared_targets(compilation))
    kernels = list(map(compilation.kernel, total.targets))

    def differ(message: object) -> None:
        fix = phrase("This is a bug in ashdsl, not in your spec. Please report it, with the spec.")
        total.failures.append(Diagnostic("TARGETS_DIFFER", str(message), compilation.path.as_posix(), fix))

    def played(playthroughs: Iterable[Playthrough], mixed: bool = False) -> str:
        if mixed:
            parity = compare(pool, kernels, playthroughs, True, depth=MIXED_DEPTH, allowance=SHOWN_BYTES)
        else:
            parity = compare_played(pool, spec, kernels, list(playthroughs), allowance=SHOWN_BYTES)
        total.runs += parity.runs
        total.steps += parity.steps
        if parity.mismatch:
            differ(parity.mismatch)
        return parity.hash

    def studied(lineups: Sequence[Runs], most: int) -> str:
        counts = [(runs, 1 if runs.is_slow else most) for runs in lineups]
        digest = played(runs.playthrough(run) for runs, n in counts for run in sample(runs.job.runs, n))
        for runs, count in counts:
            job = runs.job.part(0, count)
            for other in searchers(kernels)[:1] if runs.is_slow else [kernels[0], *kernels[len(TARGETS) :]]:
                if not total.failures and (message := compare_summaries(pool, job, other)):
                    differ(message)
        return digest

    for name, measured in measurements.items():
        lineups = [part.runs for part in sample(measured.parts, LINEUPS)]
        total.hashes[name] = studied(lineups, 1 if measured.runs.study.stand_ins else STUDY_RUNS)
    for trial in filter(None, (sweep.trial for sweep in spec.sweeps)):
        studied(
            list(map(Runs.of(runner, compilation, trial.name).led_by, sample(trial.stand_ins, LINEUPS))), 1
        )
    played(playthrough_of_test(compilation, test) for test in spec.tests)
    seeds = range(1, MIXED_RUNS + 1)
    played((Playthrough(entry.name, seed) for entry in spec.entries for seed in seeds), mixed=True)
    for loop in spec.loops:
        total.runs += 1
        if message := compare_loop(pool, kernels, loop.name, {}):
            differ(message)
    return total


def compare_played(
    pool: Pool,
    spec: Spec,
    kernels: Sequence[Kernel],
    playthroughs: Sequence[Playthrough],
    progress: Progress | None = None,
    allowance: int | None = None,
) -> Parity:
    """Python or Lua would take minutes over a run of a policy that searches. So they are sent the commands
    that the others chose, and search only for the last few, where playouts are short."""
    slow = [each for each in playthroughs if any(map(spec.searches, each.policies))]
    if not slow:
        return compare(pool, kernels, playthroughs, progress=progress, allowance=allowance)
    fast = searchers(kernels)
    parity = compare(pool, fast, playthroughs, progress=progress, allowance=allowance)
    for each in playthroughs:
        if parity.mismatch:
            break
        depth = DEPTH
        if each in slow:
            (recording,) = pool.recordings(fast[-1], [each])
            depth = min(len(recording.commands), DEPTH)
            each = replace(each, commands=recording.commands[:-LAST_DECISIONS])
        again = compare(pool, kernels, [each], depth=depth, allowance=allowance)
        parity = replace(parity, mismatch=again.mismatch)
    return parity
