"""Sets measured metrics against what they were: OK, DRIFT, CROSS, NEW or GONE."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from ashdsl.analysis import noise
from ashdsl.analysis.comparisons import Measured
from ashdsl.analysis.result import Notice, Row
from ashdsl.analysis.studies import threshold_notice
from ashdsl.analysis.thresholds import LEVELS, Level, Reading, threshold_text, value_text
from ashdsl.wording.phrases import clauses, phrase

COLUMNS = ("study", "metric", "before", "after", "delta", "level")


class Entry(NamedTuple):
    """A metric as `metrics.csv` keeps it."""

    value: int | None
    threshold: str


MetricTable = Mapping[tuple[str, str], Entry]
"""By study and metric."""


def metric_table(measurements: Mapping[str, Measured]) -> MetricTable:
    return {
        (study, name): Entry(reading.value, threshold_text(reading.thresholds))
        for study, measured in measurements.items()
        for name, reading in measured.readings.items()
    }


@dataclass(frozen=True)
class Shift:
    study: str
    metric: str
    before: Entry | None
    after: Reading | None

    @property
    def level(self) -> Level:
        if self.after is None:
            return "GONE"
        return "NEW" if self.before is None else self.after.level_since(self.before.value)

    @property
    def has_moved(self) -> bool:
        return self.level in ("DRIFT", "CROSS")

    @property
    def delta(self) -> int | None:
        if self.before is None or self.after is None or self.before.value is None or self.after.value is None:
            return None
        return self.after.value - self.before.value

    def row(self, earlier: Measured | None, later: Measured | None) -> dict[str, Any]:
        """With both measurements, a delta gets its interval."""
        interval = self._interval(earlier, later) if earlier and later else None
        return {
            "study": self.study,
            "metric": self.metric,
            "before": self.before.value if self.before else None,
            "after": self.after.value if self.after else None,
            "delta": self.delta,
            "level": self.level,
            "threshold": (threshold_text(self.after.thresholds) or None) if self.after else None,
            "crossed": bool(self.after and self.after.crossed),
            "interval": list(interval) if interval else None,
            "standsOut": not interval.low <= 0 <= interval.high if interval else None,
        }

    def _interval(self, earlier: Measured, later: Measured) -> noise.Interval | None:
        # A committed table may be older than the spec beside it.
        reading = earlier.readings.get(self.metric)
        if not self.delta or not self.before or not reading or reading.value != self.before.value:
            return None
        old, new = earlier.jackknife(self.metric), later.jackknife(self.metric)
        return noise.delta_interval(old, new, self.delta, are_paired(earlier, later)) if old and new else None

    def notices(self) -> Iterator[Notice]:
        if self.after is None:
            return
        if self.after.crossed:
            code, pattern = "CROSS", phrase("{metric} went from {before} to {value}, which breaks {line}.")
            if self.level == "OK":
                code, pattern = "STANDING", phrase("{metric} is still {value}, which breaks {line}.")
            elif self.level == "NEW":
                pattern = phrase(
                    "{metric} starts at {value}, which breaks {line}. It has no earlier value, so its "
                    "level is NEW."
                )
            before = value_text(self.before.value if self.before else None)
            yield threshold_notice(code, self.study, self.after, pattern, before=before)
        now = threshold_text(self.after.thresholds)
        if self.before and self.before.threshold.split() != now.split():
            yield Notice(
                "THRESHOLD_CHANGED",
                phrase(
                    "The threshold of {metric} was {before}, and is now {now}.",
                    metric=f"{self.study}.{self.metric}",
                    before=self.before.threshold or phrase("none"),
                    now=now or phrase("none"),
                ),
                {"study": self.study, "metric": self.metric},
            )


def are_paired(earlier: Measured, later: Measured) -> bool:
    old, new = (
        (
            r.job.runs,
            r.job.recordings and [(each.seed, each.commands) for each in r.job.recordings],
            r.per_seed,
        )
        for r in (earlier.runs, later.runs)
    )
    return old == new


def classify(before: MetricTable, after: Mapping[str, Measured]) -> list[Shift]:
    readings = {(study, r.name): r for study, measured in after.items() for r in measured.readings.values()}
    return [Shift(*key, before.get(key), readings.get(key)) for key in {**readings, **before}]


def count_levels(rows: Sequence[Row]) -> dict[str, int]:
    return {level: sum(row["level"] == level for row in rows) for level in LEVELS}


def levels_text(counts: Mapping[str, int], rows: Sequence[Row] = ()) -> str:
    """With `rows`, it also counts the NEW ones that have a CROSS warning."""
    texts = {level: f"{counts[level]:,} {level}" for level in LEVELS if counts[level] or level in LEVELS[:3]}
    if broken := sum(row["level"] == "NEW" and row["crossed"] for row in rows):
        texts["NEW"] += phrase(
            " ({count:,} of which breaks a threshold)"
            if broken == 1
            else " ({count:,} of which break a threshold)",
            count=broken,
        )
    return clauses(*texts.values())
