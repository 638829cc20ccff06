"""The report's sections for loops, sweeps, rounds, changes and searches."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace

from ashdsl.analysis.classify import levels_text
from ashdsl.analysis.explore import outcome_name, shown_outcomes
from ashdsl.analysis.loops import FIELDS, SETTINGS, as_shown
from ashdsl.analysis.measurement import Measurement, Runs
from ashdsl.analysis.result import Notice, Result, Row, listed
from ashdsl.analysis.runner import Subject
from ashdsl.analysis.showing import RunLink
from ashdsl.analysis.solving import solved_notes
from ashdsl.diagnostics import Diagnostic
from ashdsl.model.spec import Story
from ashdsl.report import figures
from ashdsl.report.change_findings import of_changes
from ashdsl.report.definitions import define
from ashdsl.report.document import (
    Block,
    Cell,
    Finding,
    Fold,
    Gallery,
    Glossary,
    Grid,
    Listing,
    Prose,
    Rank,
    Section,
)
from ashdsl.report.layouts import lay_out
from ashdsl.report.page import Column, Link, Table
from ashdsl.report.palette import Tone
from ashdsl.report.study_sections import source_of, value_cell
from ashdsl.report.values import columns_of, few_metrics
from ashdsl.wording.phrases import joined, phrase

Shown = Mapping[str, RunLink | None]
"""By metric."""

LEVEL_TONES: dict[object, Tone] = {"CROSS": "broken", "DRIFT": "drift", "OK": "quiet", "BROKEN": "broken"}
SHEET_WARNINGS = ("UNUSED_COLUMN", "DOUBTFUL_ROW", "EMPTY_SHEET", "GUESSED_ENCODING")
MOST_METRIC_COLUMNS = 40
MOST_OPEN_CHARTS = 4
LOOP_HEADERS = {
    "turn": "turn",
    "x": "value",
    "bandLo": phrase("band from"),
    "bandHi": phrase("band to"),
    "e0": phrase("first gap"),
    "settle": phrase("settles at turn"),
    "asymptotic": phrase("in the long run"),
    "horizon": phrase("within the game"),
    "xEnd": phrase("last value"),
    "margin": phrase("turns to spare"),
}


def _charts(result: Result, subject: Subject, legend: str) -> list[Block]:
    drawn = figures.charts_of(result, subject)
    more = [Fold(phrase("More charts"), [Gallery(result.name, drawn[MOST_OPEN_CHARTS:], legend)])]
    return [Gallery(result.name, drawn[:MOST_OPEN_CHARTS], legend), *more * (len(drawn) > MOST_OPEN_CHARTS)]


def _finding(result: Result, rank: Rank, notes: Sequence[str], step: str = "") -> Iterator[Finding]:
    sure = phrase("these runs only") if result.kind == "sweep" else "certain"
    if notes:
        yield Finding(rank, sure, notes[0], f"{result.kind.split()[-1]}-{result.name}", notes[1:3], step)


def _loop_grid(columns: Sequence[str], rows: Sequence[Row], source: str = "") -> Grid:
    def cell(key: str, value: object) -> Cell:
        shown = phrase(str(value)) if key in ("asymptotic", "horizon") else value
        return Cell(shown, tone="broken" if (key, value) == ("horizon", "miss") else "plain")

    headers = [phrase(LOOP_HEADERS[key]) if key in LOOP_HEADERS else key for key in columns]
    return Grid(headers, [[cell(key, row[key]) for key in columns] for row in map(as_shown, rows)], source)


def loop_section(result: Result, subject: Subject) -> Section:
    fields, notes, values = result.summary, result.notes, subject.values({})
    legend = phrase("The band is where it comes to rest. It has settled once it stays past the dashed line.")
    settings = ", ".join(f"{result.name}.{key} = {values[f'{result.name}.{key}']}" for key in SETTINGS)
    blocks: list[Block] = [
        Prose(notes),
        *_charts(result, subject, legend if fields["asymptotic"] == "stable" else ""),
        _loop_grid(FIELDS, [fields], settings),
        Fold(phrase("Each turn"), [_loop_grid(result.columns, result.rows)]),
    ]
    step = phrase("Lower its gain; a sweep of the loop shows how far.")
    rank, advice = (Rank.NEAREST, "") if fields["horizon"] == "pass" else (Rank.STUCK, step)
    told = notes[2:] if fields["asymptotic"] == "stable" else notes
    return Section.of(result, blocks, ["BASELINE_MARGIN"], *_finding(result, rank, told, advice))


def loop_sweep_section(result: Result, subject: Subject) -> Section:
    summary = result.summary
    by_delay = [
        [Cell(int(delay)), Cell(passed), Cell(summary["highestPassingGainByDelay"][delay])]
        for delay, passed in summary["passedByDelay"].items()
    ]
    source = phrase("{count:,} point(s) of loop {name}", count=len(result.rows), name=summary["loop"])
    legend = phrase(
        "The turn at which the loop settles. Red is stable, but too late for the game. Grey never settles."
    )
    blocks: list[Block] = [
        Prose(result.notes[:2]),
        *_charts(result, subject, legend),
        Grid(
            list(map(phrase, ("delay", phrase("points that pass"), phrase("highest passing gain")))),
            by_delay,
            source,
        ),
        Fold(phrase("Each point"), [_loop_grid(result.columns, result.rows, source)]),
    ]
    shown = ["BASELINE_MARGIN", "DESIGN_POINT_LOST"]
    return Section.of(result, blocks, shown, *_finding(result, Rank.SURVEY, result.notes[:1]))


def _values(
    result: Result, shown: Sequence[Shown], crossed_at_base: Collection[str] = ()
) -> Iterator[Column]:
    """A column for each metric, and one for its runs. `shown` has the links of the first rows."""
    for name, values, runs in columns_of(result, few_metrics(result, MOST_METRIC_COLUMNS), crossed_at_base):
        links = [links.get(name) for links in shown] + [None] * len(values)
        yield name, list(map(value_cell, values, links))
        if runs:
            yield phrase("runs"), [Cell(count, tone="quiet") for count in runs]


def sweep_section(result: Result, runs: Runs, shown: Sequence[Shown]) -> Section:
    """`shown` has the links of the first points."""
    rows, summary = result.rows, result.summary
    columns = [
        *((axis.replace(".", ".\n"), [Cell(row[axis]) for row in rows]) for axis in summary["axes"]),
        *_values(result, shown),
        (phrase("blocked"), [Cell(row["blocked"] or None) for row in rows]),
    ]
    sweep = next(sweep for sweep in runs.subject.spec.sweeps if sweep.name == result.name)
    varied = [axis.tunable for axis in sweep.axes]
    source = phrase("At each point: {source}", source=source_of(runs, varied=varied))
    has_intervals = any(item["interval"] for row in summary["noise"] for item in row.values())
    legend: str = phrase(figures.INTERVAL_LEGEND if has_intervals else "Red breaks a threshold.")
    if any(row["blocked"] for row in rows):
        legend = joined(" ", legend, phrase(figures.BLOCKED_LEGEND))
    blocks: list[Block] = [
        *(Prose([note]) for note in result.notes),
        *_charts(result, runs.subject, legend),
        Grid.of_columns(columns, source).without_empty_columns(),
        Glossary([define(runs.study, metric) for metric in runs.study.metrics]),
    ]
    notes = result.notes[:2] if summary["firstCross"] or any(row["blocked"] for row in rows) else []
    return Section.of(result, blocks, ["CROSS"], *_finding(result, Rank.SURVEY, notes))


def rounds_section(result: Result, measured: Measurement, links: Sequence[RunLink | None]) -> Section:
    """`links` has the run at the rounds' seed before any round, and then in each."""
    rows, runs = result.rows, measured.runs
    names = [phrase("as written"), *(row["round"] for row in rows)]
    verdicts = [
        Cell(phrase("kept" if r["accepted"] else "rolled back"), aside=listed(r["broken"])) for r in rows
    ]
    columns = [
        (phrase("round"), list(map(Cell, names, links))),
        (phrase("changes"), [Cell(None), *(Cell(row["lines"]) for row in rows)]),
        *_values(result, (), measured.crossed),
        (phrase("verdict"), [Cell(None), *verdicts]),
        (phrase("digest changed"), [Cell(None), *(Cell(listed(row["changedFields"])) for row in rows)]),
    ]
    legend = phrase(
        "The spec as written, and then what each round left. Red breaks a threshold; × was rolled back."
    )
    grid = Grid.of_columns(columns, source_of(runs)).without_empty_columns()
    blocks: list[Block] = [Prose(result.notes), *_charts(result, runs.subject, legend), grid]
    return Section.of(result, blocks, ["CROSS", "ROLLED_BACK"])


