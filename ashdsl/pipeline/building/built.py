"""All that a build finds out about one spec, and the list of the files that it generates."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property

from ashdsl.analysis.classify import metric_table
from ashdsl.analysis.comparisons import Comparison, Measured
from ashdsl.analysis.measurement import Measurement
from ashdsl.analysis.measuring import Measurable, measurables, measure_comparisons, measured_result, run_count
from ashdsl.analysis.playthroughs import TestOutcome, run_result, run_tests
from ashdsl.analysis.result import Result
from ashdsl.analysis.review import measure_studies, review_result
from ashdsl.analysis.rounds import TIMINGS
from ashdsl.analysis.runner import Runner
from ashdsl.builtins import NAMED_TARGETS
from ashdsl.pipeline.building.parity import BuildParity, check_parity
from ashdsl.pipeline.compiling.cache import DiskCache
from ashdsl.pipeline.compiling.compilation import Compilation
from ashdsl.pipeline.storage.layout import DIGESTS, METRICS, PROTOTYPE
from ashdsl.pipeline.storage.metrics_file import metrics_text
from ashdsl.report.spreadsheet import to_csv
from ashdsl.web.prototype import prototype_html

DIGESTS_HEADER = "# ashdsl digests, format 1"


@dataclass(frozen=True, eq=False)
class Built:
    """Each part is worked out when it is first asked for, and may raise `Abandoned`."""

    runner: Runner
    compilation: Compilation

    @property
    def run_counts(self) -> list[int]:
        spec = self.compilation.spec
        own = [run_count(self.runner, self.compilation, item) for item in measurables(spec).values()]
        return own + own[: len(spec.studies)] * len(spec.variants)

    @cached_property
    def measurements(self) -> dict[str, Measurement]:
        return measure_studies(self.runner, self.compilation)

    @cached_property
    def comparisons(self) -> dict[str, Comparison]:
        return measure_comparisons(self.runner, self.compilation)

    @property
    def classified(self) -> dict[str, Measured]:
        """All that has metrics in `metrics.csv`."""
        return {**self.measurements, **self.comparisons}

    @cached_property
    def tests(self) -> list[TestOutcome]:
        return run_tests(self.runner, self.compilation)

    @cached_property
    def parity(self) -> BuildParity:
        return check_parity(self.runner, self.compilation, self.classified)

    @cached_property
    def rounds(self) -> dict[str, Result]:
        return {item.name: self._analysed(item) for item in self.compilation.spec.rounds}

    @cached_property
    def analyses(self) -> list[Result]:
        spec, analysed = self.compilation.spec, self._analysed
        return [*map(analysed, spec.loops), *map(analysed, spec.sweeps), *self.rounds.values()]

    def _analysed(self, item: Measurable) -> Result:
        return measured_result(self.runner, self.compilation, item, intervals=False)

    @cached_property
    def tables(self) -> dict[str, Result]:
        """By the name of its file in `tables/`."""
        compilation, spec = self.compilation, self.compilation.spec
        found = []
        for result in self.analyses:
            columns = [name for name in result.columns if result.kind != "rounds" or name not in TIMINGS]
            found.append((result.name, replace(result, columns=columns)))
        found += [(name, compared.table(explained=False)) for name, compared in self.comparisons.items()]
        for name, measured in self.measurements.items():
            if len((runs := measured.runs).job.runs) == 1:
                playthrough = runs.playthrough(runs.job.runs[0])
                if (trace := runs.play(playthrough)).status.ledger:
                    found.append((name, run_result(self.runner, compilation, playthrough, trace)))
        if spec.variants and spec.studies:
            changed = {variant.name: compilation.varied(variant) for variant in spec.variants}
            found.append(("review", review_result(self.runner, spec.name, self.measurements, changed, False)))
        # Names that differ only in case are one file on Windows and macOS.
        tables: dict[str, Result] = {}
        for name, result in found:
            twins = sum(other.casefold().partition("-")[0] == name.casefold() for other in tables)
            tables[f"{name}-{twins + 1}" if twins else name] = result
        return tables

    @cached_property
    def files(self) -> dict[str, str]:
        """By their paths inside `generated/<spec>/`."""
        tables = {f"tables/{name}.csv": to_csv(result) for name, result in self.tables.items()}
        kernels = map(self.compilation.kernel, self.compilation.spec.targets)
        named = {NAMED_TARGETS[kernel.target].file: kernel.text for kernel in kernels}
        return {name: make(self) for name, make in FILES.items()} | named | tables


def _simulator(built: Built) -> str:
    def formatted() -> str:
        from importlib.metadata import version

        from ashdsl.backends.python.formatting import format_python

        parts = DiskCache("black", salt=f"{version('black')} {version('ashdsl')}")
        return format_python(built.compilation.kernel("py").text, parts)

    return built.compilation.printed("sim.py", formatted)


def _types(built: Built) -> str:
    def printed() -> str:
        from ashdsl.backends.js.printer import print_types

        return print_types(built.compilation.program)

    return built.compilation.printed("kernel.d.ts", printed)


def _script(built: Built) -> str:
    from ashdsl.backends.js.printer import as_script

    return as_script(built.compilation.kernel("js").text)


def _digests(built: Built) -> str:
    """It also lists the tables and the named targets, so that a later build knows what it may remove."""
    lines = [DIGESTS_HEADER]
    lines += [f"test {test.name} {test.digest or 'fault'}" for test in built.tests]
    lines += [f"study {name} {digest}" for name, digest in built.parity.hashes.items()]
    lines += [f"table {name}" for name in built.tables]
    lines += [f"target {name}" for name in built.compilation.spec.targets]
    return "\n".join(lines) + "\n"


# digests.txt is replaced first, so that a build that is killed leaves no table unlisted.
FILES: dict[str, Callable[[Built], str]] = {
    DIGESTS: _digests,
    "sim.py": _simulator,
    "kernel.js": lambda built: built.compilation.kernel("js").text,
    "kernel.script.js": _script,
    "kernel.d.ts": _types,
    PROTOTYPE: lambda built: prototype_html(
        built.compilation, built.measurements, built.rounds, built.compilation.pictures
    ),
    METRICS: lambda built: metrics_text(metric_table(built.classified)),
}
