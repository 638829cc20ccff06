"""A study's part of the report."""

from __future__ import annotations

import functools
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from ashdsl.analysis.census import Census, line_place, line_source
from ashdsl.analysis.measurement import Measurement, Runs
from ashdsl.analysis.playthroughs import run_result
from ashdsl.analysis.result import Result, Row
from ashdsl.analysis.showing import Links, RunLink
from ashdsl.harness.summary import Slot
from ashdsl.model.spec import DesignRows, Metric, Story
from ashdsl.report import charts, figures
from ashdsl.report.document import Block, Cell, Column, Figure, Gallery, Grid, Listing, Prose, Section, Text
from ashdsl.report.palette import Tone
from ashdsl.report.story_graph import story_graph
from ashdsl.report.words import Phrase, joined, phrase

RUNS_SEARCHED = 100
MOST_LINKED = 1500


def _played(runs: Runs) -> Phrase:
    study = runs.study
    if study.replay:
        return phrase("replaying {file}", file=study.replay.path)
    policy = phrase("policy {names}", names=", ".join(study.policies))
    return phrase("{policy}, each seed from both sides", policy=policy) if study.swapped else policy


def source_of(runs: Runs, count: int | None = None) -> Phrase:
    """`count` is given for a table of only the first runs."""
    study = runs.study
    if count is not None and count < len(runs.job.runs):
        extent = phrase("the first {count:,} run(s) of {total:,}", count=count, total=len(runs.job.runs))
    else:
        extent = phrase("{count:,} run(s)", count=len(runs.job.runs))
    if study.seeds:
        seeds = f"{study.seeds[0]}..{study.seeds[-1]}" if len(study.seeds) > 1 else study.seeds[0]
        extent = phrase("{runs}, seed(s) {seeds}", runs=extent, seeds=seeds, count=len(study.seeds))
    return joined(" · ", study.entry, _played(runs), extent)


def gallery(title: Text, name: str, drawn: Iterable[charts.Chart], legend: Text = "") -> Gallery:
    """A figure is named after its chart's title, as in `NAME.METRIC`."""
    named = [Figure(f"{name}.{str(c.title).split()[0]}", functools.partial(charts.to_svg, c)) for c in drawn]
    return Gallery(title, named, legend)


def interval_text(bounds: Sequence[int] | None) -> str:
    return " … ".join(map(str, bounds or ()))


