"""A metric's values, with what is known of their noise."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from decimal import Decimal
from typing import NamedTuple

from ashdsl.analysis.result import Result, Row
from ashdsl.report.page import Bounds

BLANK = "—"


class Value(NamedTuple):
    """It and its interval have their fractions where those matter."""

    shown: int | Decimal | None
    bounds: Bounds | None
    runs: int | None
    is_crossed: bool

    @staticmethod
    def of(row: Row) -> Value:
        """From a row of a study."""
        value, ends = row["value"], row.get("interval")
        if fine := row.get("thousandths"):
            value, *ends = (Decimal(f"{number}e-3") for number in (fine["value"], *(fine["interval"] or ())))
        return Value(value, Bounds(*ends) if ends else None, row.get("runs"), row.get("crossed", False))


def series(result: Result, name: str, crossed_at_base: Collection[str] = ()) -> list[Value]:
    """At each point of a sweep, or else before the rounds and after each."""
    summary, pairs = result.summary, list(zip(result.rows, result.summary["noise"], strict=True))
    if result.kind == "rounds":
        pairs.insert(0, ({**summary["baseMetrics"], "crossed": crossed_at_base}, summary["baseNoise"]))
    return [
        Value.of({**noise.get(name, {}), "value": row.get(name), "crossed": name in row["crossed"]})
        for row, noise in pairs
    ]


def columns_of(
    result: Result, names: Sequence[str], crossed_at_base: Collection[str] = ()
) -> Iterator[tuple[str, list[Value], list[int | None]]]:
    """Each series and the runs behind it; no runs if they are the whole study, or those last given."""
    given: list[int | None] = []
    for name in names:
        values = series(result, name, crossed_at_base)
        runs = [value.runs for value in values]
        is_known = runs == given if given else set(runs) <= {None, result.summary["runs"]}
        given = given if is_known else runs
        yield name, values, [] if is_known else runs


def telling_rows(impact: Result) -> list[Row]:
    return [row for row in impact.rows if row["changedRuns"] or row["crossed"]]


def few_metrics(result: Result, most: int) -> list[str]:
    """If there are too many, those with rows are left out."""
    names: list[str] = result.summary["metrics"]
    return names if len(names) <= most else [name for name in names if not name.endswith("]")]
