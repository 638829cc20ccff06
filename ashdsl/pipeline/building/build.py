"""`ashdsl build`: compile, test, check parity, measure, classify and write."""

from __future__ import annotations

import contextlib
import functools
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from ashdsl.analysis.classify import COLUMNS, Shift, classify, count_levels, levels_text
from ashdsl.analysis.comparisons import Measured, RunCounts
from ashdsl.analysis.faults import Abandoned
from ashdsl.analysis.impacts import Effects
from ashdsl.analysis.measurement import Runs, measure
from ashdsl.analysis.measuring import compare
from ashdsl.analysis.result import Notice, Result, Row, counted, listed
from ashdsl.analysis.runner import Runner, require_affordable
from ashdsl.analysis.studies import THRESHOLD_FIX, study_failures, study_notices
from ashdsl.diagnostics import Diagnostic, InputError, is_meant
from ashdsl.harness.kernel import Target
from ashdsl.pipeline.building import generated
from ashdsl.pipeline.building.baseline import Baseline, base_json, base_text, find_baseline
from ashdsl.pipeline.building.built import Built
from ashdsl.pipeline.commands.requests import at_commit, open_all
from ashdsl.pipeline.compiling.compilation import Compilation
from ashdsl.pipeline.compiling.rebuild import retuning
from ashdsl.pipeline.compiling.targets import TARGETS
from ashdsl.pipeline.storage import layout
from ashdsl.pipeline.storage.files import shown_path
from ashdsl.pipeline.storage.git import find_commit, require_commit
from ashdsl.wording.phrases import joined, phrase

MOST_NAMED = 20
BLOCKED_RUNS = phrase("{blocked:,} of {runs:,} in study {study} of {spec}")


@dataclass(frozen=True)
class BuildOptions:
    specs: Sequence[Path] = ()
    """None at all stands for the project's, and then what a deleted spec left is removed."""
    out: Path | None = None
    base: str | None = None
    check: bool = False
    strict: bool = False
    target: Target | None = None
    fail_on_broken: bool = False


