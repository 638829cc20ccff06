"""Chooses what people see of each kind of result. A kind without a layout shows its CSV columns."""

from __future__ import annotations

import itertools
import operator
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from ashdsl.analysis.loops import as_shown
from ashdsl.analysis.playthroughs import question_text
from ashdsl.analysis.result import Result, Row, listed
from ashdsl.report.page import Bounds, Column, Link, Page, Signed, Table, cell_text, value_text
from ashdsl.report.values import Value, columns_of, few_metrics, series, telling_rows
from ashdsl.wording.phrases import joined, phrase

LEVEL_ORDER = ("CROSS", "DRIFT", "NEW", "GONE", "OK")
MOST_UNCHANGED_ROWS = 40
LEDGER_HEADERS = ("encounter", "won", "rejects", "crossed")
STUDY_HEADERS = ("metric", "value", phrase("95% interval"), "runs", "threshold", "")
# By kind of result, the columns that hold words of ashdsl and not of the spec.
WORD_COLUMNS = {"loop sweep": ("asymptotic", "horizon"), "verify": ("check",)}
NOISE_WORDS = {True: phrase("stands out"), False: phrase("within"), None: ""}


def lay_out(result: Result) -> Page:
    tables = LAYOUTS.get(result.kind, _plain)(result) if result.rows else []
    kind = result.kind.removeprefix("loop ")
    return Page(
        joined(" ", *filter(None, [phrase(kind), result.name])),
        result.caption,
        [t for t in tables if t.rows],
        result.notes,
    )


def _plain(result: Result) -> list[Table]:
    headers = [
        key if result.kind == "run" and key not in LEDGER_HEADERS else phrase(key) for key in result.columns
    ]
    words = WORD_COLUMNS.get(result.kind, ())
    rows = [
        [phrase(row[key]) if key in words and row[key] else row.get(key) for key in result.columns]
        for row in result.rows
    ]
    return [Table(headers, rows)]


def _table(rows: Sequence[Row], always: Sequence[str] = (), title: str = "") -> Table:
    table = Table([*map(phrase, rows[0])] if rows else [], [[*row.values()] for row in rows], title)
    return table.without_empty_columns(always)


def _verdict(row: Row) -> str:
    return phrase("BROKEN" if row["crossed"] else "holds" if row["threshold"] else "")


def _study(result: Result) -> list[Table]:
    values = list(map(Value.of, result.rows))
    is_partial = any(value.runs not in (None, result.summary["runs"]) for value in values)
    rows = [
        [row["metric"], shown, bounds, runs if is_partial else None, row["threshold"], _verdict(row)]
        for row, (shown, bounds, runs, _) in zip(result.rows, values, strict=True)
    ]
    return [Table([*map(phrase, STUDY_HEADERS)], rows).without_empty_columns(["value"])]


def _measured(result: Result, names: Sequence[str]) -> Iterator[Column]:
    """Each metric, with its intervals and runs if it has any."""
    for name, values, runs in columns_of(result, names):
        yield name, [value.shown for value in values]
        beside = ((phrase("95% interval"), [value.bounds for value in values]), (phrase("runs"), runs))
        yield from (column for column in beside if any(cell is not None for cell in column[1]))


def _sweep(result: Result) -> list[Table]:
    """Where metrics have many rows, those get a table of their own, with a column for each point."""
    rows, axes, metrics = result.rows, result.summary["axes"], result.summary["metrics"]
    wide = [name for name in metrics if name.endswith("]")]
    is_split = len(wide) > (3 if any(n["interval"] for n in result.summary["noise"][0].values()) else 12)
    columns = [
        *((axis, [row[axis] for row in rows]) for axis in axes),
        *_measured(result, few_metrics(result, 0) if is_split else metrics),
        (phrase("blocked"), [row["blocked"] for row in rows]),
        (phrase("crossed"), [listed(row["crossed"], 4) for row in rows]),
    ]
    points = [", ".join(cell_text(row[axis]) for axis in axes) for row in rows]
    cells = [[name, *map(_in_one, series(result, name))] for name in wide if is_split]
    return [
        Table.of_columns(columns),
        Table([phrase("metric"), *points], cells, phrase("By {axes}", axes=", ".join(axes))),
    ]