def changes_section(result: Result, subject: Subject, studies: Sequence[Runs]) -> Section:
    """Of a review, or of a build against the committed table."""
    source = joined("\n", *(joined(": ", runs.study.name, source_of(runs)) for runs in studies))
    is_build, drift = result.kind == "build", phrase("A DRIFT has a size, and is neither better nor worse.")
    against = phrase("Against the table that was last committed, or else built.")
    blocks: list[Block] = [
        Prose([f"{levels_text(result.summary)}.", drift]),
        *(Prose([note]) for note in ([against] if is_build else result.notes[1:])),
        *_charts(result, subject, phrase(figures.REVIEW_LEGEND)),
    ]
    tables = lay_out(result).tables
    for table in tables[:1]:
        is_open = is_build or len(table.rows) <= MOST_METRIC_COLUMNS
        blocks.append(Fold(phrase("Each change"), [_grid(table, source)], is_open, table.title))
    blocks += [Fold(phrase(table.title), [_grid(table, source)]) for table in tables[1:]]
    if is_build:
        return Section("changes", "", blocks, findings=list(of_changes(result, subject.spec)))
    return Section.of(result, blocks, ["CROSS"], *of_changes(result, subject.spec))


def _grid(table: Table, source: str) -> Grid:
    def cell(header: str, row: Mapping[str, object]) -> Cell:
        value = row[header]
        if isinstance(value, Link):
            return Cell(phrase("open"), RunLink.of(value))
        if header in ("level", "noise", ""):
            is_noise = value == "DRIFT" and row.get("noise") == "within"
            return Cell(phrase(str(value)), tone="quiet" if is_noise else LEVEL_TONES.get(value, "plain"))
        return Cell(value)

    headers = [header for header in table.headers if header != "spec"]
    rows = [[cell(h, dict(zip(table.headers, row, strict=True))) for h in headers] for row in table.rows]
    return Grid([phrase(header) for header in headers], rows, source)


