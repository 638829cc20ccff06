"""`metrics.csv`. Its header is its version, and it is read also as a spreadsheet saves it."""

from __future__ import annotations

import csv
import re
import unicodedata
from decimal import Decimal

from ashdsl.analysis.classify import Entry, MetricTable
from ashdsl.diagnostics import Diagnostic, InputError, Source, Span
from ashdsl.report.spreadsheet import csv_text
from ashdsl.syntax.source import decode
from ashdsl.wording.phrases import phrase

HEADER = ("study", "metric", "value", "threshold")
MERGE_MARKER = re.compile(r"^\"?(<{7}|={7}|>{7}).*", re.MULTILINE)
# A metric is whole, so three digits after a separator are thousands, and other runs of zeros are decimals.
WHOLE = re.compile(
    r"(?P<digits>[-+]?(?:[1-9]\d{0,2}(?P<mark>[,. '’])\d{3}(?:(?P=mark)\d{3})*|\d+))(?:[.,]0*)?"
)
EXPONENT = re.compile(r"[-+]?\d(?:[.,]\d+)?[eE]\+?\d{1,2}")


def metrics_text(table: MetricTable) -> str:
    return csv_text([HEADER, *((*key, *entry) for key, entry in table.items())])


def read_metrics(data: bytes, path: str, fix: str) -> MetricTable:
    """`fix` says how to be rid of a file that is past reading."""
    source = decode(data, path)

    def refusal(line: int, message: str) -> InputError:
        start = source.line_starts[line - 1]
        span = Span(source, start, start + len(source.line_text(line)))
        return InputError(Diagnostic("BAD_METRICS_FILE", message, span, fix))

    if marker := MERGE_MARKER.search(source.text):
        line = Span(source, *marker.span()).line
        raise refusal(
            line, phrase("This is a merge marker: the metrics have a conflict that was not resolved.")
        )
    found = _find_header(source)
    if found is None:
        message = phrase(
            "There is no header `{header}`, so this is not a metric table that this ashdsl reads.",
            header=",".join(HEADER),
        )
        raise refusal(1, message)
    header_line, delimiter, columns = found
    table: dict[tuple[str, str], Entry] = {}
    for line in range(header_line + 1, len(source.line_starts) + 1):
        cells = _cells(source.line_text(line), delimiter)
        if not any(cells):
            continue
        study, metric, value, threshold = (cells[column] if column < len(cells) else "" for column in columns)
        if not study or not metric or len(cells) <= columns[2]:
            raise refusal(line, phrase("This row lacks its study, its metric or its value."))
        try:
            entry = Entry(_number(value), threshold)
        except ValueError as error:
            raise refusal(
                line,
                phrase(
                    "The value of {study}.{metric}, `{value}`, {error}.",
                    study=study,
                    metric=metric,
                    value=value,
                    error=error,
                ),
            ) from None
        if table.setdefault((study, metric), entry) != entry:
            raise refusal(
                line,
                phrase("{study}.{metric} is here a second time, and differs.", study=study, metric=metric),
            )
    return table


def _cells(line: str, delimiter: str) -> list[str]:
    cells = next(csv.reader([line[: csv.field_size_limit()]], delimiter=delimiter, skipinitialspace=True), [])
    return [unicodedata.normalize("NFKC", cell).strip().removeprefix("'") for cell in cells]


def _find_header(source: Source) -> tuple[int, str, list[int]] | None:
    for line in range(1, len(source.line_starts) + 1):
        for delimiter in ",;\t|":
            names = [cell.casefold() for cell in _cells(source.line_text(line), delimiter)]
            if all(name in names for name in HEADER):
                return line, delimiter, [names.index(name) for name in HEADER]
    return None


def _number(text: str) -> int | None:
    if not text:
        return None
    text = re.sub(r"^\((.*)\)$", r"-\1", text.replace("\u2212", "-"))
    if EXPONENT.fullmatch(text):
        number = Decimal(text.replace(",", "."))
        if int(number.as_tuple().exponent) > 0:
            raise ValueError(phrase("was rounded by a spreadsheet, to about {number:,f}", number=number))
        text = f"{number.normalize():f}"
    if len(text) > 4000 or not (match := WHOLE.fullmatch(text)):
        raise ValueError(phrase("is not a whole number"))
    if re.fullmatch(r"[-+]?[1-9]\d{0,2}\.000", text):
        raise ValueError(phrase("could be thousands or decimals, as a spreadsheet saved it"))
    return int(re.sub(r"[^-\d]", "", match["digits"]))