def _in_one(value: Value) -> object:
    return f"{value.shown} ({cell_text(value.bounds)})" if value.bounds else value.shown


def _rounds(result: Result) -> list[Table]:
    def own(key: str) -> list[object]:
        return [None, *(row[key] for row in result.rows)]

    verdicts = [
        phrase("kept")
        if r["accepted"]
        else phrase("rolled back: {why}", why=listed(r["broken"]) or phrase("fault"))
        for r in result.rows
    ]
    columns = [
        (phrase("round"), [phrase("(base)"), *(row["round"] for row in result.rows)]),
        (phrase("lines"), own("lines")),
        *_measured(result, few_metrics(result, 12)),
        (phrase("crossed"), [None, *(listed(row["crossed"], 4) for row in result.rows)]),
        (phrase("verdict"), [None, *verdicts]),
        (phrase("kernel us"), own("kernelMicros")),
        (phrase("resample us"), own("resampleMicros")),
        (phrase("digest changed"), [None, *(listed(row["changedFields"]) for row in result.rows)]),
    ]
    return [Table.of_columns(columns)]


def _loop_sweep(result: Result) -> list[Table]:
    return _plain(replace(result, rows=list(map(as_shown, result.rows))))


def signed(delta: int | None) -> Signed | None:
    return None if delta is None else Signed(delta)


def signed_bounds(interval: Sequence[int] | None) -> Bounds | None:
    return Bounds(*map(Signed, interval)) if interval else None


def _tournament(result: Result) -> list[Table]:
    def shown(row: Row, *names: str) -> Row:
        counts = {key: row[key] for key in (*names, "wins", "draws", "losses", "sharePermille")}
        return {**counts, phrase("95% interval"): Bounds(*row["interval"]) if row["interval"] else None}

    standings = [
        {**shown(row, "player"), "threshold": row["threshold"], "": _verdict(row)}
        for row in result.summary["standings"]
    ]
    pairs = [shown(row, "player", "rival") for row in result.rows]
    return [_table(standings, title=phrase("Against all rivals")), _table(pairs, title=phrase("Each pair"))]


def _impact(result: Result) -> list[Table]:
    """A note names the designs that change no run."""
    rows = [
        {
            **{key: row[key] for key in ("design", "with", "without")},
            "delta": signed(row["delta"]),
            phrase("95% interval"): signed_bounds(row["interval"]),
            "noise": NOISE_WORDS[row["standsOut"]],
            phrase("changed runs"): row["changedRuns"],
            "unfinished": row["unfinished"] or None,
            "threshold": row["threshold"],
            "": _verdict(row),
        }
        for row in telling_rows(result)
    ]
    return [_table(rows, ["with", "without", "delta"])]


def _rank(row: Row) -> tuple[bool, int, bool]:
    """What stands out from noise comes first, after what breaks a threshold."""
    return not row["crossed"], LEVEL_ORDER.index(row["level"]), row.get("standsOut") is False


def _changes(result: Result) -> list[Table]:
    rows = sorted(result.rows, key=_rank)
    quiet = [row for row in rows if row["level"] == "OK" and not row["crossed"]]
    title = ""
    if len(quiet) > MOST_UNCHANGED_ROWS:
        rows = [row for row in rows if row["level"] != "OK" or row["crossed"]]
        title = phrase("Without {count:,} row(s) that are OK", count=len(quiet))
    shown = [
        {
            **{key: row[key] for key in (result.columns[0], "study", "metric", "before", "after")},
            "delta": signed(row["delta"]),
            phrase("95% interval"): signed_bounds(row.get("interval")),
            "noise": NOISE_WORDS[row.get("standsOut")],
            "level": row["level"],
            "threshold": row["threshold"],
            "": _verdict(row),
        }
        for row in rows
    ]
    tables = [_table(shown, ["before", "after", "delta"], title)]
    return [*tables, _changed_runs(result), _reasons(rows)] if result.kind == "review" else tables


