"""The report's sections for loops, sweeps, rounds, changes and searches."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

from ashdsl.analysis.classify import levels_text
from ashdsl.analysis.measurement import Runs
from ashdsl.analysis.result import Result, Row, listed
from ashdsl.analysis.rounds import STOP_REASONS
from ashdsl.analysis.runner import Subject
from ashdsl.analysis.showing import RunLink
from ashdsl.analysis.sweeps import point_text
from ashdsl.report import figures
from ashdsl.report.document import Block, Cell, Gallery, Grid, Listing, Prose, Section, Text
from ashdsl.report.layouts import lay_out
from ashdsl.report.page import Link, Table
from ashdsl.report.palette import Tone
from ashdsl.report.study_sections import gallery, source_of
from ashdsl.report.words import joined, phrase, translated

Shown = Mapping[str, RunLink | None]
"""By metric."""

LEVEL_TONES: dict[object, Tone] = {"CROSS": "broken", "DRIFT": "drift", "OK": "quiet", "BROKEN": "broken"}
MOST_METRIC_COLUMNS = 40


def _charts(result: Result, subject: Subject, legend: Text) -> Gallery:
    return gallery("", result.name, figures.charts_of(result, subject), legend)


def loop_section(result: Result, subject: Subject) -> Section:
    fields = result.summary
    sentences = [
        phrase("In the long run it is {verdict}, whatever the delay.", verdict=phrase(fields["asymptotic"]))
    ]
    if fields["horizon"] == "pass":
        settles = "Within the game it settles at turn {settle}, with {count:,} turn(s) to spare."
        sentences.append(phrase(settles, settle=fields["settle"], count=fields["margin"]))
    elif fields["horizon"] == "miss":
        sentences.append(phrase("It does not settle before the last turn."))
    if fields["xEnd"] is None:
        sentences.append(phrase("It overflows after turn {turn}.", turn=len(result.rows) - 1))
    legend = phrase("The shaded band is where it comes to rest.") if fields["asymptotic"] == "stable" else ""
    blocks: list[Block] = [
        Prose(sentences),
        _charts(result, subject, legend),
        Grid("", list(fields), [[Cell(value) for value in fields.values()]], result.caption),
        Grid(
            "",
            result.columns,
            [[Cell(row[key]) for key in result.columns] for row in result.rows],
            result.caption,
        ),
    ]
    return Section.of(result, blocks, fields["horizon"] != "pass", shown=["BASELINE_MARGIN"])


def loop_sweep_section(result: Result, subject: Subject) -> Section:
    summary = result.summary
    by_delay = [
        [Cell(int(delay)), Cell(passed), Cell(summary["highestPassingGainByDelay"][delay])]
        for delay, passed in summary["passedByDelay"].items()
    ]
    rows = [
        [
            Cell(row[key], tone="broken" if (key, row[key]) == ("horizon", "miss") else "plain")
            for key in result.columns
        ]
        for row in result.rows
    ]
    legend = phrase(
        "The turn at which the loop settles. Red is stable, but too late for the game. Grey never settles."
    )
    source = phrase("{count:,} point(s) of loop {name}", count=len(rows), name=summary["loop"])
    blocks: list[Block] = [
        Prose([phrase("{passed:,} of {points:,} settle within the game.", **summary)]),
        _charts(result, subject, legend),
        Grid("", ["delay", phrase("points that pass"), phrase("highest passing gain")], by_delay, source),
        Grid("", result.columns, rows, source),
    ]
    return Section.of(result, blocks, shown=["BASELINE_MARGIN", "DESIGN_POINT_LOST"])


def _metric_columns(result: Result) -> list[str]:
    columns: list[str] = result.summary["metrics"]
    return columns if len(columns) <= MOST_METRIC_COLUMNS else [c for c in columns if not c.endswith("]")]


def _readings(row: Row, columns: Sequence[str], shown: Shown) -> Iterator[Cell]:
    for name in columns:
        yield Cell(row.get(name), shown.get(name), "broken" if name in row["crossed"] else "plain")


def sweep_section(result: Result, runs: Runs, shown: Sequence[Shown]) -> Section:
    """`shown` has the links of the first points."""
    axes, columns = result.summary["axes"], _metric_columns(result)
    sentences = [
        phrase("{metric} first crosses at {point}.", metric=metric, point=point_text(point))
        for metric, point in list(result.summary["firstCross"].items())[:MOST_METRIC_COLUMNS]
    ]
    if runs.study.thresholds and not sentences:
        sentences.append(phrase("Every point holds its thresholds."))
    rows = [
        [
            *(Cell(row[axis]) for axis in axes),
            *_readings(row, columns, shown[index] if index < len(shown) else {}),
            Cell(row["blocked"] or None),
        ]
        for index, row in enumerate(result.rows)
    ]
    headers: list[Text] = [*(axis.replace(".", ".\n") for axis in axes), *columns, phrase("blocked")]
    source = phrase("At each point: {source}", source=source_of(runs))
    blocks: list[Block] = [
        Prose(sentences),
        _charts(result, runs.subject, phrase("Red breaks a threshold.") if runs.study.thresholds else ""),
        Grid("", headers, rows, source).without_empty_columns(),
    ]
    return Section.of(result, blocks, shown=["CROSS"])


def rounds_section(result: Result, runs: Runs, links: Sequence[RunLink | None]) -> Section:
    """`links` has the run at the rounds' seed before any round, and then in each."""
    summary, columns = result.summary, _metric_columns(result)
    base = [Cell(summary["baseMetrics"].get(column), links[0]) for column in columns]
    rows = [[Cell(phrase("as written")), Cell(None), *base, Cell(None), Cell(None)]]
    for row, link in zip(result.rows, links[1:], strict=True):
        verdict = Cell(phrase("kept" if row["accepted"] else "rolled back"), aside=listed(row["broken"]))
        readings = _readings(row, columns, dict.fromkeys(columns, link))
        changed = Cell(listed(row["changedFields"]))
        rows.append([Cell(row["round"]), Cell(row["lines"]), *readings, verdict, changed])
    ending = phrase("No stop rule applied.")
    if summary["stopReason"]:
        reason = phrase(STOP_REASONS[summary["stopReason"]])
        ending = phrase("Stopped at {round}: {reason}.", round=summary["stoppedAt"], reason=reason)
    headers: list[Text] = [
        phrase("round"),
        phrase("changes"),
        *columns,
        phrase("verdict"),
        phrase("digest changed"),
    ]
    legend = phrase(
        "The spec as written, and then what each round left. Red breaks a threshold; × was rolled back."
    )
    blocks: list[Block] = [
        Prose([ending]),
        _charts(result, runs.subject, legend),
        Grid("", headers, rows, source_of(runs)),
    ]
    return Section.of(result, blocks, shown=["CROSS", "ROLLED_BACK"])