class Build:
    """Making one checks all input, and may raise InputError. Nothing is written before `finish`."""

    def __init__(self, runner: Runner, options: BuildOptions, opened: Sequence[Built] = ()) -> None:
        """`opened` takes the place of `options.specs`, for a caller that has read them itself."""
        self.runner = runner
        self.options = options
        if not opened:
            opened = [Built(runner, c) for c in open_all(layout.find_specs(options.specs), options.target)]
        paths = [built.compilation.path for built in opened]
        self.specs = {layout.generated_folder(built.compilation.path, options.out): built for built in opened}
        require_apart(paths, options.out)
        require_affordable([count for built in self.specs.values() for count in built.run_counts])
        if options.base is not None:
            require_commit(paths[0], options.base)
        self._orphans = list(self._find_orphans())
        self._before = {
            folder: find_baseline(folder, built.compilation.path, options.base)
            for folder, built in self.specs.items()
        }
        self._gone = self._read_gone()
        self._abandoned: dict[Path, Sequence[Diagnostic]] = {}
        self._at_base = functools.cache(functools.partial(at_commit, name=options.base or "HEAD"))
        """The intervals and the warnings about saves share one compilation of it."""

    def classified(self, quick: bool = False) -> Result:
        """The table alone, which needs neither parity nor the other analyses.

        Where a metric moved, the base's spec is measured as well, for the delta's interval. A `quick` table
        does without that, and without tournaments and impacts.
        """
        rows: list[Row] = []
        warnings = list({b.warning.message: b.warning for b in self._before.values() if b.warning}.values())
        for folder, built in self.specs.items():
            notices = [Notice(w.code, w.message, place=str(w.place)) for w in built.compilation.warnings]
            with self._unless_abandoned(folder):
                now = built.measurements if quick else built.classified
                later = {each.name for each in built.compilation.spec.comparisons} - now.keys()
                shifts = [s for s in classify(self._before[folder].table, now) if s.study not in later]
                earlier = {} if quick else self._measure_base(built, shifts)
                for shift in shifts:
                    row = shift.row(earlier.get(shift.study), now.get(shift.study))
                    rows.append({"spec": folder.name, **row})
                    notices += shift.notices()
                for measured in now.values():
                    meant = _is_meant_to_block(measured)
                    notices += [n for n in study_notices(measured) if not (meant and n.code == "BLOCKED")]
            warnings += _of_spec(folder, notices)
        for folder, found in self._gone.items():
            rows += [{"spec": folder.name, **shift.row(None, None)} for shift in classify(found.table, {})]
        counts, baselines = count_levels(rows), self._before | self._gone
        summary = {**counts, "base": base_json(baselines, self.options.base)}
        notes = [levels_text(counts, rows) + "."]
        return Result("build", "", ("spec", *COLUMNS), rows, summary, base_text(baselines), notes, warnings)

    def finish(self, classified: Result | None = None) -> Result:
        """Does the rest, and writes the files of each spec whose targets agree."""
        table = classified or self.classified()
        failures, warnings = self._gate(table)
        warnings += table.warnings
        folders: dict[Path, Mapping[str, str]] = {folder: {} for folder in self._orphans}
        blocked: list[Row] = []
        targets = dict.fromkeys(TARGETS)
        tests, passed, runs, steps = 0, 0, 0, 0
        for folder, built in self.specs.items():
            with self._unless_abandoned(folder):
                if folder not in self._abandoned:
                    blocked += _blocked(folder, built)
                    failures += _failures(built)
                    warnings += _of_spec(folder, _analysis_notices(built))
                    warnings += _of_spec(folder, [*built.parity.warnings, *self._lost_saves(folder)])
                    targets |= dict.fromkeys(built.parity.targets)
                    tests += len(built.tests)
                    passed += sum(not test.failures for test in built.tests)
                    runs, steps = runs + built.parity.runs, steps + built.parity.steps
                    if not built.parity.failures:
                        folders[folder] = built.files
            failures += self._abandoned.get(folder, ())

        agree = not any(failure.code == "TARGETS_DIFFER" for failure in failures)
        summary = {
            **table.summary,
            "blocked": blocked,
            "parity": {"runs": runs, "steps": steps, "targets": list(targets), "equal": agree},
            "tests": {"passed": passed, "failed": tests - passed},
        }
        notes = list(table.notes)
        if stuck := [phrase(BLOCKED_RUNS, **row) for row in blocked if not row["meant"]]:
            notes.append(
                phrase("Runs are blocked, and the metrics leave them out: {stuck}.", stuck=listed(stuck))
            )
            if self.options.fail_on_broken:
                message = phrase("--fail-on broken allows no blocked run: {stuck}.", stuck=listed(stuck))
                fix = phrase("Give them a way on, or put `# meant: BLOCKED` on the study's first line.")
                failures.append(Diagnostic("BLOCKED_RUNS", message, fix=fix))
        notes += (
            [phrase("{passed:,} of {tests} passed.", passed=passed, tests=counted(tests, "test"))]
            if tests
            else []
        )
        if agree and runs:
            extent = phrase("{runs} and {steps}", runs=counted(runs, "run"), steps=counted(steps, "step"))
            notes.append(phrase("{targets} agree on {extent}.", targets=", ".join(targets), extent=extent))
        notes += [
            phrase("Left {path} as it was.", path=shown_path(folder))
            for folder in self.specs
            if folder not in folders
        ]
        result = replace(table, summary=summary, notes=notes, warnings=warnings, failures=failures)
        (_compare if self.options.check else _write)(result, folders)
        return result

    @contextlib.contextmanager
    def _unless_abandoned(self, folder: Path) -> Iterator[None]:
        try:
            yield
        except Abandoned as abandoned:
            self._abandoned[folder] = abandoned.failures

    def _find_orphans(self) -> Iterator[Path]:
        if self.options.specs or self.options.out:
            return
        root = next(iter(self.specs)).parent
        for folder in sorted(root.iterdir()) if root.is_dir() else ():
            specs = (
                root.parent / place / f"{folder.name}.{end}"
                for place in (layout.SPECS, ".")
                for end in ("ash", "ink")
            )
            if not any(spec.exists() for spec in specs) and generated.written_before(folder):
                yield folder

    def _read_gone(self) -> dict[Path, Baseline]:
        """The tables of the specs that were deleted, and not renamed."""
        folders, (first, found) = list(self._orphans), next(iter(self._before.items()))
        if self.options.base and found.commit and not self.options.specs and not self.options.out:
            lost = map(layout.generated_folder, found.commit.lost_specs)
            folders += [folder for folder in lost if folder.parent == first.parent]
        taken = {*self.specs, *(found.path.parent for found in self._before.values() if found.path)}
        gone = {f: find_baseline(f, None, self.options.base) for f in folders if f not in taken}
        return {folder: found for folder, found in gone.items() if found.path}

    def _is_uncompared(self, folder: Path, rows: Sequence[Row]) -> bool:
        """Whether no CROSS was possible: there is no table, or it can only be this very spec's own."""
        found, compilation = self._before[folder], self.specs[folder].compilation
        if any(row["level"] in ("DRIFT", "CROSS") for row in rows if row["spec"] == folder.name):
            return False
        if found.source != "commit" or not found.commit:
            return True
        head = find_commit(found.commit.root, "HEAD")
        if head is None or head.hash != found.commit.hash:
            return False
        return Compilation.open(compilation.path, read=head.read).origin.key == compilation.origin.key

    def _gate(self, table: Result) -> tuple[list[Diagnostic], list[Notice]]:
        """What `--strict` and `--fail-on` make of the table."""
        failures, warnings = [], []
        if self.options.strict and (crossed := table.summary["CROSS"]):
            message = phrase(
                "{metrics} crossed a threshold, and --strict allows none.", metrics=counted(crossed, "metric")
            )
            failures.append(Diagnostic("STRICT", message, fix=THRESHOLD_FIX))
        elif self.options.strict and all(self._is_uncompared(folder, table.rows) for folder in self.specs):
            message = phrase("--strict has nothing to compare: the base has no table, or has this very one.")
            fix = phrase('Name an earlier commit, as in `--base "$(git merge-base origin/main HEAD)"`.')
            warnings.append(Notice("NOTHING_TO_COMPARE", message, fix=fix))
        broken = [
            phrase("{study}.{metric} of {spec}", study=row["study"], metric=row["metric"], spec=row["spec"])
            for row in table.rows
            if row["crossed"]
        ]
        if self.options.fail_on_broken and broken:
            message = phrase("--fail-on broken allows no broken threshold: {broken}.", broken=listed(broken))
            failures.append(Diagnostic("BROKEN_THRESHOLD", message, fix=THRESHOLD_FIX))
        return failures, warnings

    def _lost_saves(self, folder: Path) -> list[Notice]:
        now, base = self.specs[folder].compilation, self.options.base or "HEAD"
        # A base that no longer compiles has no saves to speak for.
        with contextlib.suppress(InputError):
            earlier = self._at_base(now) if self._before[folder].commit else None
            if earlier and earlier.origin.key != now.origin.key and retuning(earlier.spec, now.spec) is None:
                from ashdsl.pipeline.building.old_saves import save_warnings

                return list(
                    save_warnings(
                        earlier.program,
                        now.program,
                        phrase("A save of {name} from {base}", name=now.spec.name, base=base),
                    )
                )
        return []

    def _measure_base(self, built: Built, shifts: Sequence[Shift]) -> dict[str, Measured]:
        now, runner = built.classified, self.runner
        moved = {s.study for s in shifts if s.delta and now[s.study].jackknife(s.metric)}
        # The intervals are an extra, so a base that cannot be measured stops nothing.
        with contextlib.suppress(InputError, Abandoned):
            if moved and (base := self._at_base(built.compilation)):
                studies = [study.name for study in base.spec.studies if study.name in moved]
                return {
                    **{name: measure(Runs.of(runner, base, name)) for name in studies},
                    **{c.name: compare(runner, base, c) for c in base.spec.comparisons if c.name in moved},
                }
        return {}