def _changed_runs(result: Result) -> Table:
    rows = [
        {
            "variant": item["variant"],
            "study": item["study"],
            "changed": item["count"],
            phrase("of the first"): item["compared"],
            "seeds": listed(item["seeds"], 8) if item["seeds"] else "",
            "lines": listed(item["lines"], 8) if item["lines"] else "",
        }
        for item in result.summary["changedRuns"]
        if item["count"]
    ]
    return _table(rows, title=phrase("Runs that end differently"))


def _reasons(rows: Sequence[Row]) -> Table:
    """Metrics that part at the same run share a line."""
    groups: dict[tuple[object, ...], list[Row]] = {}
    for row in rows:
        if why := row.get("why"):
            key = (row["variant"], row["study"], why["seed"], why["line"], why["turn"])
            groups.setdefault(key, []).append(row)
    shown = []
    for group in groups.values():
        why = group[0]["why"]
        shown.append(
            {
                "variant": group[0]["variant"],
                "metrics": listed([row["metric"] for row in group], 3),
                phrase("first run"): why["run"],
                phrase("parts at"): _parting(why),
                "question": why["question"] and question_text(**why["question"]),
                "fields": listed(list(map(_field, why["fields"])), 4),
                "prototype": Link(why["link"]),
            }
        )
    return _table(shown, title=phrase("Why"))


def _field(item: Row) -> str:
    name = phrase(item["field"]) if item["field"].startswith("(") else item["field"]
    before, after = item["before"], item["after"]
    if isinstance(before, list) and isinstance(after, list) and _brief(before) == _brief(after):
        alike = len(list(itertools.takewhile(bool, map(operator.eq, before, after))))
        before, after = ["...", *before[alike:]], ["...", *after[alike:]]
    return joined(" ", name, _brief(before), "->", _brief(after))


def _parting(why: Row) -> str:
    if why["step"] is None:
        return phrase("only in the metric")
    if why["step"] == 0:
        return phrase("the start")
    before, after = (why[key] or phrase("nothing") for key in ("commandBefore", "command"))
    pattern = (
        phrase("command {step}: {after}")
        if before == after
        else phrase("command {step}: {after} (was {before})")
    )
    return phrase(pattern, step=why["step"], after=after, before=before)


def _brief(value: object, most: int = 32) -> str:
    text = value_text(value)
    return text if len(text) <= most else f"{text[: most - 3]}..."


def _exploration(result: Result) -> list[Table]:
    from ashdsl.analysis.explore import SHORT_WAY, outcome_name, shown_outcomes

    def odds(row: Row) -> str:
        exact, millionths = row["probability"] or row["atLeast"], row["millionths"]
        if exact in (None, "0", "1"):
            return "" if row["atLeast"] == "0" else exact or ""
        percent = (
            f"{millionths // 10_000}.{millionths % 10_000:04}%" if millionths else phrase("under 0.0001%")
        )
        return f"{exact} ({percent})" if len(exact) <= 24 else percent

    rows = [
        {
            "outcome": outcome_name(row),
            "answer": row["answer"],
            "probability" if result.summary["complete"] else phrase("probability, at least"): odds(row),
            "seed": row["seed"],
            "commands": phrase("{number:,} commands", number=len(way))
            if row["replay"] and len(way := row["commands"]) > SHORT_WAY
            else row["commands"],
        }
        for row in shown_outcomes(result)
    ]
    return [_table(rows)]


LAYOUTS: dict[str, Callable[[Result], list[Table]]] = {
    "study": _study,
    "sweep": _sweep,
    "loop sweep": _loop_sweep,
    "rounds": _rounds,
    "tournament": _tournament,
    "impact": _impact,
    "review": _changes,
    "build": _changes,
    "explore": _exploration,
}
