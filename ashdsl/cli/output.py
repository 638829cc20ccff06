"""Prints results in the chosen format, and ends with the exit code that they call for."""

from __future__ import annotations

import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

import click

from ashdsl.analysis.result import Notice, Result, folded, json_of_all
from ashdsl.cli import console
from ashdsl.cli.trouble import FAILED
from ashdsl.diagnostics import Diagnostic
from ashdsl.report.layouts import lay_out
from ashdsl.report.terminal import Terminal
from ashdsl.wording.phrases import phrase

if TYPE_CHECKING:
    from ashdsl.analysis.runner import Subject

MOST_WARNINGS_OF_A_CODE = 20


def terminal() -> Terminal:
    return Terminal(console.has_colour(sys.stdout), console.spell)


def show_result(result: Result, output_format: str) -> None:
    """Prints without exiting."""
    match output_format:
        case "json":
            console.show_json(result.json())
        case "csv":
            from ashdsl.report.spreadsheet import to_csv

            console.show_file(to_csv(result))
        case "markdown":
            from ashdsl.report.markdown import to_markdown

            console.show_file(to_markdown(result))
        case _:
            console.show(terminal().page(lay_out(result)))
    show_remarks(result, output_format)


def show_remarks(result: Result, output_format: str) -> None:
    if output_format not in ("json", "markdown"):
        console.complain(_abridged(folded(result.warnings)))
    console.complain(result.failures)


def finish(result: Result, output_format: str, subject: Subject | None = None) -> None:
    """A chart needs the `subject` that was measured."""
    if output_format == "svg" and subject:
        from ashdsl.report.figures import result_svg

        if result.rows or not result.failures:
            console.show_file(result_svg(result, subject))
        show_remarks(result, output_format)
    else:
        show_result(result, output_format)
    exit_on_failure([result])


def finish_all(results: Sequence[Result], output_format: str) -> None:
    if output_format == "json":
        console.show_json(json_of_all(results))
        console.complain(failure for result in results for failure in result.failures)
    else:
        for index, result in enumerate(results):
            console.show("\n" if index else "")
            if output_format == "csv" and len(results) > 1:
                console.show_file(f"{result.kind} {result.name}\n")
            show_result(result, output_format)
    exit_on_failure(results)


def exit_on_failure(results: Sequence[Result]) -> None:
    if any(result.failures for result in results):
        click.get_current_context().exit(FAILED)


def _abridged(notices: Sequence[Notice]) -> Iterator[Diagnostic]:
    totals = Counter(notice.code for notice in notices)
    seen: Counter[str] = Counter()
    for notice in notices:
        seen[notice.code] += 1
        if seen[notice.code] <= MOST_WARNINGS_OF_A_CODE:
            yield notice.diagnostic()
        elif seen[notice.code] == totals[notice.code]:
            left_out = totals[notice.code] - MOST_WARNINGS_OF_A_CODE
            yield Notice(
                notice.code, phrase("And {left_out:,} more; --format json lists them all.", left_out=left_out)
            ).diagnostic()
