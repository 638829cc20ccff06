"""Files with a line for each run of a study: recordings, and tables for a spreadsheet."""

from __future__ import annotations

import codecs
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import IO, cast

from ashdsl.analysis.measurement import Runs
from ashdsl.analysis.result import listed
from ashdsl.analysis.run_table import run_table
from ashdsl.analysis.runner import Runner
from ashdsl.builtins import WORKBOOK_COLUMNS, WORKBOOK_ROWS
from ashdsl.diagnostics import Diagnostic, InputError
from ashdsl.pipeline.commands.requests import choose_measurables, choose_study
from ashdsl.pipeline.compiling.compilation import Compilation
from ashdsl.pipeline.storage.files import replacing, require_writable, shown_path
from ashdsl.pipeline.storage.recordings import recording_line
from ashdsl.report.spreadsheet import write_csv, write_workbook
from ashdsl.wording.phrases import phrase


def require_spare(compilation: Compilation, path: Path) -> None:
    require_writable(path)
    sources = {source.resolve() for source in compilation.origin.sources.paths}
    if path.suffix.lower() in (".ash", ".ink") or path.resolve() in sources:
        message = phrase("That would overwrite a spec or one of its card sheets.")
        raise InputError(Diagnostic("BAD_PATH", message, shown_path(path), phrase("Choose another name.")))


def require_table_path(compilation: Compilation, path: Path, flag: str) -> None:
    if path.suffix.lower() not in (".csv", ".xlsx"):
        message = phrase("`{name}` does not end in .csv or .xlsx.", name=path.name)
        raise InputError(Diagnostic("BAD_PATH", message, flag, phrase("Use one of those two.")))
    require_spare(compilation, path)


def runs_to_export(runner: Runner, compilation: Compilation, name: str | None, path: Path) -> Runs:
    """Checks all that `export_runs` needs."""
    studies = [study.name for study in compilation.spec.studies]
    chosen = [item.name for item in choose_measurables(runner, compilation, name) if item.name in studies]
    if len(chosen) != 1:
        fix = (
            phrase("Name one of {studies}.", studies=listed(studies))
            if studies
            else phrase("The spec has none.")
        )
        raise InputError(Diagnostic("WHICH_STUDY", phrase("A row per run needs one study."), "--runs", fix))
    require_table_path(compilation, path, "--runs")
    runs = Runs.of(runner, compilation, chosen[0])
    if path.suffix.lower() == ".csv":
        return runs
    if len(runs.job.runs) >= WORKBOOK_ROWS:
        message = phrase(
            "A workbook holds {workbook_rows:,} runs, and this study has {number:,}.",
            workbook_rows=WORKBOOK_ROWS - 1,
            number=len(runs.job.runs),
        )
        raise InputError(
            Diagnostic("TOO_MANY_RUNS", message, "--runs", phrase("Use fewer --seeds, or a .csv file."))
        )
    if (width := len(next(run_table(runs)))) > WORKBOOK_COLUMNS:
        message = phrase(
            "A workbook holds {workbook_columns:,} columns, and this study has {width:,}.",
            workbook_columns=WORKBOOK_COLUMNS,
            width=width,
        )
        raise InputError(Diagnostic("TOO_MANY_COLUMNS", message, "--runs", phrase("Use a .csv file.")))
    return runs


def export_runs(runs: Runs, path: Path) -> None:
    export_table(run_table(runs), path, "runs")


def export_table(
    rows: Iterable[Sequence[object]], path: Path, title: str, widths: Sequence[int] = ()
) -> None:
    with replacing(path) as file:
        if path.suffix.lower() == ".xlsx":
            write_workbook(file, rows, title, widths)
        else:
            # Without the byte-order mark, Excel reads the file in the system's own encoding.
            write_csv(cast(IO[str], codecs.getwriter("utf-8-sig")(file)), rows)


def export_recordings(runner: Runner, compilation: Compilation, name: str, path: Path) -> Runs:
    study = choose_study(compilation.spec, name)
    if study.replay:
        message = phrase(
            "Study `{name}` replays recordings, so it has none of its own to save.", name=study.name
        )
        fix = phrase("Name a study that has a policy.")
        raise InputError(Diagnostic("NO_POLICY", message, study.replay.span, fix))
    choose_measurables(runner, compilation, name)
    require_spare(compilation, path)
    runs = Runs.of(runner, compilation, study.name)
    runs.probe()
    playthroughs = map(runs.playthrough, runs.job.runs)
    tunables = tuple(compilation.departures(runs.job.tunables).items())
    with replacing(path) as file, runner.meter(name, len(runs.job.runs)) as progress:
        for recording in runner.pool.recordings(compilation.kernel(), playthroughs, progress):
            file.write(recording_line(recording._replace(tunables=tunables)).encode())
    return runs