def require_apart(specs: Sequence[Path], out: Path | None) -> None:
    owners: dict[str, Path] = {}
    for spec in specs:
        folder = layout.generated_folder(spec, out)
        if (owner := owners.setdefault(str(folder).casefold(), spec)) is not spec:
            message = phrase(
                "`{owner}` and `{spec}` would both be built into `{path}`.",
                owner=owner,
                spec=spec,
                path=shown_path(folder),
            )
            raise InputError(Diagnostic("SAME_NAME", message, fix=phrase("Rename one of them.")))


def _failures(built: Built) -> Iterator[Diagnostic]:
    yield from (failure for test in built.tests for failure in test.failures)
    yield from (failure for measured in built.classified.values() for failure in study_failures(measured))
    yield from built.parity.failures
    yield from (f for result in built.analyses for f in result.failures if f.code != "BROKEN_INVARIANT")


def _blocked(folder: Path, built: Built) -> Iterator[Row]:
    for name, measured in built.classified.items():
        if (counts := RunCounts.of(measured)).blocked:
            sizes = {"blocked": counts.blocked, "runs": counts.played}
            yield {"spec": folder.name, "study": name, **sizes, "meant": _is_meant_to_block(measured)}


def _is_meant_to_block(measured: Measured) -> bool:
    """An impact also goes by what its study says."""
    study, spec = measured.runs.study, measured.runs.subject.spec
    names = [study.name, *([measured.impact.subject] if isinstance(measured, Effects) else [])]
    return any(is_meant("BLOCKED", spec.playable_studies[name].span) for name in names)