def changes_section(result: Result, subject: Subject, studies: Sequence[Runs]) -> Section:
    """Of a review, or of a build against the committed table."""
    source = joined("\n", *(joined(": ", runs.study.name, source_of(runs)) for runs in studies))
    links: dict[tuple[object, ...], RunLink | None] = {
        (row.get("variant"), row["study"], row["metric"]): RunLink.of(why["link"])
        for row in result.rows
        if (why := row.get("why")) and why["linkShows"] == "after"
    }
    blocks: list[Block] = [
        Prose(
            [
                f"{levels_text(result.summary)}.",
                phrase("A DRIFT has a size, and is neither better nor worse."),
            ]
        ),
        _charts(result, subject, ""),
        *(_grid(table, source, links) for table in lay_out(result).tables if table.rows),
    ]
    if any(row.get("why") and row["why"]["linkShows"] == "before" for row in result.rows):
        blocks.append(
            Prose([phrase("Where a variant amends rules, its link shows the run before the change.")])
        )
    if result.kind == "build":
        against = Prose([phrase("Against the table that was last committed, or else built.")])
        return Section("changes", "", [against, *blocks], is_marked=bool(result.summary["CROSS"]))
    return Section.of(result, blocks, shown=["CROSS"])


def _grid(table: Table, source: Text, links: Mapping[tuple[object, ...], RunLink | None]) -> Grid:
    def cell(header: str, row: Mapping[str, object]) -> Cell:
        value = row[header]
        if isinstance(value, Link):
            return Cell(phrase("open"), RunLink.of(value.address))
        if header in ("level", "noise", ""):
            return Cell(translated(str(value)), tone=LEVEL_TONES.get(value, "plain"))
        key = (row.get("variant"), row.get("study"), row.get("metric"))
        return Cell(value, links.get(key) if header == "after" else None)

    headers = [header for header in table.headers if header != "spec"]
    rows = [[cell(h, dict(zip(table.headers, row, strict=True))) for h in headers] for row in table.rows]
    title = (
        phrase("Without the rows that are OK")
        if table.title.startswith("Without")
        else translated(table.title)
    )
    return Grid(title, [translated(header) for header in headers], rows, source)


def explore_section(result: Result) -> Section:
    summary = result.summary
    states, complete = summary["states"], summary["complete"]

    def answer(row: Row) -> Cell:
        if row["reachable"]:
            return Cell(phrase("can happen, by conceding or a rejection" if row["forced"] else "can happen"))
        if complete:
            return Cell(phrase("cannot happen"))
        return Cell(phrase("not found in {count:,} state(s)", count=states), tone="quiet")

    rows = [
        [
            Cell(phrase(row["outcome"]) if row["outcome"] in ("won", "lost", "blocked") else row["outcome"]),
            answer(row),
            Cell(None if row["commands"] is None else len(row["commands"]), RunLink.of(row["link"])),
            Cell(_way(row["commands"] or ())),
        ]
        for row in result.rows
    ]
    headers = [phrase("outcome"), phrase("answer"), phrase("commands"), phrase("a way")]
    source = phrase("all commands, all dice, {count:,} state(s)", count=states)
    if complete:
        sentences = [phrase("The search is complete, so these answers are proved.")]
        if not summary["broken"] and not summary["faults"]:
            sentences.append(phrase("No fault or broken invariant can happen."))
    else:
        sentences = [phrase("The search stopped early, so what it did not find may still happen.")]
    blocks: list[Block] = [Prose(sentences), Grid("", headers, rows, source).without_empty_columns()]
    lists = {
        "unreachable": phrase("Branches that cannot be taken"),
        "notFound": phrase("Branches not found in {count:,} state(s)", count=states),
        "deadEnds": phrase("Dead ends"),
    }
    blocks += [
        Listing(title, [Cell(name) for name in summary[key]]) for key, title in lists.items() if summary[key]
    ]
    return Section.of(result, blocks, bool(result.warnings))


def _way(commands: Sequence[str], most: int = 24) -> str:
    return " ".join([*commands[:most], *(["…"] if len(commands) > most else [])])
