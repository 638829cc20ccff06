"""A study's part of the report."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from ashdsl.analysis.census import Census, line_place, line_source
from ashdsl.analysis.leaders import find_leads
from ashdsl.analysis.measurement import Measurement, Runs, has_numbered_rows
from ashdsl.analysis.playthroughs import run_result
from ashdsl.analysis.result import Result, Row, listed
from ashdsl.analysis.showing import Links, RunLink
from ashdsl.analysis.studies import echo_note, fraction_note, left_out, unsettled
from ashdsl.harness.summary import Slot
from ashdsl.model.code import Say, SayPart
from ashdsl.model.spec import Metric, Story
from ashdsl.report import charts, figures
from ashdsl.report.definitions import Definition, comment_at, define
from ashdsl.report.document import Block, Cell, Fold, Gallery, Glossary, Grid, Listing, Prose, Section
from ashdsl.report.knot_graph import knot_graph
from ashdsl.report.layouts import STUDY_HEADERS
from ashdsl.report.page import interval_text
from ashdsl.report.story_graph import story_graph
from ashdsl.report.values import BLANK, Value
from ashdsl.wording.phrases import joined, phrase

RUNS_SEARCHED = 100
MOST_LINKED = 1500
LONGEST_PART = 50
MOST_OPEN_PARTS = 20
LEDGER_WORDS = ("encounter", "won", "rejects", "crossed")


def _played(runs: Runs, varied: Collection[str] = ()) -> str:
    study = runs.study
    if study.replay:
        return phrase("replaying {file}", file=study.replay.path)
    policy = phrase("policy {names}", names=runs.policies(varied))
    if study.rotated:
        return phrase("{policy}, each seed from every seat", policy=policy)
    return phrase("{policy}, each seed from both sides", policy=policy) if study.swapped else policy


def source_of(runs: Runs, count: int | None = None, varied: Collection[str] = ()) -> str:
    """`count` is given for a table of only the first runs, and `varied` for a sweep's."""
    study = runs.study
    if count is not None and count < len(runs.job.runs):
        extent = phrase("the first {count:,} run(s) of {total:,}", count=count, total=len(runs.job.runs))
    else:
        extent = phrase("{count:,} run(s)", count=len(runs.job.runs))
    if study.rotated and varied:
        extent = phrase("a run for each seat")
    if study.seeds:
        seeds = f"{study.seeds[0]}..{study.seeds[-1]}" if len(study.seeds) > 1 else study.seeds[0]
        extent = phrase("{runs}, seed(s) {seeds}", runs=extent, seeds=seeds, count=len(study.seeds))
    return joined(" · ", study.entry, *runs.pins(varied), _played(runs, varied), extent)


def value_cell(value: Value, link: RunLink | None) -> Cell:
    """With its interval beside it."""
    if value.shown is None:
        return Cell(BLANK, tone="broken" if value.is_crossed else "quiet")
    return Cell(value.shown, link, "broken" if value.is_crossed else "plain", interval_text(value.bounds))


