"""The parity that `verify` checks: as `build` does, but on many more playthroughs."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Final, NamedTuple

from ashdsl.analysis.measurement import Runs
from ashdsl.analysis.playthroughs import playthrough_of_test
from ashdsl.analysis.result import Result, Row, counted
from ashdsl.analysis.runner import Runner, tunables_of
from ashdsl.builtins import NAMED_TARGETS
from ashdsl.diagnostics import Diagnostic, InputError
from ashdsl.harness.kernel import Kernel, KernelError, Target
from ashdsl.harness.parity import MIX, Parity, compare, compare_loop, compare_summaries, sample
from ashdsl.harness.trace import Playthrough
from ashdsl.pipeline.building.parity import LINEUPS, compare_played, compared_targets, searchers
from ashdsl.pipeline.compiling.compilation import Compilation
from ashdsl.pipeline.compiling.targets import kernel_of
from ashdsl.pipeline.storage.files import shown_path
from ashdsl.syntax.source import decode
from ashdsl.wording.phrases import phrase, strerror

KERNEL_FILES: Final[dict[Target, str]] = {"py": "sim.py", "js": "kernel.js"} | {
    target: named.file for target, named in NAMED_TARGETS.items()
}
STUDY_SHARE = 20
"""A study gets one run for so many of `--runs`."""
GUIDED_SHARE = 4
"""One mixed playthrough in so many follows a study's policy, which gets further than chance does."""


class Check(NamedTuple):
    check: str
    name: str
    runs: int
    steps: int
    difference: str | None
    playthrough: Playthrough | None = None
    """It leads to the difference."""


def verify(runner: Runner, compilation: Compilation, seeds: range, folder: Path | None = None) -> Result:
    """Compares freshly compiled kernels, or those in `folder`. It stops at the first difference."""
    compilation.require_sound()
    targets, warnings = compared_targets(compilation)
    if folder:
        targets = [target for target in targets if target in KERNEL_FILES]
        kernels = [_read_kernel(target, folder / KERNEL_FILES[target]) for target in targets]
        advice = phrase("If a file was edited or is stale, `ashdsl build` writes it again.")
    else:
        kernels = list(map(compilation.kernel, targets))
        advice = phrase("This is a bug in ashdsl. Please report it with the spec.")
    place = shown_path(folder or compilation.path)
    checks, failures = [], []
    try:
        for check in _Verifier(runner, compilation, kernels, seeds, folder is None).checks():
            checks.append(check)
            if check.difference:
                if check.playthrough:
                    advice += phrase(
                        "\n       The run: {command}", command=compilation.command_line(check.playthrough)
                    )
                failures.append(Diagnostic("TARGETS_DIFFER", check.difference, place, advice))
                break
    except KernelError as error:
        if not folder:
            raise
        file = shown_path(folder / KERNEL_FILES[error.target])
        failures.append(
            Diagnostic(
                "BAD_KERNEL",
                phrase("It does not run this spec: {message}", message=error.message),
                file,
                advice,
            )
        )

    columns = ("check", "name", "runs", "steps", "equal")
    rows: list[Row] = [
        dict(zip(columns, (*check[:4], not check.difference), strict=True)) for check in checks
    ]
    runs, steps = sum(check.runs for check in checks), sum(check.steps for check in checks)
    summary = {"targets": targets, "runs": runs, "steps": steps, "equal": not failures}
    caption = phrase(
        "{targets}{value}, seeds {seeds}..{seeds2}",
        targets=", ".join(targets),
        value=phrase(" in {place}", place=place) if folder else "",
        seeds=seeds[0],
        seeds2=seeds[-1],
    )
    extent = phrase("{runs} and {commands}", runs=counted(runs, "run"), commands=counted(steps, "command"))
    notes = [] if failures else [phrase("The targets agree on {extent}.", extent=extent)]
    return Result("verify", compilation.spec.name, columns, rows, summary, caption, notes, warnings, failures)


def _read_kernel(target: Target, path: Path) -> Kernel:
    try:
        return kernel_of(target, decode(path.read_bytes(), shown_path(path)).text)
    except OSError as error:
        fix = phrase("Give --kernels the folder that holds {name}, such as generated/NAME.", name=path.name)
        message = phrase("The kernel cannot be read: {reason}.", reason=strerror(error))
        raise InputError(Diagnostic("NO_KERNEL", message, shown_path(path), fix)) from None


@dataclass(frozen=True)
class _Verifier:
    runner: Runner
    compilation: Compilation
    kernels: Sequence[Kernel]
    seeds: range
    is_fresh: bool

    def checks(self) -> Iterator[Check]:
        spec, pool = self.compilation.spec, self.runner.pool
        for entry in spec.entries:
            with self.runner.meter(entry.name, len(self.seeds)) as progress:
                parity = compare(pool, self.kernels, self._mixed(entry.name), True, progress)
            yield _check("mixed", entry.name, parity)
        for study in spec.playable_studies.values():
            runs = Runs.of(self.runner, self.compilation, study.name)
            lineups = [runs.led_by(policy) for policy in sample(study.stand_ins, LINEUPS)]
            yield from map(self._study, lineups or [runs])
        for test in spec.tests:
            playthrough = playthrough_of_test(self.compilation, test)
            yield _check("test", test.name, compare_played(pool, spec, self.kernels, [playthrough]))
        for loop in spec.loops:
            difference = compare_loop(pool, self.kernels, loop.name, self.compilation.tunables)
            yield Check("loop", loop.name, 1, 0, difference)

    def _mixed(self, entry: str) -> Iterator[Playthrough]:
        spec = self.compilation.spec
        studies = [s for s in spec.studies if s.entry == entry and not any(map(spec.searches, s.policies))]
        guides = list({(study.policies, study.pins): study for study in studies}.values())
        for seed in self.seeds:
            turn, place = divmod(seed // len(MIX["rates"]), GUIDED_SHARE)
            if place or not guides:
                yield Playthrough(entry, seed, self.compilation.tunables)
            else:
                guide = guides[turn % len(guides)]
                yield Playthrough(entry, seed, tunables_of(self.compilation, guide), policies=guide.policies)

    def _study(self, runs: Runs) -> Check:
        study, spec = runs.study, self.compilation.spec
        count = 1 if runs.is_slow else -(-len(self.seeds) // STUDY_SHARE)
        playthroughs = list(map(runs.playthrough, sample(runs.job.runs, count)))
        with self.runner.meter(study.name, len(playthroughs)) as progress:
            parity = compare_played(self.runner.pool, spec, self.kernels, playthroughs, progress)
        check = _check(study.role, ", ".join([study.name, *runs.job.stand_ins]), parity)
        reference, *others = searchers(self.kernels) if runs.is_slow else self.kernels
        job = replace(runs.job.part(0, count), kernel=reference)
        for kernel in dict.fromkeys([*others, runs.job.kernel] if self.is_fresh else others):
            if not check.difference:
                check = check._replace(difference=compare_summaries(self.runner.pool, job, kernel))
        return check


def _check(kind: str, name: str, parity: Parity) -> Check:
    found = parity.mismatch
    way = found.playthrough.scripted(found.commands) if found else None
    return Check(kind, name, parity.runs, parity.steps, str(found) if found else None, way)
