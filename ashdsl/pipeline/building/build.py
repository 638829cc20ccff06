"""`ashdsl build`: compile, test, check parity, measure, classify and write."""

from __future__ import annotations

import contextlib
import dataclasses
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from ashdsl.analysis.classify import COLUMNS, MetricTable, Shift, classify, count_levels, levels_text
from ashdsl.analysis.faults import Abandoned
from ashdsl.analysis.measurement import Measurement, Runs, is_sampled, measure
from ashdsl.analysis.result import Notice, Result, Row, counted, listed
from ashdsl.analysis.runner import Runner, require_affordable
from ashdsl.analysis.studies import study_failures, study_notices
from ashdsl.diagnostics import Diagnostic, InputError
from ashdsl.harness.kernel import Target
from ashdsl.pipeline.building import generated
from ashdsl.pipeline.building.built import Built
from ashdsl.pipeline.commands.requests import at_commit, open_all
from ashdsl.pipeline.compiling.targets import TARGETS
from ashdsl.pipeline.storage import layout
from ashdsl.pipeline.storage.files import require_writable, shown_path
from ashdsl.pipeline.storage.git import find_commit, require_commit
from ashdsl.pipeline.storage.metrics_file import read_metrics

MOST_STALE_NAMED = 20


@dataclass(frozen=True)
class BuildOptions:
    specs: Sequence[Path] = ()
    """None at all stands for the project's, and then what a deleted spec left is removed."""
    out: Path | None = None
    base: str | None = None
    check: bool = False
    strict: bool = False
    target: Target | None = None


class Build:
    """Making one checks all input, and may raise InputError. Nothing is written before `finish`."""

    def __init__(self, runner: Runner, options: BuildOptions, opened: Sequence[Built] = ()) -> None:
        """`opened` takes the place of `options.specs`, for a caller that has read them itself."""
        self.runner = runner
        self.options = options
        opened = opened or [
            Built(runner, c) for c in open_all(layout.find_specs(options.specs), options.target)
        ]
        paths = [built.compilation.path for built in opened]
        self.specs = {layout.generated_folder(built.compilation.path, options.out): built for built in opened}
        require_apart(paths, options.out)
        require_affordable([count for built in self.specs.values() for count in built.run_counts])
        if options.base is not None:
            require_commit(paths[0], options.base)
        self._orphans = list(self._find_orphans())
        self._before = {folder: self._read_before(folder) for folder in [*self.specs, *self._orphans]}
        self._abandoned: dict[Path, Sequence[Diagnostic]] = {}

    def classified(self, paired: bool = True) -> Result:
        """The table alone, which needs neither parity nor the other analyses.

        `paired` measures the base's spec as well where a metric moved, for the delta's interval.
        """
        rows: list[Row] = []
        warnings: list[Notice] = []
        for folder, built in self.specs.items():
            notices = [Notice(w.code, w.message, place=str(w.place)) for w in built.compilation.warnings]
            with self._unless_abandoned(folder):
                shifts = classify(self._before[folder], built.measurements)
                earlier = self._measure_base(built, shifts) if paired else {}
                rows += [
                    {
                        "spec": folder.name,
                        **shift.row(earlier.get(shift.study), built.measurements.get(shift.study)),
                    }
                    for shift in shifts
                ]
                notices += [notice for shift in shifts for notice in shift.notices()]
                notices += [
                    notice
                    for measured in built.measurements.values()
                    for notice in study_notices(self.runner, measured)
                ]
            warnings += _of_spec(folder, notices)
        for folder in self._orphans:
            rows += [
                {"spec": folder.name, **shift.row(None, None)} for shift in classify(self._before[folder], {})
            ]
        counts = count_levels(rows)
        return Result(
            "build", "", ("spec", *COLUMNS), rows, counts, "", [f"{levels_text(counts, rows)}."], warnings
        )

    def finish(self, classified: Result | None = None) -> Result:
        """Does the rest, and writes the files of each spec whose targets agree."""
        table = classified or self.classified()
        warnings, failures = list(table.warnings), list[Diagnostic]()
        folders: dict[Path, Mapping[str, str]] = {folder: {} for folder in self._orphans}
        tests, passed, runs, steps = 0, 0, 0, 0
        for folder, built in self.specs.items():
            with self._unless_abandoned(folder):
                if folder not in self._abandoned:
                    failures += self._failures(built)
                    warnings += _of_spec(folder, _analysis_notices(built))
                    tests += len(built.tests)
                    passed += sum(not test.failures for test in built.tests)
                    runs, steps = runs + built.parity.runs, steps + built.parity.steps
                    if not built.parity.failures:
                        folders[folder] = built.files
            failures += self._abandoned.get(folder, ())
        if self.options.strict and table.summary["CROSS"]:
            message = (
                f"{counted(table.summary['CROSS'], 'metric')} crossed a threshold, and --strict allows none."
            )
            failures.append(Diagnostic("STRICT", message))

        agree = not any(failure.code == "TARGETS_DIFFER" for failure in failures)
        summary = {
            **table.summary,
            "parity": {"runs": runs, "steps": steps, "targets": list(TARGETS), "equal": agree},
            "tests": {"passed": passed, "failed": tests - passed},
        }
        notes = [*table.notes, *([f"{passed:,} of {counted(tests, 'test')} passed."] if tests else [])]
        if agree and runs:
            notes.append(
                f"{', '.join(TARGETS)} agree on {counted(runs, 'run')} and {counted(steps, 'step')}."
            )
        notes += [f"Left {shown_path(folder)} as it was." for folder in self.specs if folder not in folders]
        result = dataclasses.replace(
            table, summary=summary, notes=notes, warnings=warnings, failures=failures
        )
        return _compared(result, folders) if self.options.check else _written(result, folders)

    @contextlib.contextmanager
    def _unless_abandoned(self, folder: Path) -> Iterator[None]:
        try:
            yield
        except Abandoned as abandoned:
            self._abandoned[folder] = abandoned.failures

    def _failures(self, built: Built) -> list[Diagnostic]:
        return [
            *(failure for test in built.tests for failure in test.failures),
            *(
                failure
                for measured in built.measurements.values()
                for failure in study_failures(self.runner, measured)
            ),
            *built.parity.failures,
            *(
                failure
                for result in built.analyses
                for failure in result.failures
                if failure.code != "BROKEN_INVARIANT"
            ),
        ]

    def _find_orphans(self) -> Iterator[Path]:
        if self.options.specs or self.options.out:
            return
        root = next(iter(self.specs)).parent
        for folder in sorted(root.iterdir()) if root.is_dir() else ():
            has_spec = any(
                (root.parent / place / f"{folder.name}.ash").exists() for place in (layout.SPECS, ".")
            )
            if not has_spec and generated.written_before(folder):
                yield folder

    def _read_before(self, folder: Path) -> MetricTable:
        path, base = folder / layout.METRICS, self.options.base or "HEAD"
        require_writable(path)
        places = [path]
        if self.options.base and self.options.out:
            # A base that was asked for is meant, even when the files go elsewhere.
            places.append(layout.generated_folder(self.specs[folder].compilation.path) / layout.METRICS)
        for place in places:
            commit = find_commit(place.parent, base)
            if not commit or (data := commit.get(place)) is None:
                continue
            fix = "Mend the file or delete it, commit that, and build again."
            if self.options.base:
                fix = "Give a `--base` whose table is sound."
            return read_metrics(data, f"{base}:{shown_path(place)}", fix)
        if not path.exists():
            return {}
        return read_metrics(
            path.read_bytes(), shown_path(path), "Mend the line, or delete the file to start afresh."
        )

    def _measure_base(self, built: Built, shifts: Sequence[Shift]) -> dict[str, Measurement]:
        studies = {
            shift.study: None
            for shift in shifts
            if shift.delta
            and built.measurements[shift.study].blocks
            and is_sampled(built.measurements[shift.study].rows[shift.metric][0])
        }
        # The intervals are an extra, so a base that cannot be measured stops nothing.
        with contextlib.suppress(InputError, Abandoned):
            if studies and (base := at_commit(built.compilation, self.options.base or "HEAD")):
                shared = [study.name for study in base.spec.studies if study.name in studies]
                return {name: measure(self.runner, Runs.of(self.runner, base, name)) for name in shared}
        return {}