@dataclass(frozen=True)
class StudySection:
    measured: Measurement
    result: Result
    census: Census
    links: Links
    address: str
    """Of the prototype."""

    def section(self) -> Section:
        story = figures.story_of(self._runs.subject.spec, self._runs.study.entry)
        blocks = [
            *self._metrics(),
            *self._rows(),
            *(self._story(story) if story else self._outcomes()),
            *self._ledger(),
            *self._uses(),
        ]
        return Section.of(self.result, blocks, bool(self.measured.crossed), shown=["CROSS"])

    @property
    def _runs(self) -> Runs:
        return self.measured.runs

    @cached_property
    def _shown(self) -> Mapping[str, RunLink | None]:
        too_many = len(self.measured.rows) > MOST_LINKED
        return {} if too_many else self.links.to_metrics(self.measured, RUNS_SEARCHED)

    def _value(self, row: Row, aside: str = "") -> Cell:
        tone: Tone = "broken" if row["crossed"] else "quiet" if row["value"] is None else "plain"
        if row["value"] is None:
            return Cell(figures.BLANK, tone=tone)
        return Cell(row["value"], self._shown.get(row["metric"]), tone, aside)

    def _first_run(self, slot: Slot | None) -> RunLink | None:
        return self.links.to_run(self._runs, slot.lowest) if slot else None

    def _count(self, slot: Slot | None) -> Cell:
        return Cell(slot.count, self._first_run(slot)) if slot else Cell(0, tone="quiet")

    def _metrics(self) -> Iterator[Block]:
        rows = [
            [
                Cell(row["metric"]),
                self._value(row),
                Cell(interval_text(row["interval"])),
                Cell(row["threshold"]),
                Cell(phrase("BROKEN"), tone="broken")
                if row["crossed"]
                else Cell(row["threshold"] and phrase("holds")),
            ]
            for row in self.result.rows
            if "[" not in row["metric"]
        ]
        headers: list[Text] = [
            phrase("metric"),
            phrase("value"),
            phrase("95% interval"),
            phrase("threshold"),
            "",
        ]
        yield Grid("", headers, rows, source_of(self._runs)).without_empty_columns()
        summary = self.result.summary
        legend = phrase("The dot is the value, the band its 95% interval, and a dashed line a threshold.")
        yield gallery("", self.result.name, figures.gauges(self.result, self._runs.study), legend)
        if summary["blocked"] or summary["faults"]:
            yield Prose([phrase("Left out: {blocked:,} blocked, {faults:,} faulted.", **summary)])

    def _rows(self) -> Iterator[Block]:
        """Metrics with a row for each design of one kind share a table."""
        spec, study, found = self._runs.subject.spec, self._runs.study, figures.rows_by_metric(self.result)
        groups: dict[str, list[Metric]] = {}
        for metric in study.metrics:
            if metric.rows and metric.name in found and "" not in found[metric.name]:
                by = metric.rows.kind if isinstance(metric.rows, DesignRows) else metric.rows.local.name
                groups.setdefault(by, []).append(metric)
        titles = figures.design_titles(spec)
        for by, metrics in groups.items():
            rows = []
            for key in dict.fromkeys(key for metric in metrics for key in found[metric.name]):
                cells = [found[metric.name].get(key) for metric in metrics]
                values = [
                    self._value(row, interval_text(row["interval"])) if row else Cell(None) for row in cells
                ]
                rows.append([_design(key, titles[key]) if key in titles else Cell(_number(key)), *values])
            limits = (next(iter(found[metric.name].values()))["threshold"] for metric in metrics)
            headers = [f"{m.name}\n{limit or ''}".strip() for m, limit in zip(metrics, limits, strict=True)]
            yield Grid(phrase("By {name}", name=by), [by, *headers], rows, source_of(self._runs))
            drawn = (figures.rows_chart(spec, study, metric, found[metric.name]) for metric in metrics)
            legend = phrase("Each value has its 95% interval. Red breaks a threshold.")
            yield gallery("", study.name, drawn, legend)

    def _ledger(self) -> Iterator[Block]:
        """That of a study's only run, or else of the first that a channel's limit ended."""
        runs, runner = self._runs, self.links.runner
        spec, endings = runs.subject.spec, self.census.endings
        crossings = [endings[channel.name].lowest for channel in spec.channels if channel.name in endings]
        if not crossings and len(runs.job.runs) > 1:
            return
        number = min(crossings, default=runs.job.runs[0])
        playthrough = runs.playthrough(number)
        run = run_result(
            runner, runs.subject, playthrough, runner.pool.play(runs.subject.kernel(), playthrough)
        )
        rows = [
            [Cell(row[key], tone="broken" if key == row["crossed"] else "plain") for key in run.columns]
            for row in run.rows
        ]
        line = runs.line(number)
        which = phrase("line {line}", line=line) if line else phrase("seed {seed}", seed=playthrough.seed)
        source = joined(" · ", runs.study.entry, _played(runs), phrase("{count:,} run(s)", count=1), which)
        legend = phrase(
            "Each channel after each fight. The dashed line is its limit, and red is the crossing."
        )
        drawn = figures.charts_of(run, runs.subject)
        yield gallery(phrase("Ledger"), f"{self.result.name}.ledger", drawn, legend)
        yield Grid("", run.columns, rows, source, self.links.to_run(runs, number))

    def _endings(self, story: Story | None, title: Text) -> tuple[Grid, charts.Chart]:
        endings = self.census.endings
        names = [scene.name for scene in story.scenes if scene.is_ending] if story else []
        names += [channel.name for channel in self._runs.subject.spec.channels if channel.limit]
        names += [""] if "" in endings else []
        cells = {name or "none": self._count(endings.get(name)) for name in names}
        rows = [[Cell(name), cell] for name, cell in cells.items()]
        grid = Grid(title, [phrase("ending"), phrase("runs")], rows, source_of(self._runs, self.census.runs))
        return grid, charts.bars("ending", [charts.Point(name, cell.number) for name, cell in cells.items()])

    def _outcomes(self) -> Iterator[Block]:
        if len(self.census.endings) > 1:
            grid, chart = self._endings(None, phrase("Endings"))
            yield from (grid, gallery("", self.result.name, [chart]))

    def _story(self, story: Story) -> Iterator[Block]:
        traffic = self.measured.traffic
        taken = list(self.measured.marked("branch").items())[:MOST_LINKED]
        links = {name: link for name, slot in taken if (link := self._first_run(slot))}
        addresses = {name: f"{self.address}#{link.fragment}" for name, link in links.items()}
        if graph := story_graph(story, traffic, addresses):
            legend = phrase(
                "Beside each branch, the runs that took it. No run took one that is red and marked ×."
            )
            yield Gallery(phrase("Story"), [Figure(f"{self.result.name}.graph", lambda: graph)], legend)
        else:
            rows = [[Cell(name), Cell(count, links.get(name))] for name, count in traffic.items()]
            yield Grid(phrase("Story"), [phrase("branch"), phrase("runs")], rows, source_of(self._runs))
        grid, chart = self._endings(story, "")
        beside: list[Block] = [gallery("", self.result.name, [chart]), grid] if grid.rows else []
        if story.beats:
            legend = phrase("The solid line is each beat's tension, and the dashed one its target.")
            drawn = [figures.tension_chart(story, self._runs.subject)]
            beside.insert(0, gallery("", self.result.name, drawn, legend))
        yield Column(beside)
        yield Listing(phrase("Branches that no run took"), [Cell(n) for n in self.result.summary["untaken"]])

    def _uses(self) -> Iterator[Block]:
        census = self.census
        counts = {tuple(slot and slot.count for slot in (use.commands, use.choices)) for use in census.uses}
        if len(counts) > 1:
            rows = [
                [
                    _design(use.design.name, use.design.title),
                    Cell(use.kind),
                    self._count(use.commands),
                    self._count(use.choices),
                ]
                for use in census.uses[:MOST_LINKED]
            ]
            headers = [phrase("design"), phrase("kind"), phrase("in a fight"), phrase("in a choice")]
            kept = [0, 1] if len({use.kind for use in census.uses}) > 1 else [0]
            kept += [n for n in (2, 3) if any(row[n].value for row in rows)]
            yield Grid(
                phrase("Runs in which each design was played"),
                [headers[n] for n in kept],
                [[row[n] for n in kept] for row in rows],
                source_of(self._runs, census.runs),
            )
        if census.uses:
            unplayed = [_design(use.design.name, use.design.title) for use in census.unplayed]
            yield Listing(phrase("Never played in {count:,} run(s)", count=census.runs), unplayed)
        if census.lines:
            unshown = [Cell(line_source(say), aside=line_place(say)) for say in census.unshown]
            yield Listing(phrase("Lines never shown in {count:,} run(s)", count=census.runs), unshown)


def _design(name: str, title: str | None) -> Cell:
    return Cell(title, aside=name) if title and title.lower() != name.lower() else Cell(title or name)


def _number(key: str) -> int | str:
    return int(key) if key.removeprefix("-").isdecimal() else key