@dataclass(frozen=True)
class StudySection:
    measured: Measurement
    result: Result
    census: Census
    links: Links
    address: str
    """Of the prototype."""

    def section(self) -> Section:
        spec, study = self._runs.subject.spec, self._runs.study
        story = figures.story_of(spec, study.entry)
        # A second study of the same story would mostly repeat its picture.
        is_first = next(other.name for other in spec.studies if other.entry == study.entry) == study.name
        named = [study, *(p for p in spec.policies if p.name in study.policies and p.name != "random")]
        about = [Definition(item.name, "", text) for item in named if (text := comment_at(item.span))]
        paths = self._story(story) if story else self._endings(None) if len(self.census.endings) > 1 else ()
        folds = [
            Fold(phrase("Story" if story else "Endings"), list(paths), is_first),
            Fold(phrase("Ledger"), list(self._ledger()), len(self._runs.job.runs) == 1),
            Fold(phrase("Runs in which each design was used"), list(self._uses())),
        ]
        blocks = [
            Glossary(about),
            *self._metrics(),
            *sorted(self._rows(), key=lambda fold: not fold.is_open),
            *(fold for fold in folds if fold.blocks),
            *self._unused(),
        ]
        return Section.of(self.result, blocks, ["CROSS"])

    def title(self, design: str) -> str:
        return self.titles.get(design, design)

    @cached_property
    def titles(self) -> dict[str, str]:
        return figures.design_titles(self._runs.subject.spec)

    @property
    def _runs(self) -> Runs:
        return self.measured.runs

    @cached_property
    def _shown(self) -> Mapping[str, RunLink | None]:
        too_many = len(self.measured.rows) > MOST_LINKED
        return {} if too_many else self.links.to_metrics(self.measured, RUNS_SEARCHED)

    def _value(self, row: Row) -> Cell:
        return value_cell(Value.of(row), self._shown.get(row["metric"]))

    def _first_run(self, slot: Slot | None) -> RunLink | None:
        return self.links.to_run(self._runs, slot.lowest) if slot else None

    def _count(self, slot: Slot | None) -> Cell:
        return Cell(slot.count, self._first_run(slot)) if slot else Cell(0, tone="quiet")

    def _metrics(self) -> Iterator[Block]:
        study, readings, rows = self._runs.study, self.measured.readings, []
        single = [row for row in self.result.rows if "[" not in row["metric"]]
        for row in single:
            doubt = phrase("not sure") if any(unsettled(self.measured, readings[row["metric"]])) else ""
            word = row["threshold"] and phrase("BROKEN" if row["crossed"] else "holds")
            verdict = Cell(word, None, "broken" if row["crossed"] else "plain", doubt)
            facts = map(Cell, (Value.of(row).bounds, row["runs"], row["threshold"]))
            rows.append([Cell(row["metric"]), replace(self._value(row), aside=""), *facts, verdict])
        yield Grid([*map(phrase, STUDY_HEADERS)], rows, source_of(self._runs)).without_empty_columns()
        yield Glossary([define(study, metric) for metric in study.metrics if metric.name in readings])
        legend = phrase("The dot is the value, the band its 95% interval, and a dashed line a threshold.")
        telling = [row for row in single if len(set(row["interval"] or ())) > 1 or row["threshold"]]
        gauges = [figures.gauge(study, row) for row in telling if row["value"] is not None]
        yield Gallery(self.result.name, gauges, legend)
        yield Prose([*left_out(self.measured), *fraction_note(self.result.rows)])

    def _rows(self) -> Iterator[Fold]:
        """Metrics with the same rows share a table. One that repeats the policy stands apart, and is shut."""
        spec, study, found = self._runs.subject.spec, self._runs.study, figures.rows_by_metric(self.result)
        echoes, leads = self.result.summary["echoes"], find_leads(self.measured)
        groups: dict[tuple[str, tuple[str, ...], bool], list[Metric]] = {}
        for metric in study.metrics:
            if (by := metric.rows) and "" not in found.get(metric.name, [""]):
                head = by.local.name if has_numbered_rows(metric) else by.local.type.written
                groups.setdefault((head, tuple(found[metric.name]), metric.name in echoes), []).append(metric)
        for (head, keys, is_echo), metrics in groups.items():
            names, headers = [metric.name for metric in metrics], [head]
            is_numbered = has_numbered_rows(metrics[0])
            rows = [
                [Cell(int(key)) if is_numbered else design_cell(key, self.titles.get(key))] for key in keys
            ]
            for name in names:
                headers += [joined("\n", name, found[name][keys[0]]["threshold"] or ""), phrase("runs")]
                for cells, row in zip(rows, found[name].values(), strict=True):
                    cells += [self._value(row), Cell(row["runs"], tone="quiet")]
            told = [
                [lead.claim(self.title), lead.doubt(self.title)] for lead in leads if lead.metric in names
            ]
            drawn = [figures.rows_chart(spec, study, metric, found[metric.name]) for metric in metrics]
            blocks: list[Block] = [
                Glossary([define(study, metric) for metric in metrics]),
                *map(Prose, [[echo_note(name, echoes[name])] for name in names] if is_echo else told),
                Grid(headers, rows, source_of(self._runs)),
                Gallery(study.name, drawn, phrase(figures.INTERVAL_LEGEND)),
            ]
            each = f"{head} = {keys[0]}..{keys[-1]}" if is_numbered else head
            title = phrase("{metrics}, for each {row}", metrics=listed(names), row=each)
            is_open = not is_echo or any(row["crossed"] for name in names for row in found[name].values())
            yield Fold(title, blocks, is_open, phrase("It repeats the policy.") if is_echo else "")

    def _ledger(self) -> Iterator[Block]:
        """That of a study's only run, or else of the first that a channel's limit ended."""
        runs, runner = self._runs, self.links.runner
        spec, endings = runs.subject.spec, self.census.endings
        crossings = [endings[channel.name].lowest for channel in spec.channels if channel.name in endings]
        if not crossings and len(runs.job.runs) > 1:
            return
        number = min(crossings, default=runs.job.runs[0])
        playthrough = runs.playthrough(number)
        trace = runner.pool.play(runs.subject.kernel(), playthrough)
        run = run_result(runner, runs.subject, playthrough, trace)
        rows = [
            [Cell(row[key], tone="broken" if key == row["crossed"] else "plain") for key in run.columns]
            for row in ({**row, "won": phrase("yes" if row["won"] else "no")} for row in run.rows)
        ]
        line = runs.line(number)
        which = phrase("line {line}", line=line) if line else phrase("seed {seed}", seed=playthrough.seed)
        source = joined(" · ", runs.study.entry, _played(runs), phrase("{count:,} run(s)", count=1), which)
        legend = phrase(
            "Each channel after each fight. The dashed line is its limit, and red is the crossing."
        )
        yield Gallery(f"{self.result.name}.ledger", figures.charts_of(run, runs.subject), legend)
        headers = [phrase(key) if key in LEDGER_WORDS else key for key in run.columns]
        yield Grid(headers, rows, source, self.links.to_run(runs, number))

    def _endings(self, story: Story | None) -> tuple[Grid, Gallery]:
        endings = self.census.endings
        names = [scene.name for scene in story.scenes if scene.is_ending] if story else []
        names += [channel.name for channel in self._runs.subject.spec.channels if channel.limit]
        names += [""] if "" in endings else []
        slots = {name or phrase("none"): endings.get(name) for name in names}
        rows = [[Cell(name), self._count(slot)] for name, slot in slots.items()]
        grid = Grid([phrase("ending"), phrase("runs")], rows, source_of(self._runs, self.census.runs))
        points = [charts.Point(name, slot.count if slot else 0) for name, slot in slots.items()]
        return grid, Gallery(self.result.name, [charts.bars(phrase("ending"), points)] if points else [])

    def _story(self, story: Story) -> Iterator[Block]:
        traffic = self.measured.traffic
        taken = list(self.measured.marked("branch").items())[:MOST_LINKED]
        links = {name: link for name, slot in taken if (link := self._first_run(slot))}
        addresses = {name: f"{self.address}#{link.fragment}" for name, link in links.items()}
        if story.places:
            yield from self._knots(story, links)
        elif graph := story_graph(story, self.result, addresses):
            legend = phrase(
                "Beside each branch, the runs that took it. No run took one that is red and marked ×."
            )
            yield Gallery(self.result.name, [graph], legend)
        else:
            rows = [[Cell(name), Cell(count, links.get(name))] for name, count in traffic.items()]
            yield Grid([phrase("branch"), phrase("runs")], rows, source_of(self._runs))
        beside: list[Block] = [*reversed(self._endings(story))]
        if story.beats:
            legend = phrase("The solid line is each beat's tension, and the dashed one its target.")
            drawn = [figures.tension_chart(story, self._runs)]
            beside.insert(0, Gallery(self.result.name, drawn, legend))
        yield Fold("", beside)

    def _knots(self, story: Story, links: Mapping[str, RunLink]) -> Iterator[Block]:
        if graph := knot_graph(story, self.result):
            legend = phrase(
                "Each knot, and the runs that reached it. An arrow is a divert that is written there."
            )
            yield Gallery(self.result.name, [graph], legend)
        traffic, rows = self.measured.traffic, []
        for place in (each for each in story.places if each.role in ("knot", "stitch")):
            choices = [each for each in story.places if each.parent == place.name and each.role == "choice"]
            untaken = [each.span.line for each in choices if not traffic[each.name]]
            runs = Cell(
                traffic[place.name], links.get(place.name), "plain" if traffic[place.name] else "broken"
            )
            where = Cell(f"{place.span.source.name}:{place.span.line}", tone="quiet")
            rows.append([Cell(place.name), where, runs, Cell(len(choices)), Cell(listed(untaken) or None)])
        headers = [
            phrase("knot"),
            phrase("line"),
            phrase("runs"),
            phrase("choices"),
            phrase("lines of untaken choices"),
        ]
        yield Fold(phrase("Coverage by knot"), [Grid(headers, rows, source_of(self._runs))])

    def _untaken(self) -> list[str]:
        story = figures.story_of(self._runs.subject.spec, self._runs.study.entry)
        return story.located(self.result.summary["untaken"]) if story else []

    def _uses(self) -> Iterator[Block]:
        uses = self.census.uses[:MOST_LINKED]
        counts = [[self._count(slot) for slot in (use.commands, use.choices, use.held)] for use in uses]
        if len({tuple(cell.value for cell in cells) for cells in counts}) > 1:
            rows = [
                [design_cell(u.design.name, u.design.title), Cell(u.kind), *c]
                for u, c in zip(uses, counts, strict=True)
            ]
            headers = list(map(phrase, ("design", "kind", "played", "chosen", "held")))
            yield Grid(headers, rows, source_of(self._runs, self.census.runs))

    def _unused(self) -> Iterator[Block]:
        census = self.census
        absent = [design_cell(use.design.name, use.design.title) for use in census.unplayed if not use.held]
        held = {self.title(use.design.name): use.held.count for use in census.unplayed if use.held}
        idle = [Cell(title, aside=phrase("held in {count:,} run(s)", count=n)) for title, n in held.items()]
        unshown = [Cell(_excerpt(say), aside=line_place(say)) for say in census.unshown]
        lists = {
            phrase("Branches that no run took"): [Cell(name) for name in self._untaken()],
            phrase("Never played or held in {count:,} run(s)"): absent,
            phrase("Held but never played in {count:,} run(s)"): idle,
            phrase("Lines never shown in {count:,} run(s)"): unshown,
        }
        for key, cells in lists.items():
            title = phrase(key, count=census.runs)
            if cells is unshown and sum(isinstance(say, SayPart) for say in census.unshown) > MOST_OPEN_PARTS:
                yield Fold(title, [Listing("", cells)], False)
            elif cells:
                yield Listing(title, cells)


def _excerpt(say: Say) -> str:
    """A line of ink can be a whole paragraph."""
    text = line_source(say)
    return f"{text[:LONGEST_PART]}…" if isinstance(say, SayPart) and len(text) > LONGEST_PART else text


def design_cell(name: str, title: str | None) -> Cell:
    return Cell(title, aside=name) if title and title.lower() != name.lower() else Cell(title or name)
