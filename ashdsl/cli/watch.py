"""`ashdsl build --watch`."""

from __future__ import annotations

import contextlib
import time
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import NoReturn

from ashdsl.analysis.classify import count_levels, levels_text
from ashdsl.analysis.faults import Abandoned
from ashdsl.analysis.result import Result, counted, listed
from ashdsl.analysis.runner import Runner
from ashdsl.cli import console, output
from ashdsl.cli.trouble import diagnose
from ashdsl.pipeline.building.build import Build, BuildOptions, require_apart
from ashdsl.pipeline.building.watching import Superseded, Watch
from ashdsl.pipeline.compiling.rebuild import Rebuilder
from ashdsl.pipeline.storage.files import shown_path
from ashdsl.wording.phrases import joined, phrase

SLOW_PARTS = ("comparisons", "tests", "parity", "analyses", "tables", "files")


class WatchedBuild:
    """Prints the table of each spec that was saved, and then does the slower work until the next save."""

    def __init__(self, runner: Runner, options: BuildOptions, output_format: str) -> None:
        self.watch = Watch(options.specs)
        require_apart(self.watch.specs, options.out)
        self.runner = self.watch.interrupting(runner)
        self.options = options
        self.output_format = output_format
        self.rebuilder = Rebuilder(self.runner, options.target)
        self.unclassified: dict[Path, Build] = {}
        self.unfinished: dict[Path, tuple[Build, Result]] = {}

    def run(self) -> NoReturn:
        stale = self.watch.stale()
        while True:
            try:
                self._build(stale)
            except Superseded:
                stale = self.watch.settled()
                continue
            console.say(
                phrase("Watching {specs}. Ctrl-C stops.", specs=counted(len(self.watch.specs), "spec"))
            )
            stale = self.watch.wait()

    def _build(self, stale: list[Path]) -> None:
        for spec in stale:
            self.unclassified.pop(spec, None)
            self.unfinished.pop(spec, None)
            console.say(f"\n[{time.strftime('%H:%M:%S')}] {shown_path(spec)}")
            with self._surviving(spec):
                built = self.rebuilder.open(spec, self.watch.begin(spec).read)
                options = replace(self.options, specs=[spec])
                self.unclassified[spec] = Build(self.runner, options, [built])
        for spec, build in reversed(list(self.unclassified.items())):
            with self._surviving(spec):
                table = build.classified(quick=True)
                self._show(table, "classified", spec)
                self.unfinished[spec] = build, table
            del self.unclassified[spec]
        for spec, (build, table) in reversed(list(self.unfinished.items())):
            if spec in self.watch.specs:
                with self._surviving(spec):
                    self._finish(spec, build, table)
            del self.unfinished[spec]

    def _finish(self, spec: Path, build: Build, table: Result) -> None:
        (built,) = build.specs.values()
        paired = table
        # A spec with a study that was given up has no rows, and `finish` says why.
        if table.rows or not built.compilation.spec.studies:
            with contextlib.suppress(Abandoned):
                for part in SLOW_PARTS:
                    self.watch.require_fresh()
                    getattr(built, part)
            self.watch.require_fresh()
            if built.compilation.spec.comparisons or any(row["delta"] for row in table.rows):
                paired = build.classified()
        self.watch.require_fresh()
        result = build.finish(paired)
        if self.output_format != "json":
            if self.output_format == "table":
                console.show(result.summary.get("diff", ""))
            news = [notice for notice in result.warnings if notice not in table.warnings]
            notes = [*_noise_notes(paired), *result.notes[len(table.notes) :]]
            compared = {each.name for each in built.compilation.spec.comparisons}
            if late := [row for row in paired.rows if row["study"] in compared]:
                levels = [levels_text(count_levels(late), late) + "."]
                output.show_result(replace(paired, rows=late, notes=levels, warnings=[]), self.output_format)
            result = replace(result, rows=[], notes=notes, warnings=news)
        self._show(result, "finished", spec)

    @contextlib.contextmanager
    def _surviving(self, spec: Path) -> Iterator[None]:
        try:
            yield
        except (Superseded, BrokenPipeError):
            raise
        except Exception as error:
            self._show(Result("build", "", failures=list(diagnose(error)[0])), "error", spec)

    def _show(self, result: Result, stage: str, spec: Path) -> None:
        if stage == "classified" or self.output_format == "json":
            summary = {**result.summary, "stage": stage, "spec": spec.stem}
            output.show_result(replace(result, summary=summary), self.output_format)
            return
        if result.notes:
            console.say(joined(" ", *result.notes))
        output.show_remarks(result, "table")


def _noise_notes(table: Result) -> Iterator[str]:
    for stands_out, words in ((True, phrase("Standing out from noise")), (False, phrase("Within noise"))):
        rows = [row for row in table.rows if row["standsOut"] is stands_out]
        shown = [f"{row['metric']} ({row['interval'][0]:+} .. {row['interval'][1]:+})" for row in rows]
        if shown:
            yield phrase("{words}: {shown}.", words=words, shown=listed(shown, 6))
