"""The highest and the lowest row of a metric, and whether luck alone could have put them there."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from statistics import NormalDist
from typing import Literal

from ashdsl.analysis import noise
from ashdsl.analysis.measurement import Measurement, Runs, has_numbered_rows
from ashdsl.analysis.result import Row, listed
from ashdsl.wording.phrases import joined, phrase

End = Literal["highest", "lowest"]
MOST_RIVALS_NAMED = 3


@dataclass(frozen=True)
class Lead:
    runs: Runs
    metric: str
    end: End
    row: str
    stands_out: bool
    """From the mean of the other rows."""
    rivals: Sequence[str]
    """The rows that it cannot be told from, nearest first."""
    seeds: int | None
    """About how many would tell it from them, if the values stayed where they are."""

    def json(self) -> Row:
        facts = {"standsOut": self.stands_out, "rivals": list(self.rivals), "seeds": self.seeds}
        return {"metric": self.metric, "end": self.end, "row": self.row, **facts}

    def claim(self, title: Callable[[str], str] = str) -> str:
        names = {"metric": self.metric, "end": phrase(self.end), "row": title(self.label + self.row)}
        if not self.rivals:
            return phrase("{row} has the {end} {metric}, clear of every other row.", **names)
        if self.stands_out:
            side = phrase("above" if self.end == "highest" else "below")
            return phrase(
                "{row} is {side} the average in {metric}, but may not be the {end}.", side=side, **names
            )
        return phrase("{row} has the {end} {metric}, but that may be luck.", **names)

    def doubt(self, title: Callable[[str], str] = str, advised: bool = True) -> str:
        if not self.rivals:
            return ""
        rivals = listed([title(self.label + row) for row in self.rivals], MOST_RIVALS_NAMED)
        text = phrase("It cannot be told from {rivals}.", rivals=rivals)
        return joined(" ", text, self.runs.advice(self.seeds)) if advised else text

    def text(self) -> str:
        return joined(" ", *filter(None, (self.claim(), self.doubt())))

    @property
    def label(self) -> str:
        """What stands before a row that is a number."""
        numbered = (m.rows for m in self.runs.study.metrics if m.name == self.metric and has_numbered_rows(m))
        return next((f"{rows.local.name} = " for rows in numbered if rows), "")


def find_leads(measured: Measurement) -> list[Lead]:
    """Both ends of a metric by name, and the top of one by number."""
    if measured.runs.study.is_default:
        return []
    samples: dict[str, dict[str, noise.Jackknife]] = {}
    for name, (metric, row) in measured.rows.items():
        if metric.rows and (sample := measured.sample(name)):
            samples.setdefault(metric.name, {})[str(row.row)] = sample
    leads = []
    for metric in measured.runs.study.metrics:
        rows = samples.get(metric.name, {})
        if len({sample.estimate for sample in rows.values()}) > 1:
            leads.append(lead_among(measured.runs, metric.name, "highest", rows))
            if not has_numbered_rows(metric) and len(rows) > 2:
                leads.append(lead_among(measured.runs, metric.name, "lowest", rows))
    return leads


def lead_among(runs: Runs, metric: str, end: End, rows: Mapping[str, noise.Jackknife]) -> Lead:
    first, *others = sorted(rows, key=lambda row: rows[row].estimate, reverse=end == "highest")
    # Some row is always first, so the 5% chance of a false claim is shared among them all.
    widening = Fraction(round(100 * NormalDist().inv_cdf(1 - 0.05 / len(rows))), 100) / noise.Z

    def doubt(other: noise.Jackknife) -> tuple[Fraction, Fraction] | None:
        gap, reach = rows[first].gap(other)
        return (gap, reach * widening) if abs(gap) <= reach * widening else None

    rivals = {row: found for row in others if (found := doubt(rows[row]))}
    seeds = None
    if rivals and all(gap for gap, _ in rivals.values()):
        seeds = max(noise.seeds_to_show(gap, reach, runs.seed_count) for gap, reach in rivals.values())
    jackknives = [rows[row] for row in others]
    shifts = [sum(column) // len(others) for column in zip(*(j.shifts for j in jackknives), strict=True)]
    average = noise.Jackknife(Fraction(sum(j.estimate for j in jackknives), len(others)), shifts)
    return Lead(runs, metric, end, first, not rivals or not doubt(average), list(rivals), seeds)
