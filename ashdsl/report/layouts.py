"""Chooses what people see of each kind of result. A kind without a layout shows its CSV columns."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence

from ashdsl.analysis.phrases import joined, phrase
from ashdsl.analysis.result import Result, Row, listed
from ashdsl.report.page import (
    Bounds,
    Link,
    Page,
    Signed,
    Table,
    cell_text,
    runs_column,
    value_text,
    with_noise,
)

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


def _verdict(row: Row) -> str:
    return "BROKEN" if row["crossed"] else "holds" if row["threshold"] else ""


def _study(result: Result) -> list[Table]:
    is_partial = bool(runs_column(result.rows, result.summary["runs"], []))
    rows = [
        {
            "metric": row["metric"],
            **dict(zip(("value", "95% interval"), with_noise(row["value"], row), strict=True)),
            "runs": row["runs"] if is_partial else None,
            "threshold": row["threshold"],
            "": _verdict(row),
        }
        for row in result.rows
    ]
    return [_table(rows, always=["value"])]


Column = tuple[str, Sequence[object]]


def _measured(
    result: Result, names: Sequence[str], rows: Sequence[Row], noises: Sequence[Row]
) -> Iterator[Column]:
    """Each metric, with its intervals and runs if it has any."""
    given: list[list[int | None]] = []
    for name in names:
        own = [noise.get(name, {}) for noise in noises]
        values, bounds = zip(*map(with_noise, (row.get(name) for row in rows), own), strict=True)
        yield name, values
        beside = (("95% interval", bounds), ("runs", runs_column(own, result.summary["runs"], given)))
        yield from (column for column in beside if any(cell is not None for cell in column[1]))


def _of_columns(*columns: Column) -> Table:
    return Table([name for name, _ in columns], list(zip(*(cells for _, cells in columns), strict=True)))


def _sweep(result: Result) -> list[Table]:
    """Where metrics have many rows, those get a table of their own, with a column for each point."""
    rows, axes, noises = result.rows, result.summary["axes"], result.summary["noise"]
    wide = [key for key in result.summary["metrics"] if key.endswith("]")]
    hidden = set(wide) if len(wide) > (3 if any(n["interval"] for n in noises[0].values()) else 12) else set()
    tables = [
        _of_columns(
            *((axis, [row[axis] for row in rows]) for axis in axes),
            *_measured(result, [key for key in result.summary["metrics"] if key not in hidden], rows, noises),
            ("blocked", [row["blocked"] for row in rows]),
            ("crossed", [listed(row["crossed"], 4) for row in rows]),
        )
    ]
    if hidden:
        points = [", ".join(cell_text(row[axis]) for axis in axes) for row in rows]
        cells = [
            [key, *(_in_one(row[key], noise.get(key, {})) for row, noise in zip(rows, noises, strict=True))]
            for key in wide
        ]
        tables.append(Table(["metric", *points], cells, f"By {', '.join(axes)}"))
    return tables


def _in_one(value: int | None, noise: Row) -> object:
    shown, bounds = with_noise(value, noise)
    return f"{shown} ({cell_text(bounds)})" if bounds else shown


def _rounds(result: Result) -> list[Table]:
    summary, metrics = result.summary, result.summary["metrics"]
    shown = metrics if len(metrics) <= 12 else [name for name in metrics if not name.endswith("]")]

    def own(key: str) -> list[object]:
        return [None, *(row[key] for row in result.rows)]

    rows, noises = [summary["baseMetrics"], *result.rows], [summary["baseNoise"], *summary["noise"]]
    verdicts = [
        "kept" if r["accepted"] else f"rolled back: {listed(r['broken']) or 'fault'}" for r in result.rows
    ]
    table = _of_columns(
        ("round", ["(base)", *(row["round"] for row in result.rows)]),
        ("lines", own("lines")),
        *_measured(result, shown, rows, noises),
        ("crossed", [None, *(listed(row["crossed"], 4) for row in result.rows)]),
        ("verdict", [None, *verdicts]),
        ("kernel us", own("kernelMicros")),
        ("resample us", own("resampleMicros")),
        ("digest changed", [None, *(listed(row["changedFields"]) for row in result.rows)]),
    )
    return [table]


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
        title = phrase("Without {count:,} row(s) that are OK", count=len(quiet))
    shown = [
        {
            owner: row[owner],
            "study": row["study"],
            "metric": row["metric"],
            "before": row["before"],
            "after": row["after"],
            "delta": None if row["delta"] is None else Signed(row["delta"]),
            "95% interval": Bounds(row["interval"][0], row["interval"][1], True)
            if row.get("interval")
            else None,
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
        fields = list(map(_field, why["fields"]))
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


def _field(item: Row) -> str:
    name = phrase(item["field"]) if item["field"].startswith("(") else item["field"]
    return joined(" ", name, _brief(item["before"]), "->", _brief(item["after"]))


def _parting(why: Row) -> str:
    if why["step"] is None:
        return phrase("only in the metric")
    if why["step"] == 0:
        return phrase("the start")
    before, after = (why[key] or phrase("nothing") for key in ("commandBefore", "command"))
    pattern = "command {step}: {after}" if before == after else "command {step}: {after} (was {before})"
    return phrase(pattern, step=why["step"], after=after, before=before)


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