def require_apart(specs: Sequence[Path], out: Path | None) -> None:
    owners: dict[str, Path] = {}
    for spec in specs:
        folder = layout.generated_folder(spec, out)
        if (owner := owners.setdefault(str(folder).casefold(), spec)) is not spec:
            message = f"`{owner}` and `{spec}` would both be built into `{shown_path(folder)}`."
            raise InputError(Diagnostic("SAME_NAME", message, fix="Rename one of them."))


def _of_spec(folder: Path, notices: Sequence[Notice]) -> list[Notice]:
    return [notice.within("", spec=folder.name) for notice in notices]


def _analysis_notices(built: Built) -> list[Notice]:
    """A sweep or rounds crosses a threshold on purpose, so only the spec as written gives a CROSS."""
    notices = (notice for result in built.analyses for notice in result.warnings)
    kept = ("BASELINE_MARGIN", "DESIGN_POINT_LOST")
    return list({notice.message: notice for notice in notices if notice.code in kept}.values())


def _written(result: Result, folders: Mapping[Path, Mapping[str, str]]) -> Result:
    updates = generated.synchronise(folders)
    written = [shown_path(update.path) for update in updates if update.new is not None]
    removed = [shown_path(update.path) for update in updates if update.new is None]
    note = f"Wrote {counted(len(written), 'file')}" + (f" and removed {len(removed):,}." if removed else ".")
    summary = {**result.summary, "written": written, "removed": removed}
    notes = [note] if updates else ["The generated files were up to date."] if folders else []
    return dataclasses.replace(result, summary=summary, notes=[*result.notes, *notes])


def _compared(result: Result, folders: Mapping[Path, Mapping[str, str]]) -> Result:
    updates = [update for folder, files in folders.items() for update in generated.updates(folder, files)]
    stale = [shown_path(update.path) for update in updates]
    summary = {**result.summary, "stale": stale, "diff": "".join(update.diff() for update in updates)}
    if not stale:
        notes = ["The generated files are up to date."] if folders else []
        return dataclasses.replace(result, summary=summary, notes=[*result.notes, *notes])
    message = (
        f"A build would change {counted(len(stale), 'generated file')}: {listed(stale, MOST_STALE_NAMED)}."
    )
    failure = Diagnostic("STALE", message, fix="Run `ashdsl build`, and commit what it writes.")
    return dataclasses.replace(result, summary=summary, failures=[*result.failures, failure])
