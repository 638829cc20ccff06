"""Runs every analysis of a spec, and gathers the report."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from ashdsl.analysis.census import take_census
from ashdsl.analysis.faults import Abandoned
from ashdsl.analysis.measurement import Measurement, Runs
from ashdsl.analysis.measuring import measured_result, study_behind
from ashdsl.analysis.result import Notice
from ashdsl.analysis.review import review_result
from ashdsl.analysis.rounds import rounds_result
from ashdsl.analysis.showing import Links
from ashdsl.analysis.studies import study_result
from ashdsl.analysis.sweeps import sweep_result
from ashdsl.model.spec import Rounds, Sweep
from ashdsl.pipeline.building.build import Build, BuildOptions
from ashdsl.pipeline.building.built import Built
from ashdsl.pipeline.commands.exploration import explore
from ashdsl.report import sections
from ashdsl.report.document import Cell, Report, Section
from ashdsl.report.study_sections import StudySection
from ashdsl.report.words import phrase

MOST_LINKED_CELLS = 400
RUNS_SEARCHED_AT_A_POINT = 20


@dataclass(frozen=True)
class Reporter:
    built: Built
    address: str
    """Where the links go: the prototype, as seen from the report."""

    def report(self, changes: str = "") -> Report:
        """Raises InputError before any work if the spec asks for too much."""
        built, spec = self.built, self.built.compilation.spec
        build = Build(built.runner, BuildOptions([built.compilation.path]), [built])
        warnings = [Notice.of(warning) for warning in built.compilation.warnings]
        failures = [failure for test in built.tests for failure in test.failures]
        found = [Section("tests", "", [], failures=failures, is_marked=True)] if failures else []
        try:
            for section in self._sections(build):
                found.append(section)
        except Abandoned as abandoned:
            found.append(Section("stopped", "", [], failures=abandoned.failures, is_marked=True))
            return Report(spec.name, changes, [], found)
        found += [Section("check", "", [], warnings)] if warnings else []
        return Report(spec.name, changes, list(self._headline()), found)

    def explored(self, report: Report, states: int) -> Report:
        """Adds a search of each entry that is played, up to that many states; none for 0."""
        runner, compilation = self.built.runner, self.built.compilation
        spec = compilation.spec
        entries = dict.fromkeys([spec.default_entry, *(study.entry for study in spec.studies)])
        results = [explore(runner, compilation, entry, cap=states) for entry in entries if entry and states]
        return replace(report, sections=[*report.sections, *map(sections.explore_section, results)])

    @cached_property
    def _links(self) -> Links:
        return Links(self.built.runner)

    def _headline(self) -> Iterator[Cell]:
        readings = [r for m in self.built.measurements.values() for r in m.readings.values() if r.thresholds]
        if crossed := sum(reading.crossed for reading in readings):
            yield Cell(phrase("Outside a threshold: {count:,} metric(s)", count=crossed), tone="broken")
        elif readings:
            yield Cell(phrase("Every threshold holds"))
        if tests := self.built.tests:
            passed = sum(not test.failures for test in tests)
            words = phrase("{passed:,} of {count:,} test(s) passed", passed=passed, count=len(tests))
            yield Cell(words, tone="plain" if passed == len(tests) else "broken")

    def _sections(self, build: Build) -> Iterator[Section]:
        runner, compilation = self.built.runner, self.built.compilation
        spec, measurements = compilation.spec, self.built.measurements
        studies = [measured.runs for measured in measurements.values()]
        # Other seeds give other values, with no change to the design.
        table = build.classified() if runner.seeds is None else None
        if table and (table.summary["DRIFT"] or table.summary["CROSS"]):
            yield sections.changes_section(table, compilation, studies)
        for measured in measurements.values():
            census = take_census(runner, measured.runs, counts=True)
            result = study_result(runner, measured, census)
            yield StudySection(measured, result, census, self._links, self.address).section()
        for loop in spec.loops:
            yield sections.loop_section(measured_result(runner, compilation, loop), compilation)
        yield from map(self._sweep, spec.sweeps)
        yield from map(self._rounds, spec.rounds)
        if spec.variants and studies:
            changed = {variant.name: compilation.varied(variant) for variant in spec.variants}
            yield sections.changes_section(
                review_result(runner, "", measurements, changed), compilation, studies
            )

    def _sweep(self, sweep: Sweep) -> Section:
        runner, compilation = self.built.runner, self.built.compilation
        if study_behind(compilation.spec, sweep) is None:
            return sections.loop_sweep_section(measured_result(runner, compilation, sweep), compilation)
        points: list[Measurement] = []

        def keep(measured: Measurement) -> None:
            if len(points) * max(1, len(measured.rows)) < MOST_LINKED_CELLS:
                points.append(measured)

        result = sweep_result(runner, compilation, sweep, keep)
        shown = [self._links.to_metrics(measured, RUNS_SEARCHED_AT_A_POINT) for measured in points]
        return sections.sweep_section(result, self.built.measurements[sweep.subject].runs, shown)

    def _rounds(self, rounds: Rounds) -> Section:
        runner, kept = self.built.runner, self.built.compilation
        result = rounds_result(runner, kept, rounds)
        subjects = [kept]
        for step, row in zip(rounds.rounds, result.rows, strict=False):
            subjects.append(kept.varied(step))
            kept = subjects[-1] if row["accepted"] else kept
        links = []
        for subject in subjects:
            runs = Runs.of(runner, subject, rounds.study)
            first = runs.playthrough(runs.job.runs[0])
            links.append(self._links.to(subject, first if runs.file else replace(first, seed=rounds.seed)))
        return sections.rounds_section(result, self.built.measurements[rounds.study].runs, links)