def _of_spec(folder: Path, notices: Sequence[Notice]) -> list[Notice]:
    return [notice.within("", spec=folder.name) for notice in notices]


def _analysis_notices(built: Built) -> list[Notice]:
    """A sweep or rounds crosses a threshold on purpose, so only the spec as written gives a CROSS."""
    meant = {s.name for s in built.compilation.spec.sweeps if is_meant("DESIGN_POINT_LOST", s.span)}
    notices = (n for result in built.analyses for n in result.warnings if n.details.get("sweep") not in meant)
    kept = ("BASELINE_MARGIN", "DESIGN_POINT_LOST")
    found = {notice.message: notice for notice in notices if notice.code in kept}.values()
    # A loop that settles in time is nothing to warn of.
    return [replace(n, is_quiet=(turns := n.details.get("margin")) is not None and turns >= 0) for n in found]


def _write(result: Result, folders: Mapping[Path, Mapping[str, str]]) -> None:
    updates = generated.synchronise(folders)
    written = [shown_path(update.path) for update in updates if update.new is not None]
    removed = [shown_path(update.path) for update in updates if update.new is None]
    note = phrase("Wrote {files}", files=counted(len(written), "file")) + (
        phrase(" and removed {number:,}.", number=len(removed)) if removed else "."
    )
    result.summary |= {"written": written, "removed": removed}
    result.notes += [note] if updates else [phrase("The generated files were up to date.")] if folders else []


def _compare(result: Result, folders: Mapping[Path, Mapping[str, str]]) -> None:
    updates = [update for folder, files in folders.items() for update in generated.updates(folder, files)]
    stale = [shown_path(update.path) for update in updates]
    result.summary |= {"stale": stale, "diff": joined("", *(update.diff() for update in updates))}
    if stale:
        message = phrase(
            "A build would change {files}: {stale}.",
            files=counted(len(stale), "generated file"),
            stale=listed(stale, MOST_NAMED),
        )
        fix = phrase("Run `ashdsl build`, and commit what it writes.")
        result.failures.append(Diagnostic("STALE", message, fix=fix))
    elif folders:
        result.notes.append(phrase("The generated files are up to date."))
