"""Chooses what people see of each kind of result. A kind without a layout shows its CSV columns."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence

from ashdsl.analysis.result import Result, Row, counted, listed
from ashdsl.report.page import Link, Page, Signed, Table, cell_text, value_text

LEVEL_ORDER = ("CROSS", "DRIFT", "NEW", "GONE", "OK")
MOST_UNCHANGED_ROWS = 40


def lay_out(result: Result) -> Page:
    tables = LAYOUTS.get(result.kind, _plain)(result) if result.rows else []
    kind = result.kind.removeprefix("loop ")
    return Page(f"{kind} {result.name}".strip(), result.caption, tables, result.notes)


def _plain(result: Result) -> list[Table]:
    return [Table(result.columns, [[row.get(key) for key in result.columns] for row in result.rows])]


def _table(rows: Sequence[Row], always: Sequence[str] = (), title: str = "") -> Table:
    """Leaves out the columns that are empty."""
    keys = [
        key for key in (rows[0] if rows else ()) if key in always or any(cell_text(row[key]) for row in rows)
    ]
    return Table(keys, [[row[key] for key in keys] for row in rows], title)


def _interval(bounds: Sequence[int] | None, signed: bool = False) -> str:
    return " .. ".join(cell_text(Signed(bound) if signed else bound) for bound in bounds or ())


def _verdict(row: Row) -> str:
    return "BROKEN" if row["crossed"] else "holds" if row["threshold"] else ""


def _study(result: Result) -> list[Table]:
    rows = [
        {
            "metric": row["metric"],
            "value": row["value"],
            "95% interval": _interval(row["interval"]),
            "threshold": row["threshold"],
            "": _verdict(row),
        }
        for row in result.rows
    ]
    return [_table(rows, always=["value"])]


def _sweep(result: Result) -> list[Table]:
    """Where metrics have many rows, those get a table of their own, with a column for each point."""
    wide = [key for key in result.columns if re.search(r"\[.*\]$", key)]
    hidden = set(wide) if len(wide) > 12 else set()
    rows = [
        {key: row[key] for key in result.columns if key not in hidden}
        | {"crossed": listed(row["crossed"], 4)}
        for row in result.rows
    ]
    tables = [_table(rows, always=result.columns)]
    if hidden:
        axes = result.summary["axes"]
        points = [", ".join(cell_text(row[axis]) for axis in axes) for row in result.rows]
        cells = [[key, *(row[key] for row in result.rows)] for key in wide]
        tables.append(Table(["metric", *points], cells, f"By {', '.join(axes)}"))
    return tables


def _rounds(result: Result) -> list[Table]:
    metrics = result.summary["metrics"]
    shown = metrics if len(metrics) <= 12 else [name for name in metrics if not name.endswith("]")]
    base = result.summary["baseMetrics"]
    rows: list[list[object]] = [["(base)", None, *(base.get(name) for name in shown), *[None] * 5]]
    for row in result.rows:
        verdict = "kept" if row["accepted"] else f"rolled back: {listed(row['broken']) or 'fault'}"
        rows.append(
            [
                row["round"],
                row["lines"],
                *(row.get(name) for name in shown),
                listed(row["crossed"], 4),
                verdict,
                row["kernelMicros"],
                row["resampleMicros"],
                listed(row["changedFields"]),
            ]
        )
    headers = ["round", "lines", *shown, "crossed", "verdict", "kernel us", "resample us", "digest changed"]
    return [Table(headers, rows)]


def _rank(row: Row) -> tuple[bool, int, bool]:
    """What stands out from noise comes first, after what breaks a threshold."""
    return not row["crossed"], LEVEL_ORDER.index(row["level"]), row.get("standsOut") is False


def _changes(result: Result) -> list[Table]:
    owner = result.columns[0]
    rows = sorted(result.rows, key=_rank)
    quiet = [row for row in rows if row["level"] == "OK" and not row["crossed"]]
    title = ""
    if len(quiet) > MOST_UNCHANGED_ROWS:
        rows = [row for row in rows if row["level"] != "OK" or row["crossed"]]
        title = f"Without {counted(len(quiet), 'row')} that are OK"
    shown = [
        {
            owner: row[owner],
            "study": row["study"],
            "metric": row["metric"],
            "before": row["before"],
            "after": row["after"],
            "delta": None if row["delta"] is None else Signed(row["delta"]),
            "95% interval": _interval(row.get("interval"), signed=True),
            "noise": {True: "stands out", False: "within", None: ""}[row.get("standsOut")],
            "level": row["level"],
            "threshold": row["threshold"],
            "": _verdict(row),
        }
        for row in rows
    ]
    tables = [_table(shown, ["before", "after", "delta"], title)]
    if result.kind == "review":
        tables += [_changed_runs(result), _reasons(rows)]
    return tables


def _changed_runs(result: Result) -> Table:
    rows = [
        {
            "variant": item["variant"],
            "study": item["study"],
            "changed": item["count"],
            "of the first": item["compared"],
            "seeds": listed(item["seeds"], 8) if item["seeds"] else "",
            "lines": listed(item["lines"], 8) if item["lines"] else "",
        }
        for item in result.summary["changedRuns"]
        if item["count"]
    ]
    return _table(rows, title="Runs that end differently")


def _reasons(rows: Sequence[Row]) -> Table:
    """Metrics that part at the same run share a line."""
    groups: dict[tuple[object, ...], list[Row]] = {}
    for row in rows:
        if why := row.get("why"):
            key = (row["variant"], row["study"], why["seed"], why["line"], why["swapped"])
            groups.setdefault(key, []).append(row)
    shown = []
    for group in groups.values():
        why = group[0]["why"]
        fields = [
            f"{item['field']} {_brief(item['before'])} -> {_brief(item['after'])}" for item in why["fields"]
        ]
        shown.append(
            {
                "variant": group[0]["variant"],
                "metrics": listed([row["metric"] for row in group], 3),
                "first run": why["run"],
                "parts at": _parting(why),
                "fields": listed(fields, 4),
                "prototype": Link("open", why["link"]),
            }
        )
    return _table(shown, title="Why")


def _parting(why: Row) -> str:
    if why["step"] is None:
        return "only in the metric"
    if why["step"] == 0:
        return "the start"
    before, after = (why[key] or "nothing" for key in ("commandBefore", "command"))
    return f"command {why['step']}: {after}" + ("" if before == after else f" (was {before})")


def _brief(value: object, most: int = 32) -> str:
    text = value_text(value)
    return text if len(text) <= most else f"{text[: most - 3]}..."


def _exploration(result: Result) -> list[Table]:
    from ashdsl.analysis.explore import SHORT_WAY

    def odds(row: Row) -> str:
        exact, millionths = row["probability"] or row["atLeast"], row["millionths"]
        if exact in (None, "0", "1"):
            return "" if row["atLeast"] == "0" else exact or ""
        percent = f"{millionths // 10_000}.{millionths % 10_000:04}%" if millionths else "under 0.0001%"
        return f"{exact} ({percent})" if len(exact) <= 24 else percent

    rows = [
        {
            "outcome": row["outcome"],
            "answer": row["answer"],
            "probability" if result.summary["complete"] else "probability, at least": odds(row),
            "seed": row["seed"],
            "commands": f"{len(way):,} commands"
            if row["replay"] and len(way := row["commands"]) > SHORT_WAY
            else row["commands"],
        }
        for row in result.rows
    ]
    return [_table(rows)]


LAYOUTS: dict[str, Callable[[Result], list[Table]]] = {
    "study": _study,
    "sweep": _sweep,
    "rounds": _rounds,
    "review": _changes,
    "build": _changes,
    "explore": _exploration,
}
