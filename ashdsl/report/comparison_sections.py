"""The report's sections for tournaments and impacts, with their findings."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping

from ashdsl.analysis.comparisons import Comparison, RunCounts
from ashdsl.analysis.impacts import Effects
from ashdsl.analysis.result import Result, Row, listed
from ashdsl.analysis.showing import Links, RunLink
from ashdsl.analysis.studies import comparison_result, left_out, unsettled
from ashdsl.analysis.thresholds import threshold_text, value_text
from ashdsl.analysis.tournaments import SHARE, Standings
from ashdsl.report import figures
from ashdsl.report.definitions import Definition, comment_at, define
from ashdsl.report.document import (
    Block,
    Cell,
    Finding,
    Gallery,
    Glossary,
    Grid,
    Listing,
    Prose,
    Rank,
    Section,
)
from ashdsl.report.findings import MOST_NAMED
from ashdsl.report.layouts import NOISE_WORDS, signed, signed_bounds
from ashdsl.report.page import interval_text
from ashdsl.report.study_sections import design_cell, source_of, value_cell
from ashdsl.report.values import BLANK, Value, telling_rows
from ashdsl.wording.phrases import joined, phrase

MOST_LINKED_PAIRS = 400


def comparison_section(compared: Comparison, links: Links) -> Section:
    result, study = comparison_result(compared), compared.runs.study
    titles = figures.design_titles(compared.runs.subject.spec)
    if isinstance(compared, Effects):
        blocks, found = _impact(compared, result, titles), _largest(compared, result, titles)
    else:
        assert isinstance(compared, Standings)
        blocks, found = _tournament(compared, result, links), _champion(compared)
    about = [Definition(study.name, "", text) for text in [comment_at(study.span)] if text]
    about += [define(study, metric) for metric in study.metrics if study.role == "impact"]
    findings = [
        *_troubles(compared, lambda name: titles.get(row := name[:-1].partition("[")[2], row)),
        *found,
    ]
    return Section.of(
        result, [Glossary(about), *blocks, Prose(list(left_out(compared)))], ["CROSS"], *findings
    )


def _anchor(compared: Comparison) -> str:
    return f"{compared.runs.study.role}-{compared.runs.study.name}"


def _troubles(compared: Comparison, title: Callable[[str], str]) -> Iterator[Finding]:
    anchor = _anchor(compared)
    for text in left_out(compared) if RunCounts.of(compared).blocked else ():
        step = phrase("Give those runs a way on: the metrics say nothing of them.")
        yield Finding(Rank.STUCK, "certain", text, anchor, step=step)
    close = [reading for reading in compared.readings.values() if any(unsettled(compared, reading))]
    broken = [reading for reading in compared.readings.values() if reading.crossed]
    rows = sorted(broken, key=close.__contains__) or close
    if not rows:
        return
    names = {
        "metric": rows[0].name.partition("[")[0],
        "line": threshold_text(rows[0].broken or compared.thresholds),
    }
    claim = phrase("{metric} holds {line}, but that may be luck.", **names)
    if broken:
        claim = phrase(
            "{metric} breaks {line} for {rows}.",
            rows=listed([title(r.name) for r in rows], MOST_NAMED),
            **names,
        )
    details = [_measured(compared, {reading.name: title(reading.name) for reading in rows})]
    if rows[0] in close:
        needs = [notice.details["seeds"] for notice in unsettled(compared, rows[0])]
        advice = compared.runs.advice(min(filter(None, needs), default=None))
        yield Finding(
            Rank.CLOSE_BREAK if broken else Rank.CLOSE, phrase("not sure"), claim, anchor, details, advice
        )
    else:
        sure = phrase("beyond noise") if compared.interval(rows[0].name) else phrase("these runs only")
        step = phrase("Change the design, or move the threshold if the line itself is wrong.")
        yield Finding(Rank.BROKEN, sure, claim, anchor, details, step)


def _measured(compared: Comparison, titles: Mapping[str, str]) -> str:
    def value(name: str) -> str:
        shown = Value.of({"value": compared.readings[name].value, "interval": compared.interval(name)})
        text = joined(" ", titles[name], compared.readings[name].text)
        facts = phrase("95% interval {bounds}", bounds=interval_text(shown.bounds))
        return phrase("{value} ({facts})", value=text, facts=facts) if shown.bounds else text

    return phrase("Measured: {values}.", values=listed(list(map(value, titles)), MOST_NAMED))


def _champion(standings: Standings) -> Iterator[Finding]:
    if lead := standings.lead:
        details = [_measured(standings, {f"{SHARE}[{lead.row}]": lead.row}), lead.doubt()]
        sure = phrase("beyond noise") if lead.stands_out else phrase("not sure")
        yield Finding(Rank.SURVEY, sure, lead.claim(), _anchor(standings), details)


def _tournament(standings: Standings, result: Result, links: Links) -> Iterator[Block]:
    runs, table = standings.runs, result.summary["standings"]
    pairs, players = {(row["player"], row["rival"]): row for row in result.rows}, [r["player"] for r in table]

    def share(row: Row, link: RunLink | None = None) -> Cell:
        return value_cell(Value.of({**row, "value": row[SHARE]}), link)

    def pair(player: str, rival: str) -> Cell:
        if player == rival:
            return Cell(None)
        run = runs.job.runs[0] if len(pairs) <= MOST_LINKED_PAIRS else None
        return share(pairs[player, rival], links.to_run(runs.led_by(player, rival), run))

    extent = phrase("{count:,} run(s) for each pair", count=len(runs.job.runs))
    seeds = f"{runs.study.seeds[0]}..{runs.study.seeds[-1]}"
    extent = phrase("{runs}, seed(s) {seeds}", runs=extent, seeds=seeds, count=runs.seed_count)
    source = joined(" · ", runs.study.entry, *runs.pins(), extent)
    yield Prose(result.notes[: 1 + (runs.per_seed > 2)])
    legend = phrase(
        "Each cell is the share of the policy on the left, against the one below, with its 95% interval."
    )
    yield Gallery(result.name, figures.charts_of(result, runs.subject), legend)
    counts = ("wins", "draws", "losses")
    rows = [
        [
            Cell(row["player"]),
            share(row),
            *(Cell(row[key]) for key in counts),
            *(pair(row["player"], r) for r in players),
        ]
        for row in table
    ]
    overall = joined("\n", SHARE, threshold_text(standings.thresholds))
    against = [phrase("against {rival}", rival=rival) for rival in players]
    yield Grid([phrase("player"), overall, *map(phrase, counts), *against], rows, source)


def _largest(effects: Effects, result: Result, titles: Mapping[str, str]) -> Iterator[Finding]:
    anchor, metric = _anchor(effects), effects.impact.reading
    clear = [row for row in result.rows if row["standsOut"]]
    ends = {
        phrase("Taking {names} raises {metric}."): [row for row in clear if row["delta"] > 0],
        phrase("Taking {names} lowers {metric}."): [row for row in reversed(clear) if row["delta"] < 0],
    }
    for pattern, rows in ends.items():
        named = {f"delta[{row['design']}]": titles.get(row["design"], row["design"]) for row in rows}
        if named:
            claim = phrase(pattern, names=listed(list(named.values()), MOST_NAMED), metric=metric)
            step = phrase(
                "If that is not meant, try a change to {row} in a variant.", row=next(iter(named.values()))
            )
            yield Finding(
                Rank.WATCHED_LEADER, phrase("beyond noise"), claim, anchor, [_measured(effects, named)], step
            )
    if not clear and any(row["interval"] for row in result.rows):
        claim = phrase("No one design moves {metric} by more than luck could.", metric=metric)
        yield Finding(Rank.NOISE, phrase("not sure"), claim, anchor)


def _impact(effects: Effects, result: Result, titles: Mapping[str, str]) -> Iterator[Block]:
    runs, impact = effects.runs, effects.impact
    shown = telling_rows(result)

    def cells(row: Row) -> list[Cell]:
        delta = BLANK if row["delta"] is None else signed(row["delta"])
        tone = figures.impact_tone(row)
        return [
            design_cell(row["design"], titles.get(row["design"])),
            Cell(BLANK if row["without"] is None else row["without"]),
            Cell(delta, None, tone, interval_text(signed_bounds(row["interval"]))),
            Cell(NOISE_WORDS[row["standsOut"]] and phrase(NOISE_WORDS[row["standsOut"]]), tone=tone),
            Cell(row["changedRuns"]),
            Cell(row["unfinished"] or None),
            _both_runs(row, titles.get(row["design"], row["design"])),
        ]

    names = {
        "policy": runs.study.policies[0],
        "commands": ", ".join(impact.commands),
        "metric": impact.reading,
    }
    yield Prose(
        [
            phrase(
                "For each row, the study is played again on the same seeds, and `{policy}` never sends "
                "`{commands}` with that design. With every design, {metric} is {value}. "
                "The delta is that, less what it is without the design.",
                value=value_text(result.rows[0]["with"]),
                **names,
            )
        ]
    )
    yield Gallery(result.name, figures.charts_of(result, runs.subject), phrase(figures.IMPACT_LEGEND))
    delta = joined("\n", phrase("delta"), threshold_text(effects.thresholds))
    headers = [*map(phrase, ("design", "without")), delta]
    headers += map(phrase, ("noise", phrase("changed runs"), "unfinished", phrase("both runs")))
    yield Grid(headers, list(map(cells, shown)), source_of(runs)).without_empty_columns()
    if idle := [
        design_cell(r["design"], titles.get(r["design"])) for r in result.rows if not r["changedRuns"]
    ]:
        yield Listing(phrase("Never offered, or never taken"), idle)


def _both_runs(row: Row, title: str) -> Cell:
    run = row["run"]
    first, second = (RunLink.of(run[side]["link"]) for side in ("with", "without")) if run else (None, None)
    if not (first and second):
        return Cell(None)
    return Cell(phrase("seed {seed}", seed=run["seed"]), first._replace(shows=title, beside=second.fragment))
