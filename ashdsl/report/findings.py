"""The report's first screen: what to change next, and how sure that is."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from ashdsl.analysis.leaders import Lead, find_leads
from ashdsl.analysis.measurement import Measurement, has_numbered_rows, study_values
from ashdsl.analysis.result import Result, folded, listed
from ashdsl.analysis.studies import BREAKS, left_out, unsettled
from ashdsl.analysis.thresholds import Reading, straddles, threshold_text, value_text
from ashdsl.model.spec import Metric, Threshold
from ashdsl.report.cures import cures
from ashdsl.report.definitions import define
from ashdsl.report.document import Finding, Rank
from ashdsl.report.page import cell_text, interval_text
from ashdsl.report.study_sections import StudySection
from ashdsl.report.values import Value
from ashdsl.wording.phrases import joined, phrase

MOST_NAMED = 4
STUCK_CODES = ("BLOCKED", "RECORDING_MISFIT")


@dataclass(frozen=True)
class StudyFindings:
    part: StudySection
    studies: Mapping[str, Measurement]
    others: Sequence[Result]
    """The sweeps and the review, one of which may show a way to mend a threshold."""
    path: str
    """The spec and its flags, for commands."""

    def found(self) -> Iterator[Finding]:
        measured, study = self.part.measured, self.part.measured.runs.study
        for text in left_out(measured) if measured.blocked else ():
            where = [
                notice.message for notice in folded(self.part.result.warnings) if notice.code in STUCK_CODES
            ]
            step = phrase("Give those runs a way on: the metrics say nothing of them.")
            yield Finding(Rank.STUCK, "certain", text, self._anchor, where[:2], step)
        leads, echoes = find_leads(measured), self.part.result.summary["echoes"]
        for metric in study.metrics:
            readings = [r for name, r in measured.readings.items() if name.partition("[")[0] == metric.name]
            ends = [lead for lead in leads if lead.metric == metric.name]
            if broken := [reading for reading in readings if reading.crossed]:
                yield self._broken(metric, broken)
            elif close := [reading for reading in readings if any(unsettled(measured, reading))]:
                names = {"metric": metric.name, "line": threshold_text(close[0].thresholds)}
                claim = phrase("{metric} holds {line}, but that may be luck.", **names)
                yield self._finding(
                    Rank.CLOSE, phrase("not sure"), metric, claim, close, self._more_seeds(close)
                )
            elif cut := [reading for reading in readings if reading.holds_by_truncation]:
                names = {"metric": metric.name, "line": threshold_text(cut[0].thresholds)}
                claim = phrase("{metric} holds {line} only because its fraction is cut off.", **names)
                step = phrase("To judge the fraction too, scale the metric, as in `mean(1000 * x)`.")
                yield self._finding(Rank.CLOSE, phrase("these runs only"), metric, claim, cut, step)
            if ends and not has_numbered_rows(metric) and metric.name not in echoes:
                yield self._leaders(metric, ends)

    def nearest(self, reading: Reading, line: Threshold) -> Finding:
        names = {"metric": reading.name, "line": threshold_text([line])}
        claim = phrase("{metric} is the nearest to its threshold, {line}.", **names)
        metric = self.part.measured.rows[reading.name][0]
        return self._finding(Rank.NEAREST, self._sureness(reading), metric, claim, [reading], "")

    @property
    def _anchor(self) -> str:
        return f"study-{self.part.result.name}"

    def _finding(
        self, rank: Rank, sure: str, metric: Metric, claim: str, rows: Sequence[Reading], step: str
    ) -> Finding:
        values = listed([self._value(row.name) for row in rows], MOST_NAMED)
        details, study = [phrase("Measured: {values}.", values=values)], self.part.measured.runs.study
        return Finding(rank, sure, claim, self._anchor, details, step, define(study, metric))

    def _value(self, name: str) -> str:
        measured = self.part.measured
        value, bounds, runs, _ = Value.of(
            {"value": measured.readings[name].value, **measured.certainty(name)}
        )
        facts = [phrase("95% interval {bounds}", bounds=interval_text(bounds))] if bounds else []
        facts += [] if runs is None else [phrase("{count:,} run(s)", count=runs)]
        text = joined(" ", *([self._row(name)] if "[" in name else []), cell_text(value) or value_text(None))
        return phrase("{value} ({facts})", value=text, facts=listed(facts)) if facts else text

    def _row(self, name: str) -> str:
        metric, row = self.part.measured.rows[name]
        if metric.rows and has_numbered_rows(metric):
            return f"[{metric.rows.local.name} = {row.row}]"
        return self.part.title(str(row.row))

    def _sureness(self, reading: Reading) -> str:
        measured = self.part.measured
        interval = measured.interval(reading.name)
        if interval is None:
            metric = measured.rows.get(reading.name, (None,))[0]
            return (
                phrase("these runs only")
                if metric and (metric.aggregates or study_values(metric))
                else "certain"
            )
        lines = reading.broken or reading.thresholds
        return (
            phrase("not sure") if all(straddles(line, interval) for line in lines) else phrase("beyond noise")
        )

    def _broken(self, metric: Metric, rows: Sequence[Reading]) -> Finding:
        rows = sorted(rows, key=lambda row: self._sureness(row) == "not sure")
        sure = self._sureness(rows[0])
        line = threshold_text(list(dict.fromkeys(t for row in rows for t in row.broken)))
        if "[" in rows[0].name:
            names = listed([self._row(row.name) for row in rows], MOST_NAMED)
            claim = phrase("{metric} breaks {line} for {rows}.", metric=metric.name, line=line, rows=names)
        else:
            claim = phrase(BREAKS, metric=metric.name, value=rows[0].text, line=line)
        if sure == "not sure":
            return self._finding(Rank.CLOSE_BREAK, sure, metric, claim, rows, self._more_seeds(rows))
        command = f'ashdsl tune {self.path} {self.part.result.name} --vary "NAME in LOW..HIGH"'
        step: str = phrase("Find the smallest change that mends it: `{command}`", command=command)
        if rows[0].value is None:
            step = phrase("No run counts in it, or it divides by zero. Check its formula.")
        step = next(cures(self.studies, self.part.result.name, rows, self.others), step)
        return self._finding(Rank.BROKEN, sure, metric, claim, rows, step)

    def _more_seeds(self, rows: Sequence[Reading]) -> str:
        needs = [notice.details["seeds"] for row in rows for notice in unsettled(self.part.measured, row)]
        return self._measure_again(min(filter(None, needs), default=None))

    def _measure_again(self, seeds: int | None) -> str:
        runs = self.part.measured.runs
        if runs.file or not runs.can_afford(seeds):
            return runs.advice(seeds)
        command = f"ashdsl measure {self.path} {runs.study.name} --seeds 1..{seeds}"
        return joined(" ", runs.advice(seeds), phrase("`{command}`", command=command))

    def _leaders(self, metric: Metric, ends: Sequence[Lead]) -> Finding:
        """Of the end that the thresholds watch, or else of the clearer one."""
        lines = {t.operator[0] for t in self.part.measured.runs.study.thresholds if t.metric == metric.name}
        watch = {"highest": "<" in lines, "lowest": ">" in lines}
        lead, title = max(ends, key=lambda e: (watch[e.end], not e.rivals, e.stands_out)), self.part.title
        rank, sure = Rank.WATCHED_LEADER if lines else Rank.LEADER, phrase("beyond noise")
        step: str = phrase("If that is not meant, try a change to {row} in a variant.", row=title(lead.row))
        if lead.row not in self.part.titles:
            step = phrase("If that is not meant, try a change to the rules in a variant.")
        if not lead.stands_out:
            rank, sure = Rank.NOISE, phrase("not sure")
            step = joined(" ", phrase("Change nothing yet."), self._measure_again(lead.seeds))
        reading = self.part.measured.readings[f"{metric.name}[{lead.row}]"]
        finding = self._finding(rank, sure, metric, lead.claim(title), [reading], step)
        return replace(finding, details=[*finding.details, lead.doubt(title, advised=lead.stands_out)])


def _room(value: int, bound: int) -> Fraction:
    return Fraction(abs(value - bound), max(1, abs(value), abs(bound)))


def of_studies(parts: Sequence[StudySection], others: Sequence[Result], path: str) -> Iterator[Finding]:
    measured = {part.result.name: part.measured for part in parts}
    studies = [StudyFindings(part, measured, others, path) for part in parts]
    found = [finding for study in studies for finding in study.found()]
    yield from found
    lines = [
        (s, r, line) for s in studies for r in s.part.measured.readings.values() for line in r.thresholds
    ]
    if lines and all(finding.rank > Rank.CLOSE for finding in found):
        study, reading, line = min(lines, key=lambda item: _room(item[1].value or 0, item[2].bound))
        yield study.nearest(reading, line)
    yield from _unused(parts)


def _unused(parts: Sequence[StudySection]) -> Iterator[Finding]:
    """Only what every study that could have used it left alone."""
    designs = [{part.title(use.design.name): use.is_unused for use in part.census.uses} for part in parts]
    lists = {
        phrase("No run plays {names}."): designs,
        phrase("No run takes {names}."): [
            {name: not n for name, n in p.measured.traffic.items()} for p in parts
        ],
        phrase("No run shows the line at {names}."): [part.census.unshown_by_place for part in parts],
    }
    step = phrase("Find out whether the rules or only the policy keep runs from it.")
    for pattern, seen in lists.items():
        names = dict.fromkeys(name for study in seen for name in study)
        if unused := [name for name in names if all(study.get(name, True) for study in seen)]:
            runs = {p.result.name: p.census.runs for p, s in zip(parts, seen, strict=True) if unused[0] in s}
            extent = {"count": sum(runs.values()), "studies": listed(list(runs))}
            details = [phrase("That is of {count:,} run(s), in {studies}.", **extent)]
            claim, anchor = phrase(pattern, names=listed(unused, MOST_NAMED)), f"study-{next(iter(runs))}"
            yield Finding(Rank.UNUSED, phrase("these runs only"), claim, anchor, details, step, about=unused)
