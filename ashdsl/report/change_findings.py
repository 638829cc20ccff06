"""The finding for each variant, or for the spec against its last table."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Sequence

from ashdsl.analysis.result import Result, Row
from ashdsl.analysis.review import path_notes
from ashdsl.analysis.thresholds import holds, value_text
from ashdsl.model.spec import Impact, Spec, Study, Tournament
from ashdsl.report.document import Finding, Rank
from ashdsl.wording.phrases import joined, phrase

CLEAR = 850
"""A delta of this many thousandths of its interval is no luck, even as the largest of a hundred."""


def of_changes(result: Result, spec: Spec) -> Iterator[Finding]:
    for name, group in itertools.groupby(result.rows, lambda row: row.get("variant")):
        moved = [row for row in group if row["level"] in ("CROSS", "DRIFT")]
        moved.sort(key=lambda row: (_harms(spec, row), *_weight(row)), reverse=True)
        paths = [path for path in result.summary.get("changedPaths", ()) if path["variant"] == name]
        notes = [joined("", phrase("Also, "), note) for path in paths for note in path_notes(path)][:2]
        who = phrase("Variant `{name}`", name=name) if name else phrase("Your last change")
        sure, claim, details = phrase("these runs only"), phrase("{who} moves no metric.", who=who), notes
        if moved:
            ends = {key: value_text(moved[0][key]) for key in ("before", "after")}
            metric = f"{moved[0]['study']}.{moved[0]['metric']}"
            claim = phrase("{who} takes {metric} from {before} to {after}.", who=who, metric=metric, **ends)
            sure, details = _sureness(moved), [*_details(result, spec, moved), *notes]
        crosses = [_is_close(result, row) for row in moved if _harms(spec, row)]
        harms = not all(crosses) or any(path["blockedIn"] for path in paths)
        sure = phrase("not sure") if crosses and not harms else sure
        step = phrase("Do not keep the change as it is." if harms else "Measure it on more seeds first.")
        rank = Rank.HARMFUL_VARIANT if harms or crosses else Rank.VARIANT if moved else Rank.NOISE
        place = (rank, "review") if name else (Rank.CHANGE, "changes")
        yield Finding(place[0], sure, claim, place[1], details, step if harms or crosses else "")


def _harms(spec: Spec, row: Row) -> bool:
    """Whether it breaks a threshold that held, or moves further from one by more than noise."""
    before, after, metric = row["before"], row["after"], row["metric"].partition("[")[0]
    if row["level"] != "CROSS" or before is None or after is None:
        return bool(row["level"] == "CROSS" and after is None)
    owners: list[Study | Tournament | Impact] = [*spec.studies, *spec.comparisons]
    lines = [t for s in owners if s.name == row["study"] for t in s.thresholds if t.metric == metric]
    broken = [line for line in lines if not holds(line, after)]
    is_new = not broken or any(holds(line, before) for line in broken)
    is_further = any(abs(after - line.bound) > abs(before - line.bound) for line in broken)
    return is_new or (is_further and row["standsOut"] is not False)


def _is_close(result: Result, row: Row) -> bool:
    """Whether its threshold lies inside its interval."""
    doubts = (notice.details for notice in result.warnings if notice.code == "WITHIN_NOISE")
    return any(
        all(doubt.get(key) == row.get(key) for key in ("variant", "study", "metric")) for doubt in doubts
    )


def _weight(row: Row) -> tuple[bool, bool, int]:
    """The last is the delta in thousandths of its interval's width."""
    low, high = row["interval"] or (0, 0)
    size = 1000 * abs(row["delta"] or 0) // max(1, high - low)
    return row["standsOut"] is not False, row["level"] == "CROSS", size


def _sureness(moved: Sequence[Row]) -> str:
    """The first row is the clearest of many, so it needs company, or room to spare."""
    if moved[0]["standsOut"] is None:
        return phrase("these runs only")
    has_company = 10 * sum(bool(row["standsOut"]) for row in moved) > len(moved)
    return (
        phrase("beyond noise")
        if moved[0]["standsOut"] and (has_company or _weight(moved[0])[-1] >= CLEAR)
        else phrase("not sure")
    )


def _details(result: Result, spec: Spec, moved: Sequence[Row]) -> Iterator[str]:
    row = moved[0]
    if row["level"] == "CROSS" and not _harms(spec, row):
        yield phrase("That is still outside `{line}`, as it was before.", line=row["threshold"])
    elif row["level"] == "CROSS":
        luck = phrase("That is outside `{line}`, though perhaps by luck.")
        yield phrase(luck if _is_close(result, row) else "That is outside `{line}`.", line=row["threshold"])
    if len(moved) > 1 and row["interval"]:
        counts = {"count": len(moved), "clear": sum(bool(each["standsOut"]) for each in moved)}
        yield phrase(
            "Beyond noise: {clear:,} of the {count:,} values that move. Luck alone gives 1 in 20.", **counts
        )
