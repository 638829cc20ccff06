"""Runs every analysis of a spec, and gathers the report."""

from __future__ import annotations

import shlex
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from ashdsl.analysis.census import take_census
from ashdsl.analysis.comparisons import RunCounts
from ashdsl.analysis.explore import explore
from ashdsl.analysis.faults import Abandoned
from ashdsl.analysis.measurement import Measurement, Runs
from ashdsl.analysis.measuring import measured_result, study_behind
from ashdsl.analysis.result import Result
from ashdsl.analysis.review import review_result
from ashdsl.analysis.rounds import rounds_result
from ashdsl.analysis.runner import changes_tunables
from ashdsl.analysis.showing import Links
from ashdsl.analysis.studies import study_result
from ashdsl.analysis.sweeps import sweep_result
from ashdsl.model.spec import Rounds, Sweep
from ashdsl.pipeline.building.build import Build, BuildOptions
from ashdsl.pipeline.building.built import Built
from ashdsl.pipeline.storage.files import shown_path
from ashdsl.report import findings, sections
from ashdsl.report.comparison_sections import comparison_section
from ashdsl.report.document import Cell, Report, Section
from ashdsl.report.study_sections import StudySection
from ashdsl.wording.phrases import phrase

MOST_LINKED_CELLS = 400
RUNS_SEARCHED_AT_A_POINT = 20


@dataclass(frozen=True)
class Reporter:
    built: Built
    address: str
    """Where the links go: the prototype, as seen from the report."""

    def report(self, variants: Sequence[str] = (), settings: Sequence[str] = ()) -> Report:
        """Raises InputError before any work if the spec asks for too much."""
        changes = ", ".join([*variants, *settings])
        flags = [*(f"--variant={name}" for name in variants), *(f"--set={text}" for text in settings)]
        built, spec = self.built, self.built.compilation.spec
        build = Build(built.runner, BuildOptions([built.compilation.path]), [built])
        warnings = built.compilation.warnings
        failures = [failure for test in built.tests for failure in test.failures]
        found = [Section("tests", "", [], failures=failures)] if failures else []
        results: list[Result] = []
        try:
            for section in self._sections(build, results):
                found.append(section)
        except Abandoned as abandoned:
            found.append(Section("stopped", "", [], failures=abandoned.failures))
            return Report(spec.name, changes, [], found)
        found += [sections.check_section(warnings)] if warnings else []
        arguments = shlex.join([shown_path(built.compilation.path), *flags])
        across = findings.of_studies(self._studies, results, arguments)
        return Report(spec.name, changes, list(self._headline()), found, list(across))

    def explored(self, report: Report, states: int) -> Report:
        """Adds a search of each entry that is played, up to that many states; none for 0."""
        runner, compilation = self.built.runner, self.built.compilation
        spec = compilation.spec
        studies = [] if any(section.kind == "stopped" for section in report.sections) else self._studies
        censuses = {study.result.name: study.census for study in studies}
        alike = [s.measured for s in studies if not changes_tunables(compilation, s.measured.runs.study)]
        taken = {name for each in alike for kind in ("branch", "blocked") for name in each.marked(kind)}
        entries = dict.fromkeys(
            [spec.default_entry, *(s.entry for s in spec.playable_studies.values())] if states else []
        )
        results = [explore(runner, compilation, e, cap=states, censuses=censuses) for e in entries if e]
        stories = {story.name: story for story in spec.stories}
        found = [sections.explore_section(result, taken, stories.get(result.name)) for result in results]
        # A proof takes the place of what was only seen.
        proved = {name for result in results for name in result.summary["unreachable"]}
        across = [finding for finding in report.across if not (finding.about and proved >= {*finding.about})]
        return replace(report, sections=[*report.sections, *found], across=across)

    @cached_property
    def _studies(self) -> list[StudySection]:
        studies = []
        for measured in self.built.measurements.values():
            census = take_census(measured.runs, counts=True)
            result = study_result(measured, census)
            studies.append(StudySection(measured, result, census, self._links, self.address))
        return studies

    @cached_property
    def _links(self) -> Links:
        return Links(self.built.runner)

    def _headline(self) -> Iterator[Cell]:
        measured = self.built.classified.values()
        readings = [r for m in measured for r in m.readings.values() if r.thresholds]
        if crossed := sum(reading.crossed for reading in readings):
            yield Cell(phrase("Outside a threshold: {count:,} metric(s)", count=crossed), tone="broken")
        elif readings:
            whole = all(counts.finished == counts.played for counts in map(RunCounts.of, measured))
            text = phrase("Every threshold holds" if whole else "Thresholds hold in the runs that finished")
            yield Cell(text)
        elif measured:
            yield Cell(phrase("No metric has a threshold"))
        if tests := self.built.tests:
            passed = sum(not test.failures for test in tests)
            words = phrase("{passed:,} of {count:,} test(s) passed", passed=passed, count=len(tests))
            yield Cell(words, tone="plain" if passed == len(tests) else "broken")

    def _sections(self, build: Build, results: list[Result]) -> Iterator[Section]:
        """It adds those of the sweeps and the review to `results`."""
        runner, compilation = self.built.runner, self.built.compilation
        spec, measurements = compilation.spec, self.built.measurements
        studies = [measured.runs for measured in measurements.values()]
        # Other seeds give other values, with no change to the design.
        table = build.classified() if runner.seeds is None else None
        if table and (table.summary["DRIFT"] or table.summary["CROSS"]):
            yield sections.changes_section(table, compilation, studies)
        yield from (study.section() for study in self._studies)
        yield from (comparison_section(compared, self._links) for compared in self.built.comparisons.values())
        for loop in spec.loops:
            yield sections.loop_section(measured_result(runner, compilation, loop), compilation)
        yield from (self._sweep(sweep, results) for sweep in spec.sweeps)
        yield from map(self._rounds, spec.rounds)
        if spec.variants and studies:
            changed = {variant.name: compilation.varied(variant) for variant in spec.variants}
            results.append(review_result(runner, "", measurements, changed))
            yield sections.changes_section(results[-1], compilation, studies)

    def _sweep(self, sweep: Sweep, results: list[Result]) -> Section:
        runner, compilation = self.built.runner, self.built.compilation
        if study_behind(compilation.spec, sweep) is None:
            return sections.loop_sweep_section(measured_result(runner, compilation, sweep), compilation)
        points: list[Measurement] = []

        def keep(measured: Measurement) -> None:
            if len(points) * max(1, len(measured.rows)) < MOST_LINKED_CELLS:
                points.append(measured)

        results.append(sweep_result(runner, compilation, sweep, visit=keep))
        shown = [self._links.to_metrics(measured, RUNS_SEARCHED_AT_A_POINT) for measured in points]
        return sections.sweep_section(results[-1], self.built.measurements[sweep.subject].runs, shown)

    def _rounds(self, rounds: Rounds) -> Section:
        runner, kept = self.built.runner, self.built.compilation
        result = rounds_result(runner, kept, rounds)
        subjects = [kept]
        for step, row in zip(rounds.rounds, result.rows, strict=False):
            subjects.append(kept.varied(step))
            kept = subjects[-1] if row["accepted"] else kept
        links = [self._links.to(s, Runs.of(runner, s, rounds.study).first(rounds.seed)) for s in subjects]
        return sections.rounds_section(result, self.built.measurements[rounds.study], links)