def explore_section(result: Result, taken: Collection[str], story: Story | None = None) -> Section:
    """`taken` are the branches that some run of a study took, and the scenes in which one was blocked."""
    summary = {**result.summary, "notFound": [n for n in result.summary["notFound"] if n not in taken]}
    if story:
        summary |= {key: story.located(summary[key]) for key in ("unreachable", "notFound")}
    states, complete = summary["states"], summary["complete"]

    def answer(row: Row) -> Cell:
        if row["reachable"]:
            return Cell(phrase("can happen, by conceding or a rejection" if row["forced"] else "can happen"))
        if complete:
            return Cell(phrase("cannot happen"))
        return Cell(phrase("not found in {count:,} state(s)", count=states), tone="quiet")

    rows = [
        [
            Cell(outcome_name(row)),
            answer(row),
            Cell(None if row["commands"] is None else len(row["commands"]), RunLink.of(row["link"])),
            Cell(_way(row["commands"] or ())),
        ]
        for row in shown_outcomes(result)
    ]
    headers = [phrase("outcome"), phrase("answer"), phrase("commands"), phrase("a way")]
    source = phrase("all commands, all dice, {count:,} state(s)", count=states)
    if complete:
        sentences = [phrase("The search is complete, so these answers are proved.")]
        if not summary["broken"] and not summary["faults"]:
            sentences.append(phrase("No fault or broken invariant can happen."))
    else:
        sentences = [phrase("The search stopped early, so what it did not find may still happen.")]
    blocks: list[Block] = [
        Prose(sentences),
        Grid(headers, rows, source).without_empty_columns(),
        Prose(list(solved_notes(summary))),
    ]
    lists = {
        "unreachable": phrase("Branches that cannot be taken"),
        "notFound": phrase("Branches not found in {count:,} state(s)", count=states),
        "deadEnds": phrase("Dead ends"),
    }
    blocks += [
        Listing(title, [Cell(name) for name in summary[key]]) for key, title in lists.items() if summary[key]
    ]
    troubles = [notice.message for notice in result.warnings if notice.details["name"] not in taken]
    step = phrase("Open its run in the section below, and mend the rule.")
    found = list(_finding(result, Rank.STUCK, troubles, step))
    if summary["unreachable"]:
        claim = phrase("No player can take {names}.", names=listed(summary["unreachable"], 4))
        found += _finding(result, Rank.UNUSED, [claim], phrase("Loosen its condition, or remove it."))
    return Section.of(result, blocks, (), *found)


def check_section(warnings: Sequence[Diagnostic]) -> Section:
    """A sheet that was misread may be why a number is off, so that comes before the numbers."""
    misread = [warning for warning in warnings if warning.code in SHEET_WARNINGS]
    notices = list(map(Notice.of, dict.fromkeys([*misread, *warnings])))
    claim = phrase("The checker has {count:,} warning(s).", count=len(notices))
    details = [joined(": ", phrase(notice.code), notice.message) for notice in notices[:2]]
    finding = Finding(Rank.UNUSED, "certain", claim, "check", details)
    if misread:
        step = phrase("Look at that first: it may be why a number is off.")
        finding = replace(finding, rank=Rank.MISREAD, step=step)
    return Section("check", "", [], notices, (), [finding])


def _way(commands: Sequence[str], most: int = 24) -> str:
    return " ".join([*commands[:most], *(["…"] if len(commands) > most else [])])
